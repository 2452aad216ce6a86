#!/usr/bin/env python3
"""Times the debugger on frames of 1920x1080, beside NVIDIA's compute-sanitizer if that is installed.

A frame's time is the median distance between two of `check`'s reports, so it includes moving the frame to the worker.
A trace's is what `--pixel` adds to that. With --gpu it exits with 1 if a target is missed.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from timing import build_clscope

HERE = Path(__file__).resolve().parent
GALLERY = HERE.parent / "kernels" / "examples"
# Each with the milliseconds that a frame may take on an H200.
KERNELS = {
    HERE / "blur.cl": 16.0,
    GALLERY / "bilateral.cl": 33.0,
    GALLERY / "canny.cl": 20.6,
    GALLERY / "bloom.cl": 32.8,
    GALLERY / "optical_flow.cl": 122.8,
}
LONGEST_TRACE = 50.0
SANITIZER_LAUNCHES = {"racecheck": 2, "memcheck": 20}


def frame_milliseconds(clscope: str, kernel: Path, source: str, frames: int, more: list[str]) -> float:
    """The first frame compiles, and is left out."""
    words = ["check", source, "-f", str(kernel), "--frames", str(frames + 1), "--json", "--time-limit", "600", *more]
    with subprocess.Popen([clscope, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        times = [time.perf_counter() for _ in process.stdout]
        messages = process.stderr.read().decode()
    if process.returncode != 0:
        sys.exit(f"{kernel.name}: {messages}")
    return 1e3 * statistics.median(later - earlier for earlier, later in pairwise(times))


def print_sanitizer() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder) / "blur")
        subprocess.run(["nvcc", "-O3", "-arch=native", "-o", program, str(HERE / "blur.cu")], check=True)
        for tool, launches in SANITIZER_LAUNCHES.items():
            command = ["compute-sanitizer", "--tool", tool, program, str(launches)]
            lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
            milliseconds = next(float(line.split()[0]) for line in lines if "ms a launch" in line)
            print(f"| `blur.cu` under compute-sanitizer's {tool} | {milliseconds:.1f} | |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    parser.add_argument("--gpu", action="store_true", help="hold the times to a GPU's targets, and time traces too")
    parser.add_argument("--frames", type=int, default=30)
    parser.add_argument("--source", default="demo:size=1920x1080")
    arguments = parser.parse_args()
    clscope = str((arguments.clscope or build_clscope()).resolve())
    any_missed = False
    print("| Kernel | A frame, ms | A trace, ms |\n|---|--:|--:|")
    for kernel, longest in KERNELS.items():
        frame = frame_milliseconds(clscope, kernel, arguments.source, arguments.frames, [])
        row = f"{frame:.1f} |"
        if arguments.gpu:
            traced = frame_milliseconds(clscope, kernel, arguments.source, arguments.frames, ["--pixel", "300,200"])
            is_missed = frame > longest or traced - frame > LONGEST_TRACE
            any_missed |= is_missed
            row += f" {traced - frame:.1f}{' **missed**' if is_missed else ''}"
        print(f"| `{kernel.name}` | {row} |", flush=True)
    if shutil.which("compute-sanitizer") and shutil.which("nvcc"):
        print_sanitizer()
    return int(any_missed)


if __name__ == "__main__":
    sys.exit(main())
