#!/usr/bin/env python3
"""Measures what the window costs a program that it is open on, and whether memory stays level. It needs a display.

`player.c` is given just so much work that it makes 60 frames a second by itself. Then it is given little work, and
sleeps between its frames. With --minutes, the memory of the window and of the program is sampled over one run instead.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from timing import build_clscope

HERE = Path(__file__).resolve().parent
FRAME_MS = 1000 / 60
SECONDS = 3
RUNS = 5
CASES = {
    "nothing watched": ["--watch", "none"],
    "a 1080p buffer watched": ["--watch", "shade@5.dst"],
    "watched, and all launches changed": ["--watch", "shade@5.dst", "--set", "shade.gain=1.01"],
}


def window(clscope: str, options: list[str], stats: Path) -> list[str]:
    """With --frames, the window closes when the program ends."""
    return [clscope, *options, "--frames", "1000000000", "--stats", str(stats), "--"]


def busy_ms(command: list[str]) -> float:
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def rounds_for_a_frame(player: str) -> int:
    rounds = 200
    # The time is not linear in the rounds, so the first estimate misses.
    for _ in range(5):
        rounds = max(2, round(rounds * FRAME_MS / busy_ms([player, "0.5", str(rounds)])))
    return rounds


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} ms ({min(times):.2f} to {max(times):.2f})"


def compare(clscope: str, program: list[str], stats: Path) -> None:
    times: dict[str, list[float]] = {name: [] for name in ("alone", *CASES)}
    shown = {}
    for _ in range(RUNS):
        times["alone"].append(busy_ms(program))
        for name, options in CASES.items():
            times[name].append(busy_ms([*window(clscope, options, stats), *program]))
            shown[name] = json.loads(stats.read_text())["fps"]
    alone = statistics.median(times["alone"])
    print(f"player {' '.join(program[1:])}: alone it is busy for {spread(times['alone'])} a frame", flush=True)
    for name in CASES:
        share = f"{100 * (statistics.median(times[name]) - alone) / max(alone, FRAME_MS):+.1f}% of a frame"
        print(
            f"  {name}: {spread(times[name])}, {share}; the window shows {shown[name]:.0f} pictures a second",
            flush=True,
        )


def megabytes(process: int) -> float:
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(fields["VmRSS"].split()[0]) / 1024


def follow_memory(command: list[str], seconds: float) -> None:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as viewer:
        for sample in range(1, 11):
            time.sleep(seconds / 10)
            found = subprocess.run(["pgrep", "-P", str(viewer.pid), "player"], capture_output=True, check=True)
            sizes = (
                f"the window has {megabytes(viewer.pid):.0f} MB, and the program {megabytes(int(found.stdout)):.0f} MB"
            )
            print(f"after {sample * seconds / 10:.0f} s {sizes}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", help="the program to measure, in place of a fresh release build")
    parser.add_argument("--minutes", type=float, help="follow the memory for so long")
    arguments = parser.parse_args()
    clscope = str(arguments.clscope or build_clscope())
    with tempfile.TemporaryDirectory() as folder:
        player, stats = str(Path(folder) / "player"), Path(folder) / "stats.json"
        subprocess.run(["cc", "-O2", str(HERE / "player.c"), "-o", player, "-l:libOpenCL.so.1"], check=True)
        if arguments.minutes:
            seconds = 60 * arguments.minutes
            options = CASES["watched, and all launches changed"]
            follow_memory([*window(clscope, options, stats), player, str(seconds + 5), "2", "60"], seconds)
            return
        compare(clscope, [player, str(SECONDS), str(rounds_for_a_frame(player))], stats)
        compare(clscope, [player, str(SECONDS), "2", "60"], stats)


if __name__ == "__main__":
    main()
