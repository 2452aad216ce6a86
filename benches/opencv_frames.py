#!/usr/bin/env python3
"""A program for `programs.py`: OpenCV's own kernels find the edges and the motion in 500 frames of 1920x1080."""

import sys

import cv2
import numpy as np

FRAMES = 500


def main() -> None:
    if not cv2.ocl.useOpenCL():
        sys.exit("OpenCV has no device. For a CPU's driver, set OPENCV_OPENCL_DEVICE=:CPU:")
    scene = np.random.default_rng(1).integers(0, 256, (1080 + FRAMES, 1920, 3), np.uint8)
    previous = cv2.UMat(np.zeros((540, 960), np.uint8))
    total = 0
    for top in range(FRAMES):
        grey = cv2.cvtColor(cv2.UMat(scene[top : top + 1080]), cv2.COLOR_BGR2GRAY)
        small = cv2.pyrDown(cv2.GaussianBlur(grey, (5, 5), 0))
        edges = cv2.convertScaleAbs(cv2.Sobel(small, cv2.CV_16S, 1, 0))
        _, moved = cv2.threshold(cv2.absdiff(small, previous), 4, 255, cv2.THRESH_BINARY)
        total += int(cv2.bitwise_and(edges, moved).get()[::16].sum())
        previous = small
    print(total)


if __name__ == "__main__":
    main()
