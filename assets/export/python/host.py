"""A small OpenCL 1.2 host. Files are in the folder of this one."""

import math
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
import pyopencl as cl

FOLDER = Path(__file__).resolve().parent
ORIGIN = (0, 0, 0)
BYTE = np.dtype(np.uint8)

Memory = cl.Buffer | cl.Image
Value = np.generic | npt.NDArray[np.generic]
Argument = Memory | Value | bytes | cl.LocalMemory | cl.Sampler


def list_devices() -> list[cl.Device]:
    try:
        return [device for platform in cl.get_platforms() for device in platform.get_devices()]
    except cl.Error:
        return []


def choose_device() -> cl.Device:
    """The one that OPENCL_DEVICE names, by number or by part of its name; else the first GPU; else the first."""
    devices = list_devices()
    if not devices:
        raise SystemExit("no OpenCL device was found")
    wanted = os.environ.get("OPENCL_DEVICE")
    if not wanted:
        return next((device for device in devices if device.type & cl.device_type.GPU), devices[0])
    for number, device in enumerate(devices):
        if number == int(wanted) if wanted.isdecimal() else wanted in device.name:
            return device
    raise SystemExit("OPENCL_DEVICE names no device")


def region(image: cl.Image) -> tuple[int, int, int]:
    if image.type == cl.mem_object_type.IMAGE1D_ARRAY:
        return image.width, image.array_size, 1
    return image.width, max(image.height, 1), max(image.depth, image.array_size, 1)


def byte_count(memory: Memory) -> int:
    return math.prod(region(memory)) * memory.element_size if isinstance(memory, cl.Image) else memory.size


def is_one_dimensional(memory: Memory) -> bool:
    """enqueue_copy refuses such images, so they are mapped."""
    return memory.type in (cl.mem_object_type.IMAGE1D, cl.mem_object_type.IMAGE1D_ARRAY)


class Host:
    def __init__(self) -> None:
        self.device = choose_device()
        self.context = cl.Context([self.device])
        self.queue = cl.CommandQueue(self.context)

    def program(self, file: str, options: str) -> cl.Program:
        words = [options]
        # PoCL 7 declares the image functions only if this OpenCL C 3.0 macro is defined, also for version 1.2.
        if "Portable" in self.device.platform.name:
            words.append("-D__opencl_c_images=1")
        program = cl.Program(self.context, (FOLDER / file).read_text(encoding="utf-8"))
        try:
            program.build(words)
        except cl.Error as error:
            # Its text holds the build log.
            raise SystemExit(f"{file}: {error}") from None
        return program

    def sampler(self, is_normalized: bool, addressing: cl.addressing_mode, mode: cl.filter_mode) -> cl.Sampler:
        return cl.Sampler(self.context, is_normalized, addressing, mode)

    def buffer(self, size: int) -> cl.Buffer:
        """It holds zeros."""
        buffer = cl.Buffer(self.context, cl.mem_flags.READ_WRITE, size)
        self.clear(buffer)
        return buffer

    def image(
        self, kind: cl.mem_object_type, order: cl.channel_order, sample: cl.channel_type, extent: tuple[int, int, int]
    ) -> cl.Image:
        """It holds zeros. An array's layers are its last dimension."""
        description = cl.ImageDescriptor()
        description.image_type = kind
        description.shape = extent
        description.array_size = extent[1 if kind == cl.mem_object_type.IMAGE1D_ARRAY else 2]
        image = cl.Image(self.context, cl.mem_flags.READ_WRITE, cl.ImageFormat(order, sample), desc=description)
        self.clear(image)
        return image

    def mapped_rows(self, image: cl.Image, flags: cl.map_flags) -> Iterator[npt.NDArray[np.uint8]]:
        width, layers, _ = region(image)
        shape = (width * image.element_size,)
        for layer in range(layers):
            row: Any = cl.enqueue_map_image(self.queue, image, flags, (0, layer, 0), (width, 1, 1), shape, BYTE)[0]
            yield row
            row.base.release(self.queue)

    def write(self, memory: Memory, data: npt.NDArray[np.uint8]) -> None:
        if isinstance(memory, cl.Image) and is_one_dimensional(memory):
            for layer, row in enumerate(self.mapped_rows(memory, cl.map_flags.WRITE)):
                row[:] = data.reshape(-1, row.size)[layer]
        elif isinstance(memory, cl.Image):
            cl.enqueue_copy(self.queue, memory, data, origin=ORIGIN, region=region(memory))
        else:
            cl.enqueue_copy(self.queue, memory, data)

    def read(self, memory: Memory) -> npt.NDArray[np.uint8]:
        if isinstance(memory, cl.Image) and is_one_dimensional(memory):
            return np.concatenate([row.copy() for row in self.mapped_rows(memory, cl.map_flags.READ)])
        data = np.empty(byte_count(memory), np.uint8)
        if isinstance(memory, cl.Image):
            cl.enqueue_copy(self.queue, data, memory, origin=ORIGIN, region=region(memory))
        else:
            cl.enqueue_copy(self.queue, data, memory)
        return data

    def load(self, memory: Memory, file: str) -> None:
        """The file holds the memory's bytes and nothing else."""
        data = np.fromfile(FOLDER / file, np.uint8)
        if data.size != byte_count(memory):
            raise SystemExit(f"{file} has {data.size} bytes, and should have {byte_count(memory)}")
        self.write(memory, data)

    def clear(self, memory: Memory) -> None:
        self.write(memory, np.zeros(byte_count(memory), np.uint8))

    def copy(self, source: Memory, to: Memory) -> None:
        if is_one_dimensional(source) or is_one_dimensional(to):
            self.write(to, self.read(source))
            return
        images = [memory for memory in (source, to) if isinstance(memory, cl.Image)]
        place: dict[str, Any] = {}
        if len(images) == 2:
            place = {"src_origin": ORIGIN, "dest_origin": ORIGIN, "region": region(images[0])}
        elif images:
            place = {"offset": 0, "origin": ORIGIN, "region": region(images[0])}
        cl.enqueue_copy(self.queue, to, source, **place)

    def is_zero(self, memory: Memory) -> bool:
        return not self.read(memory).any()

    def launch(
        self,
        kernel: cl.Kernel,
        arguments: Sequence[Argument],
        size: tuple[int, ...],
        group: tuple[int, ...] | None = None,
        offset: tuple[int, ...] | None = None,
    ) -> None:
        """The size is rounded up to whole work-groups. Without a group, the driver chooses one."""
        for index, argument in enumerate(arguments):
            kernel.set_arg(index, argument)  # type: ignore[arg-type]  # pyopencl's annotation leaves some kinds out
        if group:
            size = tuple(ceil_div(side, step) * step for side, step in zip(size, group, strict=True))
        cl.enqueue_nd_range_kernel(self.queue, kernel, size, group, offset)

    def save(self, memory: Memory, file: str, dtype: str, shape: Sequence[int], kept: int, lanes: int) -> None:
        """Writes the first `kept` of every `lanes` samples as a NumPy array."""
        size = math.prod(shape) // kept * lanes * np.dtype(dtype).itemsize
        samples = self.read(memory)[:size].view(dtype).reshape(-1, lanes)[:, :kept]
        # np.save spaces its header differently, and the file should compare equal to clscope's.
        sides = "".join(f"{side}, " for side in shape)
        text = f"{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({sides}), }}"
        (FOLDER / file).write_bytes(b"\x93NUMPY\x01\x00\x76\x00" + f"{text:117}\n".encode() + samples.tobytes())


def pack(size: int, members: Sequence[tuple[int, Value]]) -> bytes:
    """A struct, from the offset and the value of each member."""
    packed = bytearray(size)
    for offset, value in members:
        packed[offset : offset + value.nbytes] = value.tobytes()
    return bytes(packed)


def c_div(a: int, b: int) -> int:
    """Rounds towards zero, as C does."""
    return ceil_div(a, b) if (a < 0) != (b < 0) else a // b


def c_rem(a: int, b: int) -> int:
    return a - b * c_div(a, b)


def c_round(x: float) -> float:
    """Rounds halves away from zero, as C does."""
    fraction, whole = math.modf(x)
    return whole + math.copysign(abs(fraction) >= 0.5, x)


def ceil_div(a: int, b: int) -> int:
    return -(-a // b)
