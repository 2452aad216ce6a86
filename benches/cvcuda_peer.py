"""NVIDIA's CV-CUDA, on memory that CuPy owns. As with NPP, its Gaussian stands in for `separable`."""

from functools import partial
from typing import Any

import cupy
import cvcuda

from timing import Cases

CLAMPED = cvcuda.Border.REPLICATE
# Its Gaussian of sigma 50 would have 401 x 401 weights, and take most of a second.
SIGMAS = (2.5, 10)


def cases(width: int, height: int) -> Cases:
    def tensors(arrays: list[Any]) -> list[Any]:
        return [cvcuda.as_tensor(array, "HWC") for array in arrays]

    colours = [cupy.random.randint(0, 256, (height, width, 4)).astype(cupy.uint8) for _ in range(2)]
    floats = [cupy.random.random((height, width, 1), dtype=cupy.float32) for _ in range(2)]
    # Each pair is the result and the source, in the order in which the filters take them.
    colour_pair = tensors(colours)
    batch_pair = [cvcuda.as_images([array], cvcuda.Format.RGBA8) for array in colours]
    middle = cvcuda.as_tensor(cupy.full((1, 2), -1, cupy.int32), "NC")
    for side in (3, 5, 7, 9, 15):
        yield f"median {side} rgba8", partial(cvcuda.median_blur_into, *colour_pair, (side, side))
    for side in (3, 7, 15, 31):
        mask = cupy.random.random((side, side), dtype=cupy.float32) / side**2
        masks = cvcuda.as_images([mask], cvcuda.Format.F32)
        yield f"convolve {side} rgba8", partial(cvcuda.conv2d_into, *batch_pair, masks, middle, CLAMPED)
        sigmas = (side / 6, side / 6)
        yield f"separable {side} rgba8", partial(cvcuda.gaussian_into, *colour_pair, (side, side), sigmas, CLAMPED)
    yield "box 31 rgba8", partial(cvcuda.averageblur_into, *colour_pair, (31, 31), (-1, -1), CLAMPED)
    for sigma in SIGMAS:
        side = 2 * int(4 * sigma + 0.5) + 1
        blur = partial(cvcuda.gaussian_into, *tensors(floats), (side, side), (sigma, sigma), CLAMPED)
        yield f"gaussian {sigma} gray32f", blur
