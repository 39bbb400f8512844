"""The settings file that a shop starts with: every setting, as a remark."""

import json

from printables._shop.declared_settings import HEADING_REMARKS, SETTINGS
from printables._support.toml import FORMAT

_OPENING = f"""\
# Settings for Penny Drop Printables. Every line is optional.
# A line that starts with # does nothing: remove the # to use it.
# Keep the straight quotes, write paths with forward slashes, and save as plain text.
# Paths start from the folder that this file is in.

format = {FORMAT}
"""
_ENDING = """\
# A language can have its own paper, footer, links and captions. This is for Spanish:
# [languages.es]
# paper = "a4"
# footer = "Llama al 555-0100"
# [languages.es.links]
# video = "https://example.org/video-es"
# [languages.es.captions]
# video = "Mira cómo se juega"
"""


def starting_text() -> str:
    headings = dict.fromkeys(setting.heading for setting in SETTINGS.values())
    return "\n".join([_OPENING, *map(_section, headings), _ENDING])


def _section(heading: str) -> str:
    text = _as_remark(HEADING_REMARKS.get(heading, ""))
    text += f"[{heading}]\n" if heading else ""
    for setting in SETTINGS.values():
        if setting.heading == heading:
            text += _as_remark(setting.remark)
            text += _as_remark(f"{setting.name} = {json.dumps(setting.example, ensure_ascii=False)}")
    return text


def _as_remark(text: str) -> str:
    return "".join(f"# {line}\n" for line in text.splitlines())
