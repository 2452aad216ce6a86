// @replaces zoom zoom.cl
// Samples a B-spline of degree ORDER at the pixels of a scaled and turned grid. Degree 0 is the nearest pixel and 1 is
// bilinear; for 3 and 5 the source holds the spline's coefficients.
#include "border.h"

// The frame with `margin` more pixels on each side.
kernel void pad(global const pixel *restrict src, global pixel *restrict dst, int2 size, int margin) {
    int x = get_global_id(0), y = get_global_id(1), width = size.x + 2 * margin;
    if (x < width && y < size.y + 2 * margin) dst[y * width + x] = fetch(src, x - margin, y - margin, size);
}

// By the recurrence of de Boor, for the ORDER + 1 samples round a place that is `part` beyond the middle one.
INLINE void weigh(float part, float weights[ORDER + 1]) {
    weights[0] = 1;
    UNROLL for (int degree = 1; degree <= ORDER; degree++) {
        UNROLL for (int i = degree; i >= 0; i--) {
            float rising = i > 0 ? (part + (degree - i)) * weights[i - 1] : 0;
            float falling = i < degree ? ((i + 1) - part) * weights[i] : 0;
            weights[i] = (rising + falling) * (1.0f / degree);
        }
    }
}

// Places have 32 bits after the point, since a float could not tell a thousandth of a pixel at 16,384.
kernel void zoom(global const pixel *restrict src, int2 src_size, global out_pixel *restrict dst, int2 size,
                 long2 origin, long2 right, long2 down) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= size.x || y >= size.y) return;
    long2 place = origin + right * x + down * y;
    int2 first = convert_int2(place >> 32) - ORDER / 2;
#if ORDER == 0
    dst[y * size.x + x] = keep_opaque(fetch(src, first.x, first.y, src_size));
#else
    float across[ORDER + 1], along[ORDER + 1];
    weigh((uint)place.x * 0x1p-32f, across);
    weigh((uint)place.y * 0x1p-32f, along);
    value sum = 0;
    UNROLL for (int j = 0; j <= ORDER; j++) {
        value row = 0;
        UNROLL for (int i = 0; i <= ORDER; i++) row += across[i] * to_value(fetch(src, first.x + i, first.y + j, src_size));
        sum += along[j] * row;
    }
    dst[y * size.x + x] = to_pixel(sum * (OUT_WHITE / WHITE));
#endif
}
