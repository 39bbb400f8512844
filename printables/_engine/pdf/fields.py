"""Form fields. reportlab's own cannot be tagged, and cannot add up."""

import json

from printables._engine.layout.frames import Field
from printables._engine.pdf.canvas import PRINTS, TaggedCanvas
from printables._engine.pdf.syntax import number, references, string

_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
_DIGITS_ONLY = 'AFNumber_Keystroke(0,1,0,0,"",true);'
# The viewers' own sum would show 0 in the rows that nobody uses.
_ADD_UP = (
    "var names=%s,sum=0,used=false;"
    "for(var i=0;i<names.length;i++){var typed=this.getField(names[i]).valueAsString;"
    "if(/\\d/.test(typed)&&!isNaN(typed)){sum+=Number(typed);used=true}}"
    # With no round filled in, a total stays as it was typed, unless its last round has just been erased.
    'if(used)event.value=sum;else if(event.source&&names.indexOf(event.source.name)>=0)event.value="";'
)


def _script(source: str) -> str:
    return f"<</S/JavaScript/JS<{source.encode('ascii').hex()}>>>"


class FillableFields:
    def __init__(self, canvas: TaggedCanvas) -> None:
        self._canvas = canvas
        self._fields: list[int] = []
        self._totals: list[int] = []
        self._digits_only = 0

    def write(self, field: Field, annotation: int, placement: str, copy: int) -> None:
        """`copy` keeps the fields of one card apart from those of the next."""
        prefix = f"sheet-{copy}-"
        # Each has its own, since some programs fill in a field by rewriting its appearance.
        appearance = self._canvas.add_stream(
            b"",
            Type="/XObject",
            Subtype="/Form",
            BBox=f"[0 0 {number(field.width)} {number(field.height)}]",
            Resources="<<>>",
        )
        type_size = number(field.size) if field.is_number else 0  # 0 lets a long name shrink to the field
        self._canvas.fill_object(
            annotation,
            f"<</Type/Annot/Subtype/Widget/FT/Tx/F {PRINTS}{placement}/T({prefix}{field.name})"
            f"/TU{string(field.tooltip)}/Q {_ALIGNMENTS[field.align]}/DA(/Helv {type_size} Tf 0 g)"
            f"/AP<</N {appearance} 0 R>>{self._actions(field, prefix)}>>",
        )
        self._fields.append(annotation)
        if field.adds_up:
            self._totals.append(annotation)

    def catalog_entries(self) -> dict[str, str]:
        if not self._fields:
            return {}
        add = self._canvas.add_object
        font = add("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>")
        form = add(
            f"<</Fields{references(self._fields)}/CO{references(self._totals)}"
            f"/DA(/Helv 0 Tf 0 g)/DR<</Font<</Helv {font} 0 R>>>>>>"
        )
        return {"AcroForm": f"{form} 0 R"}

    def _actions(self, field: Field, prefix: str) -> str:
        actions = ""
        if field.is_number:
            self._digits_only = self._digits_only or self._canvas.add_object(_script(_DIGITS_ONLY))
            actions += f"/K {self._digits_only} 0 R"
        if field.adds_up:
            actions += f"/C{_script(_ADD_UP % json.dumps([prefix + name for name in field.adds_up]))}"
        return f"/AA<<{actions}>>" if actions else ""
