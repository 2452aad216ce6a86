"""NVIDIA's NPP, called through ctypes on memory that CuPy owns."""

import ctypes
import ctypes.util
import os
from collections.abc import Callable, Iterator
from typing import Any

import cupy

REPLICATE = 2
# NPP's median has no border handling, so it reads from a frame with this much padding around it.
MARGIN = 32


class Pair(ctypes.Structure):
    """NppiSize or NppiPoint."""

    _fields_ = (("x", ctypes.c_int), ("y", ctypes.c_int))


class StreamContext(ctypes.Structure):
    _fields_ = (
        ("stream", ctypes.c_void_p),
        ("device", ctypes.c_int),
        ("multiprocessors", ctypes.c_int),
        ("threads_per_multiprocessor", ctypes.c_int),
        ("threads_per_block", ctypes.c_int),
        ("shared_bytes_per_block", ctypes.c_size_t),
        ("major", ctypes.c_int),
        ("minor", ctypes.c_int),
        ("stream_flags", ctypes.c_uint),
        ("reserved", ctypes.c_int),
    )


def library(name: str) -> ctypes.CDLL:
    toolkit = os.environ.get("CUDA_PATH", "/usr/local/cuda")
    return ctypes.CDLL(ctypes.util.find_library(name) or f"{toolkit}/lib64/lib{name}.so")


def cases(width: int, height: int) -> Iterator[tuple[str, Callable[[], object]]]:
    card = cupy.cuda.runtime.getDeviceProperties(0)
    facts = ("multiProcessorCount", "maxThreadsPerMultiProcessor", "maxThreadsPerBlock", "sharedMemPerBlock")
    context = StreamContext(None, 0, *(card[fact] for fact in (*facts, "major", "minor")), 0, 0)
    filters = library("nppif")
    statistics = library("nppist")

    def bound(function: Any, *arguments: object) -> Callable[[], object]:
        plain = [ctypes.c_void_p(a.data.ptr) if isinstance(a, cupy.ndarray) else a for a in arguments]

        def call() -> object:
            if (status := function(*plain, context)) < 0:
                raise RuntimeError(f"{function.__name__} gave {status}")
            return arguments  # which keeps the arrays alive

        return call

    padded = cupy.random.randint(0, 256, (height + 2 * MARGIN, width + 2 * MARGIN, 4)).astype(cupy.uint8)
    result = cupy.empty_like(padded)
    source = (padded[MARGIN:, MARGIN:], padded.strides[0])
    target = (result, 4 * width)
    size = Pair(width, height)
    weights = cupy.random.random(31 * 31, dtype=cupy.float32) / 480
    bordered = (*source, size, Pair(0, 0), *target, size)

    for side in (3, 5, 7, 9, 15):
        window = Pair(side, side)
        needed = ctypes.c_uint32()
        bound(filters.nppiFilterMedianGetBufferSize_8u_C4R_Ctx, size, window, ctypes.byref(needed))()
        rest = (size, window, Pair(side // 2, side // 2), cupy.empty(needed.value + 1, cupy.uint8))
        yield f"median {side} rgba8", bound(filters.nppiFilterMedian_8u_C4R_Ctx, *source, *target, *rest)
    for side in (3, 7, 15, 31):
        mask = (weights, Pair(side, side), Pair(side // 2, side // 2))
        yield f"convolve {side} rgba8", bound(filters.nppiFilterBorder32f_8u_C4R_Ctx, *bordered, *mask, REPLICATE)
        both_passes = filters.nppiFilterGaussAdvancedBorder_8u_C4R_Ctx
        yield f"separable {side} rgba8", bound(both_passes, *bordered, side, weights, REPLICATE)
    box = (Pair(31, 31), Pair(15, 15), REPLICATE)
    yield "box 31 rgba8", bound(filters.nppiFilterBoxBorder_8u_C4R_Ctx, *bordered, *box)
    yield "sat gray8", bound(statistics.nppiIntegral_8u32s_C1R_Ctx, *source, result, result.strides[0], size, 0)
