#!/usr/bin/env python3
"""Times clscope and its peers on one NVIDIA card, and writes results.csv, table.md and chart.svg.

It needs the CUDA toolkit, CV-CUDA, CuPy and OpenCV for Python, and a C++ compiler with OpenCV 4's objdetect.
It exits with 1 if a target is missed.
"""

import argparse
import csv
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

import peers
import report
from timing import ROOT, Row, build_clscope, printed_rows

FILTERS = ("median", "convolve", "separable", "box", "sat", "gaussian", "bspline", "zoom", "unsharp")
DETECTOR_SIZES = ((640, 480), (1920, 1080), (3840, 2160))


def detector_rows(clscope: Path, timer: Path) -> list[Row]:
    portrait = cv2.cvtColor(cv2.imread(str(ROOT / "assets/astronaut.png")), cv2.COLOR_BGR2GRAY)
    model = ROOT / "assets/cascades/haarcascade_frontalface_default.xml"
    rows = []
    for width, height in DETECTOR_SIZES:
        frame = np.tile(portrait, (height // 512 + 1, width // 512 + 1))[:height, :width]
        rows += printed_rows([timer, model, str(width), str(height)], frame.tobytes())
        ours = printed_rows([clscope, "bench", "cascade", "--size", f"{width}x{height}"])
        rows += [row for row in ours if row.case == "cascade"]
    return rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "target/comparison", help="where the files go")
    parser.add_argument("--clscope", type=Path, help="a built clscope [default: build it]")
    parser.add_argument("--cascade", type=Path, help="a built cascade.cpp [default: build it]")
    arguments = parser.parse_args()
    out = arguments.out
    clscope = arguments.clscope or build_clscope()
    timer = arguments.cascade
    out.mkdir(parents=True, exist_ok=True)
    if not timer:
        timer = out.resolve() / "cascade"
        opencv = ("-I/usr/include/opencv4", "-lopencv_objdetect", "-lopencv_core")
        subprocess.run(["c++", "-O2", ROOT / "benches/cascade.cpp", *opencv, "-o", timer], check=True)

    rows = printed_rows([clscope, "bench", "--size", "3840x2160", *FILTERS, "-f", ROOT / "benches/image_copy.cl"])
    rows += [*peers.rows(3840, 2160), *detector_rows(clscope, timer)]
    with (out / "results.csv").open("w", newline="") as file:
        body = [(row.peer, row.case.removeprefix(f"{ROOT}/"), row.size, f"{row.microseconds:.1f}") for row in rows]
        csv.writer(file, lineterminator="\n").writerows([("peer", "case", "size", "microseconds"), *body])
    found = report.results(rows)
    (out / "table.md").write_text(report.table(found))
    (out / "chart.svg").write_text(report.chart(found))
    print(peers.versions(), report.table(found), sep="\n\n")
    return int(any(result.ratio < result.target for result in found))


if __name__ == "__main__":
    sys.exit(main())
