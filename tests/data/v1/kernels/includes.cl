#include "lib/step.h"
#include "lib/step.h"
#include <pixel.h>

kernel void k(global const pixel *src, global pixel *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + (pixel)step_size;
}
