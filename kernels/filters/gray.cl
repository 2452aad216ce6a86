// Keeps only the brightness (BT.601 luma), and alpha if there is any.
// @output gray
#include "pixel.h"

kernel void gray(global const pixel *src, global out_pixel *dst, int width) {
    size_t i = get_global_id(1) * width + get_global_id(0);
    SAMPLE brightness = luma(src[i]);
#if OUT_LANES == 1
    dst[i] = brightness;
#else
    dst[i] = (out_pixel)(brightness, brightness, brightness, src[i].w);
#endif
}
