#!/usr/bin/env python3
"""Times whole jobs from file to file at 1920x1080, beside FFmpeg doing the same, and prints a table.

The files are on a memory disk if there is one. It exits with 1 if a target is missed.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from timing import MEMORY_DISK, build_clscope

MOST_RATIO = 1.2
RUNS = 3
LONG_SECONDS = 8
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
X264 = "-c:v libx264 -crf 17 -preset veryfast -bf 0"


@dataclass(frozen=True)
class Job:
    source: str
    chain: str
    output: str
    ffmpeg_options: str
    # In frames a second. Without one, the target is MOST_RATIO times FFmpeg's time.
    least_rate: float | None = None


CPU_JOBS = [
    Job("in.y4m", "-f invert", "out.y4m", "-vf format=rgba,negate,format=yuv444p"),
    Job("in.y4m", "-f invert", "out%04d.png", "-vf format=rgba,negate,format=rgb24 -compression_level 1"),
    Job("in.mp4", "-f invert", "out.mp4", f"-vf format=rgba,negate,format=yuv420p {X264}"),
    Job("in.mp4", "", "out.mp4", X264),
]
# Mode 4 of removegrain is FFmpeg's fastest median of 3 x 3.
GPU_JOBS = [
    Job("in.y4m", "-f median", "out.y4m", "-vf format=gbrp,removegrain=4,format=yuv444p", 400),
    Job("in.y4m", "-f median", "out%04d.png", "-vf format=gbrp,removegrain=4,format=rgb24 -compression_level 1", 200),
]


def seconds(command: list[str], folder: Path) -> float:
    """The median from start to exit, after a run that fills the caches. A long job is run only once."""

    def once() -> float:
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, stdin=subprocess.DEVNULL)
        took = time.perf_counter() - began
        for output in folder.glob("out*"):
            output.unlink()
        return took

    first = once()
    return first if first > LONG_SECONDS else statistics.median(once() for _ in range(RUNS))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    parser.add_argument("--gpu", action="store_true", help="the jobs and targets for a GPU, instead of a CPU's")
    parser.add_argument("--frames", type=int, default=300)
    parser.add_argument("--folder", type=Path, default=MEMORY_DISK)
    arguments = parser.parse_args()
    clscope = str((arguments.clscope or build_clscope()).resolve())
    any_missed = False
    with tempfile.TemporaryDirectory(dir=arguments.folder) as name:
        folder = Path(name)
        for source in ("in.y4m", "in.mp4"):
            demo = ["demo:size=1920x1080", "--frames", str(arguments.frames), "--chroma", "420"]
            subprocess.run([clscope, "render", *demo, "-o", source], cwd=folder, check=True)
        print("| Job | clscope, frames a second | FFmpeg | Ratio of times |\n|---|--:|--:|--:|")
        for job in GPU_JOBS if arguments.gpu else CPU_JOBS:
            words = ["render", job.source, *job.chain.split(), "-o", job.output]
            ours = seconds([clscope, *words], folder)
            theirs = seconds([*FFMPEG, "-i", job.source, *job.ffmpeg_options.split(), job.output], folder)
            is_missed = ours > (arguments.frames / job.least_rate if job.least_rate else MOST_RATIO * theirs)
            any_missed |= is_missed
            rates = f"{arguments.frames / ours:.0f} | {arguments.frames / theirs:.0f}"
            missed = " **missed**" if is_missed else ""
            print(f"| `{' '.join(words)}` | {rates} | {ours / theirs:.2f}{missed} |", flush=True)
    return int(any_missed)


if __name__ == "__main__":
    sys.exit(main())
