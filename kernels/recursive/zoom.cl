// Samples a B-spline of degree ORDER at the pixels of a scaled and rotated grid. Degree 0 is the nearest pixel and 1 is
// bilinear; for 3 and 5 the source holds the spline's coefficients.
#include "border.h"

// De Boor's recurrence: the weights of the ORDER + 1 samples around a position `fraction` beyond the middle one.
INLINE void weigh(float fraction, float weights[ORDER + 1]) {
    weights[0] = 1;
    UNROLL for (int degree = 1; degree <= ORDER; degree++) {
        UNROLL for (int i = degree; i >= 0; i--) {
            float rising = i > 0 ? (fraction + (degree - i)) * weights[i - 1] : 0;
            float falling = i < degree ? ((i + 1) - fraction) * weights[i] : 0;
            weights[i] = (rising + falling) * (1.0f / degree);
        }
    }
}

// Positions are 32.32 fixed point, since a float cannot resolve a thousandth of a pixel at 16,384.
kernel void zoom(global const pixel *restrict src, int2 src_size, global out_pixel *restrict dst, int2 size,
                 long2 origin, long2 right, long2 down) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= size.x || y >= size.y) return;
    long2 position = origin + right * x + down * y;
    int2 first = convert_int2(position >> 32) - ORDER / 2;
#if ORDER == 0
    dst[y * size.x + x] = keep_opaque(fetch(src, first.x, first.y, src_size));
#else
    float across[ORDER + 1], along[ORDER + 1];
    weigh((uint)position.x * 0x1p-32f, across);
    weigh((uint)position.y * 0x1p-32f, along);
    value sum = 0;
#define SUM_TAPS(TAP)                                                                   \
    UNROLL for (int j = 0; j <= ORDER; j++) {                                           \
        value row = 0;                                                                  \
        UNROLL for (int i = 0; i <= ORDER; i++) row += across[i] * to_value(TAP(i, j)); \
        sum += along[j] * row;                                                          \
    }
#define INSIDE(i, j) (src + (uint)((first.y + j) * src_size.x + first.x))[i]
#define ANYWHERE(i, j) fetch(src, first.x + i, first.y + j, src_size)
    if (first.x >= 0 && first.y >= 0 && first.x + ORDER < src_size.x && first.y + ORDER < src_size.y) {
        SUM_TAPS(INSIDE)
    } else {
        SUM_TAPS(ANYWHERE)
    }
    dst[y * size.x + x] = to_pixel(sum * (OUT_WHITE / WHITE));
#endif
}

#if UPRIGHT_ROWS > 1
// The zoom with no rotation. A work-item goes down UPRIGHT_ROWS pixels, which share the source rows' weighted sums.
kernel void zoom_upright(global const pixel *restrict src, int2 src_size, global out_pixel *restrict dst, int2 size,
                         long2 origin, long2 right, long2 down) {
    int x = get_global_id(0), top = get_global_id(1) * UPRIGHT_ROWS;
    if (x >= size.x) return;
    long2 position = origin + right * x + down * top;
    int left = (int)(position.x >> 32) - ORDER / 2, next_row = INT_MIN;
    float across[ORDER + 1], along[ORDER + 1];
    weigh((uint)position.x * 0x1p-32f, across);
    value rows[ORDER + 1];
    UNROLL for (int j = 0; j <= ORDER; j++) rows[j] = 0;
    for (int y = top; y < min(top + UPRIGHT_ROWS, size.y); y++, position.y += down.y) {
        int first_row = (int)(position.y >> 32) - ORDER / 2;
        for (next_row = max(next_row, first_row); next_row <= first_row + ORDER; next_row++) {
            UNROLL for (int j = 0; j < ORDER; j++) rows[j] = rows[j + 1];
            rows[ORDER] = 0;
            UNROLL for (int i = 0; i <= ORDER; i++) rows[ORDER] += across[i] * to_value(fetch(src, left + i, next_row, src_size));
        }
        weigh((uint)position.y * 0x1p-32f, along);
        value sum = 0;
        UNROLL for (int j = 0; j <= ORDER; j++) sum += along[j] * rows[j];
        dst[y * size.x + x] = to_pixel(sum * (OUT_WHITE / WHITE));
    }
}
#endif
