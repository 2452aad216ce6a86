// @output gray
#include "pixel.h"

kernel void k(global const pixel *src, global out_pixel *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i].y;
}
