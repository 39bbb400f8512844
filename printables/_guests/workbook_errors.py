"""Why a workbook cannot be read."""

from printables._guests.file_kinds import EXPORT, not_a_list
from printables._support.problems import PrintablesError


def damaged(label: str) -> PrintablesError:
    return not_a_list(label, "damaged, or not a whole workbook", f"{EXPORT} Or download it again.")


def locked(label: str) -> PrintablesError:
    return not_a_list(label, "protected by a password", "Save a copy that has no password.")


def far_off_cell(label: str, cell: str | None = None) -> PrintablesError:
    reach = f"as far as cell {cell}" if cell else "too far to read"
    return PrintablesError(
        f"A sheet in {label} reaches {reach}, well beyond any guest list. Delete the far-off cells "
        "(Ctrl+End goes to the last one), or copy just the guests into a new file.",
        option="names",
    )
