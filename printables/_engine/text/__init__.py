"""Fonts, bidi, shaping and line breaks. Lengths here are in ems."""
