#include "border.h"

kernel void k(global const pixel *src, global pixel *dst, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    dst[y * width + x] = fetch(src, x - 2, y, (int2)(width, height));
}
