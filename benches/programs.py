#!/usr/bin/env python3
"""Times whole programs alone and under `timeline`, `check` and `capture`, from start to exit, with their builds cached.

With no COMMAND it times `frames.c` on small and on large pictures, and what `timeline` adds to each of its commands.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import build_clscope

HERE = Path(__file__).resolve().parent
RUNS = 5
# Three launches and two transfers.
COMMANDS_A_FRAME = 5
MANY_FRAMES = 40_000


def seconds(command: list[str], capture: Path) -> tuple[float, bytes]:
    """The median of the runs after the first, and what the last printed."""
    times = []
    for _ in range(RUNS + 1):
        shutil.rmtree(capture, ignore_errors=True)
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True, check=False)
        times.append(time.perf_counter() - start)
        # `check` exits with 1 for a program's faults, and with 3 for what it could not check.
        if done.returncode not in ((0, 1, 3) if "check" in command else (0,)):
            sys.exit(f"{command}: {done.stderr.decode()}")
    return statistics.median(times[1:]), done.stdout


def compare(clscope: str, program: list[str], capture: Path, tools: list[str]) -> dict[str, float]:
    """Prints a line, and gives the seconds that each tool adds."""
    alone, expected = seconds(program, capture)
    words = [f"{' '.join(Path(word).name for word in program)}: {alone:.3f} s alone"]
    added = {}
    for tool in tools:
        options = ["-o", str(capture)] if tool == "capture" else []
        took, printed = seconds([clscope, tool, *options, "--", *program], capture)
        added[tool] = took - alone
        words.append(f"{took / alone:.2f} times under {tool}" + ("" if printed == expected else " WITH OTHER OUTPUT"))
    if capture.exists():
        words.append(f"into {sum(file.stat().st_size for file in capture.rglob('*') if file.is_file()) / 2**20:.1f} MB")
    print(", ".join(words), flush=True)
    return added


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", help="the program to time, in place of a fresh release build")
    parser.add_argument("command", nargs="*", metavar="COMMAND", help="any OpenCL program, after --")
    arguments = parser.parse_args()
    clscope = str(arguments.clscope or build_clscope())
    with tempfile.TemporaryDirectory() as folder:
        capture, frames = Path(folder) / "capture", str(Path(folder) / "frames")
        if arguments.command:
            compare(clscope, arguments.command, capture, ["timeline", "check", "capture"])
            return
        subprocess.run(
            ["cc", "-O2", "-g", str(HERE / "frames.c"), "-o", frames, "-l:libOpenCL.so.1", "-lm"], check=True
        )
        compare(clscope, [frames, "1000", "16"], capture, ["timeline", "check", "capture"])
        for side in ("512", "1024"):
            compare(clscope, [frames, "1000", side], capture, ["timeline", "check"])
        added = compare(clscope, [frames, str(MANY_FRAMES), "16"], capture, ["timeline"])["timeline"]
        print(f"timeline adds {1e6 * added / MANY_FRAMES / COMMANDS_A_FRAME:.2f} µs to each command")


if __name__ == "__main__":
    main()
