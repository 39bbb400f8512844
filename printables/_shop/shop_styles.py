"""A shop's styles laid over ours, and which of them have no effect."""

import re
from collections.abc import Iterable, Mapping, Sequence

from printables._engine.colours import Colour
from printables._engine.markup.styles import Styles, read_styles
from printables._engine.markup.templates import Source
from printables._engine.markup.vocabulary import NOT_PICTURES
from printables._shop.earlier_releases import retired_styles, upgraded_styles
from printables._support.phrasing import quote
from printables._support.problems import Place, Problem
from printables._support.toml import read_toml

# A class attribute, or a string in Jinja that may be put into one.
_CLASSES = re.compile(r"""class=("(?:\{\{[^}]*+\}\}|[^"])*+"|'[^']*')|(["'][a-z0-9 _-]++["'])""")
_WORD = re.compile(r"[^\s\"'{}]+")


class ShopStyles:
    def __init__(
        self, files: Sequence[Source], colours: Mapping[str, Colour], has_own_templates: bool
    ) -> None:
        """Read our style file, which comes first, and the shop's if it has one."""
        self._ours, *own = (
            read_styles(upgraded_styles(read_toml(text, label)), label, colours) for label, text in files
        )
        self._own = own[0] if own else {}
        self._label = files[-1].label
        self._retired = retired_styles(colours) if has_own_templates else None

    @property
    def layers(self) -> list[Styles]:
        """Return the styles in the order in which they are laid over each other."""
        if not self._retired:
            return [self._ours]
        return [self._retired.styles, self._ours, self._retired.carried_over(self._own), self._own]

    def unused(self, own_templates: Iterable[str]) -> list[Problem]:
        """Name each style that the shop has set and no sheet uses."""
        if not self._retired:
            return []
        words = set(NOT_PICTURES).union(*self._ours, *map(_class_words, own_templates))
        problems = []
        for selector, properties in self._own.items():
            is_unchanged = properties in ({}, self._retired.styles.get(selector))
            if is_unchanged or self._retired.successors_of(selector):
                continue
            if unknown := [name for name in selector if not _is_among(name, words)]:
                text = f"no sheet uses the style {quote(unknown[0])}. Correct its name, or delete it."
                problems.append(Problem(text, Place(self._label, part=f"[{'.'.join(selector)}]")))
        return problems


def _class_words(template: str) -> set[str]:
    return {word for match in _CLASSES.finditer(template) for word in _WORD.findall(match[1] or match[2])}


def _is_among(name: str, words: set[str]) -> bool:
    """Allow for a name that a template puts together, as in class="my-{{ size }}"."""
    return name in words or any(name.startswith(word) for word in words if word.endswith("-"))
