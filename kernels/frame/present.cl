// Writes a frame into a GL texture. The driver may store that as BGRA; write_imagef handles the channel order.
#include "pixel.h"

kernel void present(global const pixel *restrict src, write_only image2d_t dst, int2 size) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (at.x >= size.x || at.y >= size.y) return;
    value v = to_value(src[at.y * size.x + at.x]) * (1 / WHITE);
#if LANES == 1
    write_imagef(dst, at, (float4)(v, v, v, 1));
#else
    write_imagef(dst, at, (float4)(v.xyz, OPAQUE ? 1 : v.w));
#endif
}
