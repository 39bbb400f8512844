"""What a message may hold besides words: `{name}` placeholders, and `<b>` and `<i>` for emphasis."""

import re
from collections.abc import Collection, Iterator, Mapping

from markupsafe import Markup, escape

from printables._engine.markup.origins import escaped_pieces, joined, origin_of, traced
from printables._support import limits
from printables._support.phrasing import quote
from printables._support.problems import Place

TOKEN = re.compile(r"(\{[^{}]*\}|<\s*/?\s*[biBI]\s*>)")
_OTHER_TAG = re.compile(r"(?i)</?(strong|em|u|br|span)\s*/?>")


def placeholders(text: str) -> set[str]:
    return {token[1:-1].strip() for token in TOKEN.findall(text) if token.startswith("{")}


def _plain_tag(token: str) -> str:
    return "".join(token.split()).lower()


def faults(text: str, allowed: Collection[str], required: Collection[str]) -> Iterator[str]:
    """Each reason that the text cannot be printed as its translator meant, with the remedy."""
    if len(text) > limits.PARAGRAPH_CHARACTERS // 2:
        yield (
            f"at {len(text):,} characters it will not fit on any page. "
            "Shorten it to about the English's length."
        )
        return
    used = placeholders(text)
    absent = [f"{{{name}}}" for name in sorted(set(required) - used)]
    for name in sorted(used - set(allowed)):
        choices = " or ".join(absent or [f"{{{name}}}" for name in sorted(allowed)])
        remedy = f"Write {choices} exactly as in the English." if choices else "Remove the braces."
        yield f"{quote(f'{{{name}}}')} is not a placeholder of this message. {remedy}"
    if absent and used <= set(allowed):
        yield f"the placeholder {' and '.join(absent)} is missing. Put it in, exactly as in the English."
    if re.search("[{}]", TOKEN.sub("", text)) and allowed and not absent:
        yield "a brace belongs to no placeholder. Remove it."
    if other := _OTHER_TAG.search(text):
        yield f"{other[0]} would print as it stands. Only <b> and <i> give emphasis."
    unclosed: list[str] = []
    for tag in (_plain_tag(token) for token in TOKEN.findall(text) if token.startswith("<")):
        if not tag.startswith("</"):
            unclosed.append(tag)
        elif not unclosed or unclosed.pop()[1] != tag[2]:
            yield f"{tag} closes no <{tag[2]}>. Emphasis comes in pairs, as in <b>this</b>."
            return
    if unclosed:
        yield f"{unclosed[-1]} is never closed. Add </{unclosed[-1][1]}> where the emphasis ends."


def to_markup(text: str, values: Mapping[str, object], origin: Place | None = None) -> Markup:
    """For a text with no faults. A placeholder is looked up whole, so it reaches nothing else."""
    pieces: list[str] = []
    for index, piece in enumerate(TOKEN.split(text)):
        if index % 2 == 0:
            pieces.append(escape(piece))
        elif piece.startswith("{"):
            pieces += escaped_pieces(values[piece[1:-1].strip()])
        else:
            pieces.append(_plain_tag(piece))
    return joined(traced(piece, origin_of(piece) or origin) for piece in pieces if piece)


def from_marks(text: str) -> str:
    """From the page's way of typing: **bold** and *italic*. An asterisk with no partner stays."""
    text = text.replace("****", "")
    for mark, tag in ((r"\*\*", "b"), (r"\*", "i")):
        text = re.sub(
            rf"(?<!\\){mark}(?=[^\s*]|\*\S)(.+?)(?<=[^\s\\]){mark}(?!\*)", rf"<{tag}>\1</{tag}>", text
        )
    return text.replace("\\*", "*")


def visible_length(text: str) -> int:
    return len(TOKEN.sub(lambda token: "00" if token[0].startswith("{") else "", text))


def without_emphasis(text: str) -> str:
    return TOKEN.sub(lambda token: "".join(token[0].split()) if token[0].startswith("{") else "", text)
