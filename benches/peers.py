"""Times NPP, OpenCV's OpenCL path and CuPy on noise that is already on the GPU, with borders that clamp."""

from collections.abc import Callable, Iterator
from functools import partial

import cupy
import cv2
import numpy as np
from cupyx.scipy import ndimage

import npp
from timing import Row, microseconds

Cases = Iterator[tuple[str, Callable[[], object]]]
SIGMAS = (2.5, 10, 50)


def opencv_cases(width: int, height: int) -> Cases:
    """OpenCV falls back to the CPU where it has no kernel, which is then what its users get."""
    if not cv2.ocl.Device.getDefault().type() & cv2.ocl.Device_TYPE_GPU:
        raise SystemExit("OpenCV finds no OpenCL GPU")
    random = np.random.default_rng(1)

    def noise(*shape: int) -> object:
        return cv2.UMat(random.integers(0, 256, (height, width, *shape), np.uint8))

    colour = noise(4)
    result = noise(4)
    grey = noise()
    floats, blurred = (cv2.UMat(random.random((height, width), np.float32)) for _ in range(2))
    clamped = {"borderType": cv2.BORDER_REPLICATE}
    for side in (3, 5, 7):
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


def cupy_cases(width: int, height: int) -> Cases:
    floats = cupy.random.random((height, width), dtype=cupy.float32)
    grey = (256 * floats).astype(cupy.uint8)
    yield "sat gray8", lambda: grey.cumsum(0, cupy.uint32).cumsum(1, cupy.uint32)
    for sigma in SIGMAS:
        yield f"gaussian {sigma} gray32f", partial(ndimage.gaussian_filter, floats, sigma, mode="nearest")
    for order in (3, 5):
        yield f"bspline {order} gray32f", partial(ndimage.spline_filter, floats, order, cupy.float32)


def rows(width: int, height: int) -> Iterator[Row]:
    cuda_wait = cupy.cuda.Device().synchronize
    peers = (
        ("npp", npp.cases, cuda_wait),
        ("cupy", cupy_cases, cuda_wait),
        ("opencv-opencl", opencv_cases, cv2.ocl.finish),
    )
    for peer, cases, wait in peers:
        for case, call in cases(width, height):
            yield Row(peer, case, f"{width}x{height}", microseconds(call, wait))


def versions() -> str:
    cuda = cupy.cuda.runtime.runtimeGetVersion()
    card = cupy.cuda.runtime.getDeviceProperties(0)["name"].decode()
    return f"{card}; CUDA {cuda // 1000}.{cuda % 1000 // 10}, CuPy {cupy.__version__}, OpenCV {cv2.__version__}"
