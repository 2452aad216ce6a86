"""OpenCV's counterparts of the compared filters, on noise and with borders that clamp."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from timing import SIGMAS, Cases


def cases(width: int, height: int, place: Callable[[object], object], median_sides: tuple[int, ...]) -> Cases:
    """`place` puts an array where the filters are to run."""
    random = np.random.default_rng(1)

    def noise(*shape: int) -> object:
        return place(random.integers(0, 256, (height, width, *shape), np.uint8))

    colour = noise(4)
    result = noise(4)
    grey = noise()
    floats, blurred = (place(random.random((height, width), np.float32)) for _ in range(2))
    clamped = {"borderType": cv2.BORDER_REPLICATE}
    for side in median_sides:
        yield f"median {side} rgba8", partial(cv2.medianBlur, colour, side, result)
    for side in (3, 7, 15, 31):
        mask = random.random((side, side), np.float32) / side**2
        taps = side * mask[0]
        yield f"convolve {side} rgba8", partial(cv2.filter2D, colour, -1, mask, result, **clamped)
        yield f"separable {side} rgba8", partial(cv2.sepFilter2D, colour, -1, taps, taps, result, **clamped)
    yield "box 31 rgba8", partial(cv2.blur, colour, (31, 31), result, **clamped)
    yield "sat gray8", partial(cv2.integral, grey, cv2.integral(grey))
    for sigma in SIGMAS:
        yield f"gaussian {sigma} gray32f", partial(cv2.GaussianBlur, floats, (0, 0), sigma, blurred, **clamped)
