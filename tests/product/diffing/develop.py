"""Runs the kernels of develop.cl on a made-up mosaic. The arguments are the file, and any build options."""

import sys
from pathlib import Path

import numpy as np
import pyopencl as cl

WIDTH, HEIGHT = 48, 32
context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
program = cl.Program(context, Path(sys.argv[1]).read_text()).build(sys.argv[2:], cache_dir=False)
flags = cl.mem_flags

rows, columns = np.mgrid[:HEIGHT, :WIDTH]
samples = (600 + 40 * columns + (rows * 7919 + columns * 104729) % 997).astype(np.uint16)
raw = cl.Buffer(context, flags.COPY_HOST_PTR, hostbuf=samples)
floats = cl.ImageFormat(cl.channel_order.R, cl.channel_type.FLOAT)
mosaic = cl.create_image(context, flags.READ_WRITE, floats, shape=(WIDTH, HEIGHT))
rgb, means, result = (
    cl.Buffer(context, flags.COPY_HOST_PTR, hostbuf=np.zeros(count, np.float32))
    for count in (3 * samples.size, HEIGHT, 4 * samples.size)
)
width, size = np.int32(WIDTH), (WIDTH, HEIGHT)
levels = np.array([512, 4095, 0, 0, 2.1, 1, 1.6, 0], np.float32)

program.scale(queue, size, (16, 8), raw, mosaic, width, levels)
program.demosaic(queue, size, (16, 8), mosaic, rgb, width)
program.row_means(queue, (16 * HEIGHT,), (16,), rgb, means, cl.LocalMemory(4 * 16), width)
program.tone(queue, size, (16, 8), rgb, means, result, width)
queue.finish()
