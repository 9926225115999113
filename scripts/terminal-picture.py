#!/usr/bin/env python3
"""Makes docs/images/terminal.svg from a real race between two clients.

Needs tmux. Usage: scripts/terminal-picture.py [PATH_TO_DICERACE]
Without a path it builds the client first.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 110, 36
CELL_WIDTH, CELL_HEIGHT, PADDING = 9, 18, 14
INK, PAPER = "#d8dee4", "#15191e"

# The race is played up to the first choice after this turn.
TURN = 24


@dataclass(frozen=True)
class Pen:
    ink: str = INK
    paper: str = PAPER
    bold: bool = False
    reverse: bool = False

    def colours(self) -> tuple[str, str]:
        return (self.paper, self.ink) if self.reverse else (self.ink, self.paper)


def palette(index: int) -> str:
    """A colour of the 256-colour palette, beyond the first 16."""
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = (0, 95, 135, 175, 215, 255)
    return "#" + "".join(f"{levels[(index - 16) // place % 6]:02x}" for place in (36, 6, 1))


def restyle(pen: Pen, sequence: str) -> Pen:
    codes = (int(code or 0) for code in sequence.split(";"))
    for code in codes:
        if code in (38, 48):
            next(codes)
            colour = palette(next(codes))
            pen = replace(pen, ink=colour) if code == 38 else replace(pen, paper=colour)
        else:
            pen = {
                0: Pen(),
                1: replace(pen, bold=True),
                7: replace(pen, reverse=True),
                39: replace(pen, ink=INK),
                49: replace(pen, paper=PAPER),
            }.get(code, pen)
    return pen


def cells(capture: str) -> Iterator[list[tuple[str, Pen]]]:
    """The rows of a screen as tmux captures it."""
    pen = Pen()
    for line in capture.splitlines():
        row = []
        for sequence, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if character:
                row.append((character, pen))
            else:
                pen = restyle(pen, sequence)
        yield row


def bands(row: list[tuple[str, Pen]], top: int) -> Iterator[str]:
    """The backgrounds and block characters of a row, as rectangles that leave no seams."""
    for half, blocks in enumerate(("█▀", "█▄")):
        colours = [pen.colours()[character not in blocks] for character, pen in row]
        left = 0
        for colour, run in groupby(colours):
            width = len(list(run)) * CELL_WIDTH
            if colour != PAPER:
                y = top + half * CELL_HEIGHT // 2
                yield f'<path d="M{left} {y}h{width}v{CELL_HEIGHT // 2}H{left}" fill="{colour}"/>'
            left += width


def glyph(character: str, pen: Pen, left: int, top: int) -> str:
    """One character in its own cell, so that the picture does not depend on a font's widths."""
    ink = pen.colours()[0]
    if "\u2800" <= character <= "\u28ff":
        dots = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
        path = "".join(
            f"M{left + 1 + x * 4.5} {top + 1 + y * 4.5}h2.5v2.5h-2.5"
            for bit, (x, y) in enumerate(dots)
            if ord(character) >> bit & 1
        )
        return f'<path d="{path}" fill="{ink}"/>'
    if character == "░":
        return (
            f'<path d="M{left} {top}h{CELL_WIDTH}v{CELL_HEIGHT}H{left}" fill="{ink}" opacity=".5"/>'
        )
    weight = ' font-weight="bold"' if pen.bold else ""
    return f'<text x="{left}" y="{top + 14}" fill="{ink}"{weight}>{escape(character)}</text>'


def svg(capture: str, columns: int, rows: int) -> str:
    width, height = columns * CELL_WIDTH + 2 * PADDING, rows * CELL_HEIGHT + 2 * PADDING
    parts = [
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}"><title>A race in dicerace</title>'
        ),
        f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>',
        (
            f'<g transform="translate({PADDING} {PADDING})" shape-rendering="crispEdges"'
            ' font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">'
        ),
    ]
    for number, row in enumerate(cells(capture)):
        top = number * CELL_HEIGHT
        glyphs = (
            glyph(character, pen, column * CELL_WIDTH, top)
            for column, (character, pen) in enumerate(row)
            if character not in " █▀▄"
        )
        parts.append("".join([*bands(row, top), *glyphs]))
    return "\n".join([*parts, "</g></svg>\n"])


class Terminals:
    """A private tmux server, with a session for each client."""

    def __init__(self, folder: Path, program: str) -> None:
        self.folder, self.program = folder, program

    def tmux(self, *arguments: str) -> str:
        command = ["tmux", "-u", "-f", os.devnull, "-S", str(self.folder / "tmux"), *arguments]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def open(self, name: str, *arguments: str) -> None:
        settings = ["TERM=xterm-256color", "LC_ALL=C.UTF-8", f"DICERACE_HOME={self.folder / name}"]
        window = ["-s", name, "-x", str(COLUMNS), "-y", str(ROWS)]
        self.tmux("new", "-d", *window, "env", "NO_COLOR=", *settings, self.program, *arguments)

    def wait_for(self, name: str, pattern: str) -> re.Match[str]:
        for _ in range(600):
            if found := re.search(pattern, self.tmux("capture-pane", "-p", "-t", name), re.DOTALL):
                return found
            time.sleep(0.05)
        sys.exit(f"{name}'s screen never showed {pattern!r}")


def capture_a_choice(terminals: Terminals) -> str | None:
    terminals.open("Ada", "host", "--listen", "127.0.0.1:0", "--rules", "ur", "--name", "Ada")
    join, watch = (
        terminals.wait_for("Ada", rf"http\S+/{kind}/\S+")[0] for kind in ("join", "watch")
    )
    terminals.open("Cy", "watch", watch)
    terminals.open("Bo", "join", join, "--name", "Bo", "--auto", "--pace", "0")
    for _ in range(200):
        time.sleep(0.8)  # Moves are animated, and a quick second press is no choice.
        screen = terminals.wait_for("Ada", r"turn (\d+).*(Your turn[^\n]*|Dice check)")
        if screen[2] == "Dice check":
            return None
        if int(screen[1]) > TURN and "Move from" in screen[2]:
            return terminals.tmux("capture-pane", "-p", "-e", "-N", "-t", "Ada")
        terminals.tmux("send-keys", "-t", "Ada", "Space")
    return None


def main() -> None:
    if len(sys.argv) < 2:
        subprocess.run(["cargo", "build", "--bin", "dicerace"], cwd=ROOT, check=True)
    program = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT / "target/debug/dicerace"
    for _ in range(30):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            terminals = Terminals(Path(folder), str(program))
            try:
                capture = capture_a_choice(terminals)
            finally:
                terminals.tmux("kill-server")
        if capture:
            picture = ROOT / "docs/images/terminal.svg"
            picture.write_text(svg(capture, COLUMNS, ROWS), encoding="utf-8")
            print(f"Wrote {picture}")
            return
    sys.exit("no race had a choice late enough for a picture")


if __name__ == "__main__":
    main()
