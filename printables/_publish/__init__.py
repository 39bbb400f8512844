"""The shop's folder of downloads."""
