#!/usr/bin/env python3
"""Times whole jobs from file to file at 1920x1080, beside FFmpeg doing the same, and prints a table.

The files are on a memory disk if there is one. It exits with 1 if a job takes more than 1.2 times FFmpeg's time.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import MEMORY_DISK, build_clscope

TARGET = 1.2
RUNS = 3
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
X264 = "-c:v libx264 -crf 17 -preset veryfast -bf 0"
# The input, the output, and FFmpeg's options for the same result.
JOBS = [
    ("in.y4m", "out.y4m", "-vf format=rgba,negate,format=yuv444p"),
    ("in.y4m", "out%04d.png", "-vf format=rgba,negate,format=rgb24 -compression_level 1"),
    ("in.mp4", "out.mp4", f"-vf format=rgba,negate,format=yuv420p {X264}"),
    ("in.mp4", "out.mp4", X264),
]


def seconds(command: list[str], folder: Path) -> float:
    """The median from start to exit, after a run that fills the caches."""

    def once() -> float:
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, stdin=subprocess.DEVNULL)
        took = time.perf_counter() - began
        for output in folder.glob("out*"):
            output.unlink()
        return took

    once()
    return statistics.median(once() for _ in range(RUNS))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--folder", type=Path, default=MEMORY_DISK)
    arguments = parser.parse_args()
    clscope = str((arguments.clscope or build_clscope()).resolve())
    worst = 0.0
    with tempfile.TemporaryDirectory(dir=arguments.folder) as name:
        folder = Path(name)
        for source in ("in.y4m", "in.mp4"):
            demo = ["demo:size=1920x1080", "--frames", str(arguments.frames), "--chroma", "420"]
            subprocess.run([clscope, "render", *demo, "-o", source], cwd=folder, check=True)
        print("| Job | clscope, frames a second | FFmpeg | Ratio of times |\n|---|--:|--:|--:|")
        for source, output, options in JOBS:
            chain = ["-f", "invert"] if "negate" in options else []
            ours = seconds([clscope, "render", source, *chain, "-o", output], folder)
            theirs = seconds([*FFMPEG, "-i", source, *options.split(), output], folder)
            worst = max(worst, ours / theirs)
            job = " ".join(["render", source, *chain, "-o", output])
            rates = f"{arguments.frames / ours:.0f} | {arguments.frames / theirs:.0f}"
            missed = " **missed**" if ours > TARGET * theirs else ""
            print(f"| `{job}` | {rates} | {ours / theirs:.2f}{missed} |", flush=True)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
