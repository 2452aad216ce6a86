#!/usr/bin/env python3
"""Times clscope on the CPU's OpenCL device beside OpenCV on the same cores, at 1920x1080, and prints a table.

It needs OpenCV 4 for Python. It exits with 1 if a case takes more than 1.5 times as long as OpenCV's.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import cv2
import numpy as np

import opencv_peer
from timing import ROOT, Cases, build_clscope, microseconds, printed_rows

WIDTH = 1920
HEIGHT = 1080
TARGET = 1.5


def cases() -> Cases:
    yield from sorted(
        opencv_peer.cases(WIDTH, HEIGHT, lambda array: array, (3, 5, 7, 9, 15)), key=lambda case: case[0].split()[0]
    )
    portrait = cv2.cvtColor(cv2.imread(str(ROOT / "assets/astronaut.png")), cv2.COLOR_BGR2GRAY)
    frame = np.tile(portrait, (HEIGHT // 512 + 1, WIDTH // 512 + 1))[:HEIGHT, :WIDTH].copy()
    detector = cv2.CascadeClassifier(str(ROOT / "assets/cascades/haarcascade_frontalface_default.xml"))
    yield "cascade", partial(detector.detectMultiScale, frame, 1.1, 3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    clscope = parser.parse_args().clscope or build_clscope()
    cv2.ocl.setUseOpenCL(False)
    print(f"OpenCV {cv2.__version__}, with {cv2.getNumThreads()} threads\n")
    print("| Case | clscope, ms | OpenCV, ms | Ratio |\n|---|--:|--:|--:|")
    worst = 0.0
    for case, call in cases():
        rows = printed_rows([clscope, "bench", "--device", "cpu", "--size", f"{WIDTH}x{HEIGHT}", case])
        ours = next(row.microseconds for row in rows if row.case == case)
        theirs = microseconds(call, lambda: None)
        worst = max(worst, ours / theirs)
        missed = " **missed**" if ours > TARGET * theirs else ""
        print(f"| {case} | {ours / 1000:.2f} | {theirs / 1000:.2f} | {ours / theirs:.2f}{missed} |", flush=True)
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
