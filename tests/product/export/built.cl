// All that goes into a build: includes, defines, options, WATCH and printf.
// @define STEPS 2 | 4 | 8 = 2
// @param tint colour = #ff8040
#include "pixel.h"
#include "level.h"

kernel void tinted(global const pixel *src, global pixel *dst, int width, float3 tint, float time, int frame) {
    int i = get_global_id(1) * width + get_global_id(0);
    value v = WATCH(to_value(src[i]));
    printf("%d\n", i);
    v.xyz = tint * v.xyz / STEPS + LEVEL + OFFSET + sizeof(LABEL) + 100 * time + frame + __OPENCL_C_VERSION__ / 10;
    dst[i] = to_pixel(v + get_global_id(0) % 2);
}
