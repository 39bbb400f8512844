"""Clickable links and form fields."""

import json

from printables._engine.layout.frames import Field, Link
from printables._engine.pdf.document import Document
from printables._engine.pdf.syntax import number, references, string

_PRINTS = 4
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
_DIGITS_ONLY = 'AFNumber_Keystroke(0,1,0,0,"",true);'
# The viewers' own sum would show 0 in the rows that nobody uses.
_ADD_UP = (
    "var names=%s,sum=0,used=false;"
    "for(var i=0;i<names.length;i++){var typed=this.getField(names[i]).valueAsString;"
    'if(/\\d/.test(typed)&&!isNaN(typed)){sum+=Number(typed);used=true}}event.value=used?sum:"";'
)


def _script(source: str) -> str:
    return f"<</S/JavaScript/JS<{source.encode('ascii').hex()}>>>"


class Annotations:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._fields: list[int] = []
        self._totals: list[int] = []
        self._shared: dict[str, int] = {}
        self._blank_faces: dict[tuple[float, float], int] = {}

    def write(self, item: Link | Field, object_number: int, placement: str, copy: int) -> None:
        """`copy` keeps the fields of one card apart from those of the next."""
        if isinstance(item, Link):
            action = self._once(f"<</S/URI/URI<{item.address.encode('ascii').hex()}>>>")
            entries = f"/Subtype/Link/Border[0 0 0]/Contents{string(item.description)}/A {action} 0 R"
        else:
            entries = self._field(item, f"sheet-{copy}-")
            self._fields.append(object_number)
            self._totals += [object_number] if item.adds_up else []
        self._document.put(object_number, f"<</Type/Annot/F {_PRINTS}{placement}{entries}>>")

    def catalog_entries(self) -> dict[str, str]:
        if not self._fields:
            return {}
        font = self._document.add("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>")
        form = (
            f"<</Fields{references(self._fields)}/CO{references(self._totals)}"
            f"/DA(/Helv 0 Tf 0 g)/DR<</Font<</Helv {font} 0 R>>>>>>"
        )
        return {"AcroForm": f"{self._document.add(form)} 0 R"}

    def _once(self, body: str) -> int:
        if body not in self._shared:
            self._shared[body] = self._document.add(body)
        return self._shared[body]

    def _field(self, field: Field, prefix: str) -> str:
        size = field.width, field.height
        if size not in self._blank_faces:
            entries = (
                f"/Type/XObject/Subtype/Form/BBox[0 0 {number(field.width)} {number(field.height)}]"
                "/Resources<<>>"
            )
            self._blank_faces[size] = self._document.add_stream(b"", entries, compress=False)
        actions = f"/K {self._once(_script(_DIGITS_ONLY))} 0 R" if field.is_number else ""
        if field.adds_up:
            actions += f"/C{_script(_ADD_UP % json.dumps([prefix + name for name in field.adds_up]))}"
        type_size = number(field.size) if field.is_number else 0  # 0 lets a long name shrink to the field
        return (
            f"/Subtype/Widget/FT/Tx/T({prefix}{field.name})/TU{string(field.tooltip)}"
            f"/Q {_ALIGNMENTS[field.align]}"
            f"/DA(/Helv {type_size} Tf 0 g)/AP<<"
            f"/N {self._blank_faces[size]} 0 R>>{f'/AA<<{actions}>>' if actions else ''}"
        )
