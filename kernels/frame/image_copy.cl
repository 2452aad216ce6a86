// Between frames of four 8-bit channels and images of CL_UNORM_INT8. A work-item takes ROWS pixels of a column, and
// loads them all before it stores any. An alpha below `least_alpha` is raised to it.
#include "common.h"

#define AT ((int2)(get_global_id(0), (get_group_id(1) * ROWS + i) * GROUP_HEIGHT + get_local_id(1)))
#define EACH_PIXEL UNROLL for (int i = 0; i < ROWS; i++) if (AT.x < size.x && AT.y < size.y)

INLINE float4 read_pixel(read_only image2d_t image, int2 at, float least_alpha) {
    float4 v = read_imagef(image, at);
    return (float4)(v.xyz, fmax(v.w, least_alpha));
}

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void to_image(global const uchar4 *restrict src, write_only image2d_t dst, int2 size) {
    uchar4 pixels[ROWS];
    EACH_PIXEL pixels[i] = src[AT.y * size.x + AT.x];
    EACH_PIXEL write_imagef(dst, AT, convert_float4(pixels[i]) * (1 / 255.0f));
}

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void from_image(read_only image2d_t src, global uchar4 *restrict dst, int2 size, float least_alpha) {
    float4 pixels[ROWS];
    EACH_PIXEL pixels[i] = read_pixel(src, AT, least_alpha);
    // Adding 2^23 leaves the nearest integer in the low bits.
    EACH_PIXEL dst[AT.y * size.x + AT.x] = convert_uchar4(as_uint4(pixels[i] * 255 + 0x1p23f));
}

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void between_images(read_only image2d_t src, write_only image2d_t dst, int2 size, float least_alpha) {
    float4 pixels[ROWS];
    EACH_PIXEL pixels[i] = read_pixel(src, AT, least_alpha);
    EACH_PIXEL write_imagef(dst, AT, pixels[i]);
}

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void clear_image(write_only image2d_t dst, int2 size) {
    EACH_PIXEL write_imagef(dst, AT, (float4)0);
}
