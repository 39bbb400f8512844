"""Measuring finished PDFs. It shares no code with the writer, so it cannot share a mistake with it."""
