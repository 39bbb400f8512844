"""Proofing finished PDFs. It shares no code with the writer, so that it cannot share a mistake with it."""

from printables._pdf_check.command import check_files
from printables._pdf_check.inspection import inspect_pdf, scanned_addresses
from printables._pdf_check.report import Report

__all__ = ["Report", "check_files", "inspect_pdf", "scanned_addresses"]
