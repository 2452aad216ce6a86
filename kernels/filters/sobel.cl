// Shows edges: the length of each channel's gradient, by Sobel's 3x3 masks. Alpha stays as it is.
// @param gain 0 .. 4 = 1  Multiplies the result. At 0.25 a step from black to white is just white.
// @param BORDER clamp | reflect | zero = clamp  What lies beyond the edge of the frame.
#include "border.h"

kernel void sobel(global const pixel *src, global pixel *dst, int width, int height, float gain) {
    int x = get_global_id(0), y = get_global_id(1);
#define AT(dx, dy) to_value(fetch(src, x + dx, y + dy, (int2)(width, height)))
    value across = (AT(1, -1) - AT(-1, -1)) + 2 * (AT(1, 0) - AT(-1, 0)) + (AT(1, 1) - AT(-1, 1));
    value down = (AT(-1, 1) - AT(-1, -1)) + 2 * (AT(0, 1) - AT(0, -1)) + (AT(1, 1) - AT(1, -1));
    value edges = gain * sqrt(across * across + down * down);
#if LANES == 4
    edges.w = AT(0, 0).w;
#endif
    dst[y * width + x] = to_pixel(edges);
}
