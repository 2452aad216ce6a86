# Launches whose results are not one picture from 0 to 1.
import numpy as np
import pyopencl as cl

SOURCE = """
#define AT get_global_id(1) * width + get_global_id(0)
kernel void copy(global const float *src, global float *dst, int width) { dst[AT] = src[AT]; }
kernel void count(global const float *src, global uint *bins, int width) { atomic_inc(bins + (src[AT] > 100)); }
kernel void split(global const float *src, global float *twice, global float *less, int width) {
    twice[AT] = 2 * src[AT], less[AT] = src[AT] - 1;
}
kernel void negative(global int *dst, int width) { dst[AT] = -2000000001 - (AT); }
kernel void large(global uint *dst, int width) { dst[AT] = 4000000001u + AT; }
"""
context = cl.create_some_context(False)
queue = cl.CommandQueue(context)
program = cl.Program(context, SOURCE).build()


def memory(array):
    return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array)


def launch(kernel, *arrays):
    buffers = [memory(array) for array in arrays]
    kernel(queue, (64, 48), None, *buffers, np.int32(64))
    queue.finish()


levels = np.tile(np.arange(64, dtype="f4") * 4, (48, 1))
hot = levels / 256
hot[0, 0], hot[5, 5] = 0.25, 20
zeros = np.zeros_like(levels)
copy = program.copy
launch(copy, hot, zeros)
launch(copy, levels, zeros)
launch(program.count, levels, np.zeros(2, "u4"))
launch(program.split, levels, zeros, zeros)
launch(program.negative, zeros)
launch(program.large, zeros)
