// Copies chosen pixels of a frame, so that only they cross the bus.
#include "pixel.h"

kernel void gather(global const pixel *restrict src, global const int *restrict indices, global pixel *restrict dst, int count) {
    int i = get_global_id(0);
    if (i < count) dst[i] = src[indices[i]];
}
