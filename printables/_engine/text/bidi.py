"""The Unicode Bidirectional Algorithm. Rule names (X1, W2 and so on) are those of UAX #9."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_DEEPEST_LEVEL = 125
_FIRST_RIGHT_TO_LEFT = "\u0590"
_MOST_OPEN_BRACKETS = 63

_ISOLATES = {"LRI", "RLI", "FSI"}
_EMBEDDINGS = {"LRE", "RLE", "LRO", "RLO"}
_IGNORED = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"PDI", "B", "S", "WS", "ON"}
_BLANK = _ISOLATES | _IGNORED | {"PDI", "WS"}
_REORDERING = _ISOLATES | _EMBEDDINGS | {"R", "AL", "AN"}


def _class_of(character: str) -> str:
    return unicodedata.bidirectional(character) or "L"


def _reorders(text: str) -> bool:
    return max(text, default="") >= _FIRST_RIGHT_TO_LEFT and not _REORDERING.isdisjoint(map(_class_of, text))


def isolate(text: str, right_to_left: bool) -> str:
    """Inserted text, fenced where needed so that it keeps its own direction and disturbs no other."""
    if text and (right_to_left or _reorders(text)):
        return f"\u2068{text}\u2069"
    return text


def runs_right_to_left(text: str, usually: bool) -> bool:
    """By its first letter, not counting inserted text. Right-to-left text may begin with a Latin name."""
    if not usually and not _reorders(text):
        return False
    depth, letters = 0, []
    for kind in map(_class_of, text):
        depth = max(depth + (kind in _ISOLATES) - (kind == "PDI"), 0)
        if not depth and kind in ("L", "R", "AL"):
            letters.append(kind != "L")
    return (any(letters) if usually else letters[0]) if letters else usually


def paragraph_levels(text: str, base: int) -> list[int]:
    """Each character's level. Odd levels run right to left.

    Lines drop their trailing spaces, so rule L1 is needed for the paragraph only, not for each line.
    """
    if base == 0 and not _reorders(text):
        return [0] * len(text)
    classes = [_class_of(character) for character in text]
    closers = _isolate_closers(classes)
    explicit, overridden = _explicit_levels(classes, closers, base)
    levels = explicit.copy()
    for indexes, before, after in _run_sequences(classes, explicit, closers, base):
        level = explicit[indexes[0]]
        types = [overridden[i] for i in indexes]
        _resolve_weak(types, before)
        _resolve_brackets(types, [text[i] for i in indexes], before, _direction(level))
        _resolve_neutral(types, before, after, _direction(level))
        for index, kind in zip(indexes, types, strict=True):  # I1, I2
            if kind != _direction(level):
                levels[index] += 1 if level % 2 or kind == "R" else 2
    for index, kind in enumerate(classes):
        if kind in _IGNORED:
            levels[index] = levels[index - 1] if index else base
    at_end = True
    for index in reversed(range(len(text))):  # L1
        at_end = classes[index] in ("S", "B") or (at_end and classes[index] in _BLANK)
        if at_end:
            levels[index] = base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """L2: the indexes from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for start, end in _stretches([levels[i] >= level for i in order]):
            order[start:end] = reversed(order[start:end])
    return order


def first_strong_level(classes: Sequence[str]) -> int:
    """P2, P3."""
    depth = 0
    for kind in classes:
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI":
            depth = max(depth - 1, 0)
        elif depth == 0 and kind in ("L", "R", "AL"):
            return 0 if kind == "L" else 1
    return 0


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _strong(kind: str) -> str | None:
    """Numbers count as right-to-left for the neutrals around them."""
    return "L" if kind == "L" else "R" if kind in ("R", "EN", "AN") else None


def _stretches(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end


def _isolate_closers(classes: Sequence[str]) -> dict[int, int]:
    """BD9."""
    closers, unclosed = {}, []
    for index, kind in enumerate(classes):
        if kind in _ISOLATES:
            unclosed.append(index)
        elif kind == "PDI" and unclosed:
            closers[unclosed.pop()] = index
    return closers


class _Scopes:
    """X1's directional status stack: each scope's level, its override, and whether it is an isolate."""

    def __init__(self, base: int) -> None:
        self.stack: list[tuple[int, str | None, bool]] = [(base, None, False)]
        self.excess_isolates = self.excess_embeddings = 0

    def open(self, kind: str, right_to_left: bool) -> None:
        level = self.stack[-1][0] + 1
        if level % 2 != right_to_left:
            level += 1
        if level <= _DEEPEST_LEVEL and not (self.excess_isolates or self.excess_embeddings):
            self.stack.append((level, {"LRO": "L", "RLO": "R"}.get(kind), kind in _ISOLATES))
        elif kind in _ISOLATES:
            self.excess_isolates += 1
        elif not self.excess_isolates:
            self.excess_embeddings += 1

    def close_isolate(self) -> None:
        if self.excess_isolates:
            self.excess_isolates -= 1
        elif isolates := [depth for depth, scope in enumerate(self.stack) if scope[2]]:
            self.excess_embeddings = 0
            del self.stack[isolates[-1] :]

    def close_embedding(self) -> None:
        if self.excess_isolates:
            return
        if self.excess_embeddings:
            self.excess_embeddings -= 1
        elif len(self.stack) > 1 and not self.stack[-1][2]:
            self.stack.pop()


def _explicit_levels(classes: list[str], closers: dict[int, int], base: int) -> tuple[list[int], list[str]]:
    """X1 to X8: the levels, and the classes after overrides."""
    scopes, levels, overridden = _Scopes(base), [], []
    for index, kind in enumerate(classes):
        if kind == "PDI":
            scopes.close_isolate()
        level, override, _ = scopes.stack[-1]
        levels.append(base if kind == "B" else level)
        overridden.append(override if override and kind != "B" else kind)
        if kind == "FSI":
            scopes.open(kind, first_strong_level(classes[index + 1 : closers.get(index)]) == 1)
        elif kind in _ISOLATES or kind in _EMBEDDINGS:
            scopes.open(kind, kind.startswith("R"))
        elif kind == "PDF":
            scopes.close_embedding()
    return levels, overridden


def _run_sequences(
    classes: list[str], levels: list[int], closers: dict[int, int], base: int
) -> Iterator[tuple[list[int], str, str]]:
    """X9, X10: each isolating run sequence, with the direction before it and after it."""
    kept = (index for index, kind in enumerate(classes) if kind not in _IGNORED)
    runs = [list(run) for _, run in groupby(kept, levels.__getitem__)]
    run_levels = [*(levels[run[0]] for run in runs), base]  # the base serves as both ends
    unstarted = {run[0]: number for number, run in enumerate(runs)}
    for first, run in enumerate(runs):
        if run[0] not in unstarted:
            continue
        indexes, last = run.copy(), first
        while (closer := closers.get(indexes[-1], -1)) in unstarted:
            last = unstarted.pop(closer)
            indexes += runs[last]
        following = base if classes[indexes[-1]] in _ISOLATES else run_levels[last + 1]
        level = run_levels[first]
        yield indexes, _direction(max(level, run_levels[first - 1])), _direction(max(level, following))


def _resolve_weak(types: list[str], before: str) -> None:
    previous = strong = before
    for index, kind in enumerate(types):  # W1 to W3
        if kind == "NSM":
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous = kind
        if kind in ("L", "R", "AL"):
            strong = kind
        types[index] = "R" if kind == "AL" else "AN" if kind == "EN" and strong == "AL" else kind
    for index in range(1, len(types) - 1):  # W4
        left, middle, right = types[index - 1 : index + 2]
        if left == right and ((left == "EN" and middle in ("ES", "CS")) or (left, middle) == ("AN", "CS")):
            types[index] = left
    for start, end in _stretches([kind == "ET" for kind in types]):  # W5
        if "EN" in types[max(start - 1, 0) : end + 1]:
            types[start:end] = ["EN"] * (end - start)
    strong = before
    for index, kind in enumerate(types):  # W6, W7
        if kind in ("L", "R"):
            strong = kind
        elif kind in ("ES", "ET", "CS"):
            types[index] = "ON"
        elif kind == "EN" and strong == "L":
            types[index] = "L"


def _closer_of(character: str) -> str | None:
    """The partner of an opening bracket: the next closing mark in Unicode's order, but for two."""
    if unicodedata.category(character) != "Ps" or not unicodedata.mirrored(character):
        return None
    if crossed := {"\u298d": "\u2990", "\u298f": "\u298e"}.get(character):
        return crossed
    following = chr(ord(character) + 1)
    return following if unicodedata.category(following) == "Pe" else chr(ord(character) + 2)


def _bracket_pairs(types: list[str], characters: list[str]) -> list[tuple[int, int]]:
    """BD16."""
    pairs = []
    awaited: list[tuple[str, int]] = []
    for index, kind in enumerate(types):
        if kind != "ON":
            continue
        character = unicodedata.normalize("NFD", characters[index])[0]
        if closer := _closer_of(character):
            if len(awaited) == _MOST_OPEN_BRACKETS:
                return []
            awaited.append((closer, index))
        elif depths := [depth for depth, (wanted, _) in enumerate(awaited) if wanted == character]:
            pairs.append((awaited[depths[-1]][1], index))
            del awaited[depths[-1] :]
    return sorted(pairs)


def _resolve_brackets(types: list[str], characters: list[str], before: str, embedding: str) -> None:
    """N0."""
    for opening, closing in _bracket_pairs(types, characters):
        enclosed = set(filter(None, map(_strong, types[opening + 1 : closing])))
        if not enclosed:
            continue
        context = next(filter(None, map(_strong, reversed(types[:opening]))), before)
        for index in (opening, closing):
            types[index] = embedding if embedding in enclosed else context
            while index + 1 < len(types) and _class_of(characters[index + 1]) == "NSM":
                types[index + 1] = types[index]
                index += 1


def _resolve_neutral(types: list[str], before: str, after: str, embedding: str) -> None:
    """N1, N2."""
    for start, end in _stretches([kind in _NEUTRAL for kind in types]):
        left = _strong(types[start - 1]) if start else before
        right = _strong(types[end]) if end < len(types) else after
        types[start:end] = [left if left and left == right else embedding] * (end - start)
