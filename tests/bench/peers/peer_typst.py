"""Baseline: the Penny Drop printables made with Typst (tagged PDF/UA-1, US Letter)."""

# ruff: noqa: E501 - the markup keeps its own lines

import argparse
import json
from itertools import groupby
from pathlib import Path
from typing import Any

import qrcode
import typst

TEMPLATE = r"""
#let d = json(bytes(sys.inputs.data))
#let w = d.words
#let (copper, tint, ink) = (rgb("#8a4318"), rgb("#faf1e8"), rgb("#221c18"))
#let subtitle = (rules: w.rules, score-sheet: w.sheet, cards: w.card).at(d.kind)
#set document(title: w.game + ": " + subtitle)
#let (page-width, page-height) = (8.5in, 11in)
#set page(width: page-width, height: page-height, margin: 0.65in)
#set text(font: "Libertinus Serif", size: 12pt, fill: ink, lang: "en")
#set par(leading: 0.65em, spacing: 0.95em)
#set enum(numbering: n => text(fill: copper, weight: "bold")[#n.])
#show heading.where(level: 1): set text(size: 30pt)
#show heading.where(level: 2): set text(size: 15pt, fill: copper)
#show heading.where(level: 2): set block(above: 21pt, below: 10pt)

#let masthead = block(width: 100%, stroke: (bottom: 1.5pt + copper), inset: (bottom: 9pt), below: 12pt,
  grid(columns: (1fr, auto), align: bottom, heading(w.game), text(17pt, fill: copper, subtitle)))
#let blank(label) = [#label #box(width: 1fr, stroke: (bottom: 0.5pt), height: 1em)]
#let scores(names, height) = table(
  columns: (2.3in,) + (1fr,) * 6, rows: (auto, ..names.map(_ => height)), inset: (_, y) => (x: 6pt, y: if y == 0 { 8pt } else { 2pt }),
  align: (x, _) => horizon + if x == 0 { start } else { center }, stroke: 0.6pt + luma(90),
  fill: (x, y) => if y == 0 or x == 6 { tint },
  table.header(..(w.player, ..range(1, 6).map(n => w.round + " " + str(n)), w.total)
    .map(label => text(11pt, weight: "bold", label))),
  ..names.map(name => (text(14pt, name),) + ([],) * 6).flatten())
#let key = [#text(fill: copper, weight: "bold", w.key_title) #list(..w.key)]

#if d.kind == "rules" {
  set page(footer: text(10pt, w.maker))
  masthead
  par(text(13pt, style: "italic", w.tagline))
  heading(level: 2, w.setup_title)
  enum(..w.setup)
  heading(level: 2, w.turn_title)
  par(w.turn)
  grid(columns: (1fr,) * 3, column-gutter: 9pt, inset: 10pt, fill: tint, stroke: (top: 2pt + copper),
    ..w.outcomes.zip(d.art).map((((name, body), svg)) =>
      image(bytes(svg), format: "svg", width: 2in, alt: name) + par(strong(name)) + par(body)))
  par(w.choice)
  heading(level: 2, w.win_title)
  par(w.win)
  heading(level: 2, w.risk_title)
  let odds(n) = [#n/6 · #calc.round(n / 6 * 100)%]
  table(columns: (auto,) + (1fr,) * 6, inset: (x: 5pt, y: 7pt), stroke: 0.6pt + luma(90),
    align: (x, _) => if x == 0 { start } else { center }, fill: (_, y) => if y == 0 { tint },
    table.header(strong(w.risk_rows.at(0)), ..range(6).map(n => strong[#n])),
    strong(w.risk_rows.at(1)), ..range(6).map(odds),
    strong(w.risk_rows.at(2)), ..range(6).map(n => odds(6 - n)))
  heading(level: 2, w.match_title)
  par(w.match)
  block(above: 16pt, width: 100%, inset: 9pt, radius: 3pt, stroke: 0.8pt + copper, w.safety)
} else if d.kind == "score-sheet" {
  set page(footer: text(10pt, w.maker))
  masthead
  block(above: 24pt, below: 16pt,
    grid(columns: (1fr, 2fr), column-gutter: 20pt, blank(w.date), blank(w.champion)))
  scores(("",) * 10, 0.63in)
  block(above: 18pt, key)
} else {
  set page(margin: 0pt, background: line(length: 100%, stroke: (paint: luma(90), thickness: 0.6pt, dash: "dashed")))
  let codes = d.links.map(((caption, url, svg)) => align(center, link(url, stack(spacing: 2pt,
    image(bytes(svg), format: "svg", width: 1.1in, alt: "QR: " + caption), text(10pt, caption)))))
  let foot = grid(columns: (1fr,) + (1.3in,) * 3, align: (horizon, top, top, top), key, ..codes)
  for names in d.pages.join() {
    block(width: 100%, height: page-height / 2, inset: (x: 0.65in, y: 0.5in), spacing: 0pt, breakable: false,
      masthead + scores(names, 0.5in) + foot)
  }
}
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


def render(targets: dict[str, Path], names: list[str]) -> None:
    """Write each kind of sheet to its path, sharing one compiler and one set of QR codes."""
    links = [(caption, url, qr_svg(url)) for caption, url in LINKS]
    art = [outcome_svg(roll) for roll in ROLLS]
    compiler = typst.Compiler(ignore_system_fonts=True)
    for kind, path in targets.items():
        data = json.dumps(
            {"kind": kind, "words": WORDS, "links": links, "art": art, "pages": paginate(names)}
        )
        compiler.compile(TEMPLATE.encode(), str(path), sys_inputs={"data": data}, pdf_standards=["ua-1"])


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
