// A moving crop of a picture, enlarged with Catmull-Rom's cubic.
#include "common.h"

INLINE float4 cubic_weights(float t) {
    return 0.5f * (float4)(((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t);
}

// view: the picture's position under the first pixel, then the distance between pixels there.
kernel void demo(global const uchar4 *restrict picture, int2 picture_size, float4 view, global uchar4 *restrict dst, int2 size) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (at.x >= size.x || at.y >= size.y) return;
    float2 position = view.xy + convert_float2(at) * view.z;
    // Positions are above -1, so this rounds down.
    int2 cell = convert_int2(position + 1) - 1;
    float4 across = cubic_weights(position.x - cell.x), down = cubic_weights(position.y - cell.y);
    int4 x = clamp(cell.x + (int4)(-1, 0, 1, 2), (int4)0, (int4)(picture_size.x - 1));
    int4 y = clamp(cell.y + (int4)(-1, 0, 1, 2), (int4)0, (int4)(picture_size.y - 1)) * picture_size.x;
#define AT(index) convert_float4(picture[index])
#define ROW(start) (across.s0 * AT(start + x.s0) + across.s1 * AT(start + x.s1) + across.s2 * AT(start + x.s2) + across.s3 * AT(start + x.s3))
    float4 sum = down.s0 * ROW(y.s0) + down.s1 * ROW(y.s1) + down.s2 * ROW(y.s2) + down.s3 * ROW(y.s3);
    dst[at.y * size.x + at.x] = convert_uchar4(clamp(convert_int4(sum + 0.5f), (int4)0, (int4)255));
}
