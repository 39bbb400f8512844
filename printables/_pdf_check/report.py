"""What was measured. The field names are the keys of the JSON report: add to them, and never rename one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PrintSettings:
    scaling: str | None
    tray_by_page_size: bool
    duplex: str | None


@dataclass(frozen=True)
class Tags:
    marked: bool
    structure_tree: bool
    title: str | None
    language: str | None


@dataclass(frozen=True)
class Margins:
    top: float
    right: float
    bottom: float
    left: float


@dataclass(frozen=True)
class CutLine:
    offset_pt: float  # below half height
    clearance_pt: float


@dataclass(frozen=True, order=True)
class Font:
    name: str
    embedded: bool
    subset: bool
    searchable: bool
    unsafe_overlaps: int = 0  # glyphs


@dataclass(frozen=True)
class QrCode:
    """Of a code that does not scan, only the place and the link are known."""

    x_pt: float  # of its middle, from the page's top left corner
    y_pt: float
    link: str | None
    address: str | None = None
    module_mm: float | None = None
    quiet_zone_modules: float | None = None
    error_correction: str | None = None
    contrast: float | None = None
    version: int | None = None
    smallest_version: int | None = None
    size_pt: float | None = None  # without the quiet zone


@dataclass(frozen=True)
class Trim:
    """Of a piece for a print shop."""

    width_pt: float
    height_pt: float
    bleed_pt: float | None  # None without a BleedBox
    safe_margin_pt: float | None  # from the cut to the nearest letter or code


@dataclass(frozen=True)
class Page:
    number: int
    width_pt: float
    height_pt: float
    paper: str | None
    margins_pt: Margins | None  # None on a blank page
    cut_line: CutLine | None
    ink: float
    smallest_type_pt: float | None
    fonts: tuple[Font, ...]
    missing_glyphs: int
    tagged: bool
    figures: int
    figures_without_text: int
    qr_codes: tuple[QrCode, ...]
    four_ink_text: float = 0  # the share of the letters that are near black, but mixed from colours
    trim: Trim | None = None
    line_contrast: float | None = None  # on white, of the palest frame or grid


@dataclass(frozen=True)
class Report:
    file: str
    faults: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    print_settings: PrintSettings | None = None  # None for a file that cannot be opened, as is `tags`
    tags: Tags | None = None
    pages: tuple[Page, ...] = ()
