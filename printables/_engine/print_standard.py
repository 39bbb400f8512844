"""The measurements that every finished page keeps, in points."""

INCH = 72.0
MILLIMETRE = INCH / 25.4

PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}

MARGIN = 0.5 * INCH
BOTTOM_MARGIN = 0.6 * INCH  # some inkjets cannot print the last 14.5 mm
CUT_CLEARANCE = 0.35 * INCH

SAFE_MARGIN = 0.25 * INCH  # inside the cut of a piece for a print shop

SMALLEST_TYPE = 8.0
LEAST_LINE_CONTRAST = 3.0  # on white, for a grid or a frame
MOST_INK = 0.08  # mean darkness of a page

QR_QUIET_MODULES = 4
QR_SPACING = 15 * MILLIMETRE  # of paper between two codes
QR_GOOD_MODULE = 0.6 * MILLIMETRE
QR_SMALLEST_MODULE = 0.45 * MILLIMETRE

PRODUCER = "Penny Drop Printables"  # in every PDF, which is how we know our own
NAMED_KEYWORDS = "For one occasion"  # in a PDF that is no blank download, whatever it is saved as
