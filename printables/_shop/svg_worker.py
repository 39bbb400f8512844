"""A program that reads an SVG and its fonts as JSON on standard input, and writes a PNG.

It is a process of its own because resvg bounds neither a filter's time nor an embedded picture's size.
"""

import json
import sys

import resvg_py


def answer(data: bytes, pixels: int) -> bytes:
    svg, font_files = json.loads(data)
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        width=pixels,
        height=pixels,
        dpi=96,
        skip_system_fonts=True,
        font_files=font_files,
        font_family="Noto Sans",
        sans_serif_family="Noto Sans",
        serif_family="Vollkorn",
    )
    return bytes(png)


if __name__ == "__main__":
    sys.stdout.buffer.write(answer(sys.stdin.buffer.read(), int(sys.argv[1])))
