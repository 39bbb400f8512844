"""What a carrier gives an action, and the forms of the action's reply."""

import base64
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printables._sheets.building import Progress, unwatched
from printables._shop.shop import Shop
from printables._support.phrasing import Phrase
from printables._support.problems import Choice, Problem

Reply = dict[str, Any]  # its keys are in camelCase, as the page's scripts spell names


@dataclass(frozen=True)
class Session:
    shop: Callable[[], Shop]  # opens it afresh, so that an edit on disk needs no restart
    progress: Progress = unwatched  # may raise, to stop work that nobody waits for
    settings_file: Path | None = None  # that the server was started with


def problems_reply(problems: Iterable[Problem]) -> list[Reply]:
    """The page words these itself, since it knows its own fields and their labels."""
    return [
        {
            "kind": problem.kind,
            "text": problem.text,
            "phrase": phrase_reply(problem.text),
            "option": problem.option,
            "place": str(problem.place) if problem.place.file else "",
            "part": problem.place.part,
            "message": problem.place.message,
            "choices": [choice_reply(choice) for choice in problem.choices],
            "values": problem.values,
        }
        for problem in dict.fromkeys(problems)
    ]


def choice_reply(choice: Choice) -> Reply:
    return {**choice._asdict(), "phrase": phrase_reply(choice.label)}


def phrase_reply(text: str) -> Reply | None:
    if not isinstance(text, Phrase):
        return None
    return {"english": text.english, "values": text.values, "isForEnglishToo": text.is_for_english_too}


def file_reply(data: bytes, name: str, media_type: str, warnings: Iterable[Problem] = ()) -> Reply:
    return {"name": name, "type": media_type, "base64": to_base64(data), "warnings": problems_reply(warnings)}


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
