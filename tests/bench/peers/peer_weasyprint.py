"""Baseline: the Penny Drop printables made with WeasyPrint and Jinja (tagged PDF/UA-1, US Letter)."""

# ruff: noqa: E501 - the markup keeps its own lines

import argparse
import logging
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
import qrcode
from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

STYLE = """
@page { size: letter; margin: .65in; @bottom-left { content: string(maker); font: 9.5pt P052, Palatino, serif } }
@page cards { margin: 0; @bottom-left { content: none } }
body { margin: 0; font: 11pt/1.3 P052, Palatino, serif; color: #221c18; string-set: maker attr(data-maker) }
header { display: table; width: 100%; border-bottom: 1.5pt solid #8a4318; margin-bottom: 10pt }
h1 { display: table-cell; font-size: 28pt; line-height: 32pt; margin: 0 }
header p { display: table-cell; text-align: end; font-size: 16pt; color: #8a4318 }
h2 { font-size: 14pt; color: #8a4318; margin: 14pt 0 3pt }
p, ol, ul { margin: 5pt 0 }
ol, ul { padding: 0; padding-inline-start: 15pt }
ol li::marker { color: #8a4318; font-weight: bold }
.tagline { font-size: 12pt; font-style: italic }
.outcomes { display: flex; gap: 9pt }
.outcomes div { flex: 1; padding: 3pt 10pt; background: #faf1e8; border-top: 2pt solid #8a4318 }
.outcomes img { display: block; width: 2in; height: .427in; margin-top: 7pt }
.safety { margin-top: 12pt; padding: 7pt 9pt; border: .8pt solid #8a4318; border-radius: 3pt }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th, td { border: .6pt solid #5a5a5a; padding: 0 5pt; text-align: center; height: 21pt }
th:first-child, td:first-child { text-align: start }
thead th, .scores td:last-child { background: #faf1e8 }
.risk th:first-child { width: 1in }
.scores th { font-size: 10pt; height: 23pt }
.scores th:first-child { width: 2.16in }
.scores td { height: .62in; font-size: 13pt; line-height: 1.1 }
.blanks { display: flex; gap: 6pt; margin: 20pt 0 14pt }
.blanks span { flex: 1; border-bottom: .5pt solid }
.key { margin-top: 14pt }
.key b { color: #8a4318 }
.sheet { page: cards; height: 100vh; break-after: page }
.card { box-sizing: border-box; height: 50%; padding: .45in .65in 0 }
.card:first-child { border-bottom: 1pt dashed #5a5a5a }
.card .scores td { height: .49in }
.card .key { float: inline-start; width: 44%; margin-top: 20pt }
.code { float: inline-start; width: 18.6%; margin-top: 8pt; text-align: center; font-size: 9.5pt }
.code a { color: inherit; text-decoration: none }
.code img { display: block; width: 1.1in; height: 1.1in; margin: auto }
"""

TEMPLATE = """<!doctype html>
{% set subtitle = {"rules": w.rules, "score-sheet": w.sheet, "cards": w.card}[kind] %}
{% macro masthead() %}<header><h1>{{ w.game }}</h1><p>{{ subtitle }}</p></header>{% endmacro %}
{% macro scores(names) %}<table class="scores"><thead><tr><th scope="col">{{ w.player }}</th>
{% for n in range(1, 6) %}<th scope="col">{{ w.round }} {{ n }}</th>{% endfor %}<th scope="col">{{ w.total }}</th></tr></thead>
<tbody>{% for name in names %}<tr><td>{{ name }}</td>{% for _ in range(6) %}<td></td>{% endfor %}</tr>{% endfor %}</tbody>
</table>{% endmacro %}
{% macro key() %}<div class="key"><b>{{ w.key_title }}</b>
<ul>{% for line in w.key %}<li>{{ line }}</li>{% endfor %}</ul></div>{% endmacro %}
{% macro odds(n) %}<td>{{ n }}/6 · {{ (n / 6 * 100) | round | int }}%</td>{% endmacro %}
<html lang="en"><head><meta charset="utf-8"><title>{{ w.game }}: {{ subtitle }}</title></head>
<body data-maker="{{ w.maker }}">
{% if kind == "rules" %}
  {{ masthead() }}<p class="tagline">{{ w.tagline }}</p>
  <h2>{{ w.setup_title }}</h2><ol>{% for step in w.setup %}<li>{{ step }}</li>{% endfor %}</ol>
  <h2>{{ w.turn_title }}</h2><p>{{ w.turn }}</p>
  <div class="outcomes">
  {% for name, body in w.outcomes %}<div><img src="{{ art[loop.index0] }}" alt="{{ name }}">
  <p><b>{{ name }}</b></p><p>{{ body }}</p></div>{% endfor %}
  </div><p>{{ w.choice }}</p>
  <h2>{{ w.win_title }}</h2><p>{{ w.win }}</p>
  <h2>{{ w.risk_title }}</h2>
  <table class="risk"><thead><tr><th scope="col">{{ w.risk_rows[0] }}</th>
  {% for n in range(6) %}<th scope="col">{{ n }}</th>{% endfor %}</tr></thead><tbody>
  <tr><th scope="row">{{ w.risk_rows[1] }}</th>{% for n in range(6) %}{{ odds(n) }}{% endfor %}</tr>
  <tr><th scope="row">{{ w.risk_rows[2] }}</th>{% for n in range(6) %}{{ odds(6 - n) }}{% endfor %}</tr></tbody></table>
  <h2>{{ w.match_title }}</h2><p>{{ w.match }}</p><p class="safety">{{ w.safety }}</p>
{% elif kind == "score-sheet" %}
  {{ masthead() }}<div class="blanks">{{ w.date }}<span></span>{{ w.champion }}<span></span></div>
  {{ scores([""] * 10) }}{{ key() }}
{% else %}
  {% for page in pages %}<div class="sheet">{% for names in page %}<section class="card">
  {{ masthead() }}{{ scores(names) }}{{ key() }}
  {% for caption, url, image in links %}
  <div class="code"><img src="{{ image }}" alt="QR: {{ caption }}"><a href="{{ url }}">{{ caption }}</a></div>
  {% endfor %}</section>{% endfor %}</div>{% endfor %}
{% endif %}
</body></html>
"""

LINKS: list[tuple[str, str]] = [
    ("Visit the workshop", "https://www.creativecrafthouse.com/"),
    (
        "See the game",
        "https://www.creativecrafthouse.com/penny-drop-premium-version-fun-family-or-bar-game.html",
    ),
    ("Rules on video", "https://example.org/penny-drop/video"),
]

ROLLS = (3, 6, 4)  # the throw pictured for each of the three outcomes

WORDS: dict[str, Any] = {
    "game": "Penny Drop",
    "maker": "A Dave Janelle game from Creative Crafthouse",
    "rules": "Rules of play",
    "tagline": "Push your luck and empty your hand before anyone else. Best with 2 to 10 players.",
    "setup_title": "Before you begin",
    "setup": [
        "Put the empty board and a single die in the middle of the table.",
        "Count out 12 pennies per person, or agree on 10 or 11 for all.",
        "Whoever throws the top number opens; turns then pass to the left.",
    ],
    "turn_title": "Taking a turn",
    "turn": "Every turn opens with a throw you cannot skip. One of three things happens:",
    "outcomes": [
        ["1 to 5, hole free", "Safe. Stand a penny of yours in the hole with that number."],
        ["A six", "Always safe. A penny of yours falls into the box and is gone for the round."],
        [
            "1 to 5, hole filled",
            "Caught! Collect every penny standing in the board, none from the box, and pass the die.",
        ],
    ],
    "choice": "Still safe? Throw again, or hand over the die and leave the board as it stands.",
    "win_title": "Winning",
    "win": "The round is yours the moment your last penny leaves your hand.",
    "risk_title": "Dare you throw again?",
    "risk_rows": ["Holes filled", "Caught", "Safe"],
    "match_title": "Optional: a five-round match",
    "match": "Decide on this before the first throw. As each round ends, write 0 for its winner and, for the others, "
    "the number of pennies they are holding. Deal afresh and go again. The smallest sum over five rounds "
    "takes the match; equal sums rank together.",
    "safety": "Small parts: keep an eye on young children around the coins and the die.",
    "sheet": "Score sheet",
    "card": "Score card",
    "date": "Date",
    "champion": "Champion",
    "player": "Player",
    "round": "Round",
    "total": "Total",
    "key_title": "How to score",
    "key": ["Went out first: write 0.", "All others: pennies still held.", "Smallest sum takes the match."],
}


def qr_svg(url: str) -> str:
    """Return a QR code as one SVG path, with its four-module quiet zone."""
    code = qrcode.QRCode(border=4, mask_pattern=2)  # a fixed mask skips eight trial encodings
    code.add_data(url)
    matrix = code.get_matrix()
    runs: list[str] = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, group in groupby(row):
            width = len(list(group))
            if dark:
                runs.append(f"M{x} {y}.5h{width}")
            x += width
    size = len(matrix)
    path = f'<path stroke="#000" fill="none" d="{"".join(runs)}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">{path}</svg>'


def outcome_svg(roll: int) -> str:
    """Draw a die showing `roll` beside a board with holes 2 and 4 filled."""
    corners = [(9, 9), (23, 23), (9, 23), (23, 9)]
    pips = {3: [*corners[:2], (16, 16)], 4: corners, 6: [*corners, (9, 16), (23, 16)]}[roll]
    parts = [
        '<rect x="1" y="1" width="30" height="30" rx="6" fill="#fff" stroke="#221c18" stroke-width="1.4"/>'
    ]
    parts += [f'<circle cx="{x}" cy="{y}" r="2.6" fill="#221c18"/>' for x, y in pips]
    parts.append('<rect x="40" y="4" width="109" height="24" rx="4" fill="#fff" stroke="#8a4318"/>')
    for hole in range(1, 7):
        x, fill = 35 + 17 * hole, "#c9803f" if hole in (2, 4) else "#fff"
        parts.append(f'<circle cx="{x}" cy="16" r="5.5" fill="{fill}" stroke="#8a4318"/>')
        if hole == roll:
            parts.append(
                f'<circle cx="{x}" cy="16" r="8.5" fill="none" stroke="#221c18" stroke-width="1.4"/>'
            )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 32">{"".join(parts)}</svg>'


def paginate(names: list[str]) -> list[list[list[str]]]:
    """Group names four to a card and two cards to a page, padding with blanks."""
    seats = names + [""] * (-len(names) % 8 if names else 8)
    return [[seats[i : i + 4], seats[i + 4 : i + 8]] for i in range(0, len(seats), 8)]


def data_uri(svg: str) -> str:
    return "data:image/svg+xml," + quote(svg, safe=" /:=")


def render(targets: dict[str, Path], names: list[str]) -> None:
    """Write each kind of sheet to its path, sharing fonts, styles and parsed QR images."""
    links = [(caption, url, data_uri(qr_svg(url))) for caption, url in LINKS]
    art = [data_uri(outcome_svg(roll)) for roll in ROLLS]
    template = jinja2.Template(TEMPLATE, autoescape=True, undefined=jinja2.StrictUndefined)
    logging.basicConfig(level=logging.WARNING)  # otherwise missing glyphs go unreported
    fonts = FontConfiguration()
    style = CSS(string=STYLE, font_config=fonts)
    cache: dict[str, Any] = {}
    for kind, path in targets.items():
        html = HTML(string=template.render(kind=kind, w=WORDS, links=links, art=art, pages=paginate(names)))
        html.write_pdf(path, stylesheets=[style], font_config=fonts, cache=cache, pdf_variant="pdf/ua-1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("set", help="write the three blank PDFs").add_argument("outdir", type=Path)
    cards = commands.add_parser("cards", help="write score cards with names filled in")
    cards.add_argument("names", type=Path, help="UTF-8 text, one name a line")
    cards.add_argument("out", type=Path)
    args = parser.parse_args()
    if args.command == "set":
        args.outdir.mkdir(parents=True, exist_ok=True)
        render({kind: args.outdir / f"{kind}.pdf" for kind in ("rules", "score-sheet", "cards")}, [])
    else:
        lines = args.names.read_text(encoding="utf-8-sig").splitlines()
        render({"cards": args.out}, [line.strip() for line in lines if line.strip()])


if __name__ == "__main__":
    main()
