"""Times NPP, CV-CUDA, OpenCV's OpenCL path and CuPy on noise that is already on the GPU, with borders that clamp."""

from collections.abc import Iterator
from functools import partial

import cupy
import cv2
import cvcuda
from cupyx.scipy import ndimage

import cvcuda_peer
import npp
import opencv_peer
from timing import SIGMAS, Cases, Row, microseconds


def opencv_cases(width: int, height: int) -> Cases:
    """OpenCV falls back to the CPU where it has no kernel, which is then what its users get."""
    if not cv2.ocl.Device.getDefault().type() & cv2.ocl.Device_TYPE_GPU:
        raise SystemExit("OpenCV finds no OpenCL GPU")
    return opencv_peer.cases(width, height, cv2.UMat, (3, 5, 7))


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
        ("cvcuda", cvcuda_peer.cases, cuda_wait),
        ("cupy", cupy_cases, cuda_wait),
        ("opencv-opencl", opencv_cases, cv2.ocl.finish),
    )
    for peer, cases, wait in peers:
        for case, call in cases(width, height):
            yield Row(peer, case, f"{width}x{height}", microseconds(call, wait))


def versions() -> str:
    cuda = cupy.cuda.runtime.runtimeGetVersion()
    card = cupy.cuda.runtime.getDeviceProperties(0)["name"].decode()
    libraries = f"CV-CUDA {cvcuda.__version__}, CuPy {cupy.__version__}, OpenCV {cv2.__version__}"
    return f"{card}; CUDA {cuda // 1000}.{cuda % 1000 // 10}, {libraries}"
