// Copies a rectangle of the frame.
#include "pixel.h"

kernel void crop(global const pixel *restrict src, global pixel *restrict dst, int src_width, int2 corner, int2 size) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (at.x < size.x && at.y < size.y) dst[at.y * size.x + at.x] = src[(corner.y + at.y) * src_width + corner.x + at.x];
}
