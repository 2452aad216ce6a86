"""Turns the rows of one run into a Markdown table and a chart."""

import csv
import math
from dataclasses import dataclass
from pathlib import Path

from timing import Row


@dataclass(frozen=True)
class Result:
    ours: Row
    fastest_peer: Row
    target: float

    @property
    def ratio(self) -> float:
        return self.fastest_peer.microseconds / self.ours.microseconds

    @property
    def name(self) -> str:
        return f"cascade {self.ours.size}" if self.ours.case == "cascade" else self.ours.case


def results(rows: list[Row]) -> list[Result]:
    """For each target, clscope against the fastest of the peers."""
    found = []
    with (Path(__file__).parent / "targets.csv").open() as file:
        for case, size, target in list(csv.reader(file))[1:]:
            alike = [row for row in rows if (row.case, row.size) == (case, size)]
            fastest_peer = min((row for row in alike if row.peer != "clscope"), key=lambda row: row.microseconds)
            found.append(Result(next(row for row in alike if row.peer == "clscope"), fastest_peer, float(target)))
    return found


def table(found: list[Result]) -> str:
    lines = ["| Case | clscope, µs | Fastest peer | Its µs | Times faster | Target |", "|---|--:|---|--:|--:|--:|"]
    for result in found:
        ours = result.ours
        fastest_peer = result.fastest_peer
        missed = " **missed**" if result.ratio < result.target else ""
        times = f"{ours.microseconds:,.0f} | {fastest_peer.peer} | {fastest_peer.microseconds:,.0f}"
        lines.append(f"| {result.name} | {times} | {result.ratio:.1f} | {result.target:g}{missed} |")
    return "\n".join(lines) + "\n"


def chart(found: list[Result]) -> str:
    def x_of(ratio: float) -> float:
        return 190 + 240 * math.log10(ratio)

    def text(x: float, y: float, anchor: str, words: str) -> str:
        return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'

    bottom = 44 + 20 * len(found)
    parts = [text(190, 24, "start", "Times faster than the fastest peer. The black mark is the target.")]
    for ratio in (1, 2, 5, 10, 20, 50, 100):
        parts.append(f'<path d="M{x_of(ratio):.0f} 38V{bottom}" stroke="#ddd"/>')
        parts.append(text(x_of(ratio), bottom + 16, "middle", str(ratio)))
    for index, result in enumerate(found):
        y = 52 + 20 * index
        end = x_of(result.ratio)
        colour = "#3b82d6" if result.ratio >= result.target else "#d6453b"
        parts.append(f'<path d="M190 {y}H{end:.0f}" stroke="{colour}" stroke-width="13"/>')
        parts.append(f'<path d="M{x_of(result.target):.0f} {y - 8}v16" stroke="black" stroke-width="2"/>')
        parts.append(text(182, y + 4, "end", result.name))
        parts.append(text(max(end, x_of(result.target)) + 7, y + 4, "start", f"{result.ratio:.1f}"))
    frame = f'viewBox="0 0 760 {bottom + 28}" font-family="sans-serif" font-size="12.5"'
    page = '<rect width="100%" height="100%" fill="white"/>'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', page, *parts, "</svg>\n"])
