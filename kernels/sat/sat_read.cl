// Kernels that read a summed-area table: its values as floats, box means, and a threshold on those.
#include "border.h"
#include "sum.h"

// The sum of the first `end` values of a border-extended line, as two inclusive sums: their indices and multipliers.
INLINE int4 prefix_terms(int end, int count) {
#if BORDER == BORDER_REFLECT
    int period = 2 * count, rest = (end % period + period) % period, periods = (end - rest) / period;
    return rest <= count ? (int4)(rest - 1, count - 1, 1, 2 * periods) : (int4)(period - rest - 1, count - 1, -1, 2 * periods + 2);
#elif BORDER == BORDER_CLAMP
    if (end < 0) return (int4)(0, 0, end, 0);
    return end <= count ? (int4)(end - 1, 0, 1, 0) : (int4)(count - 1, count - 2, end - count + 1, count - end);
#else
    return (int4)(clamp(end, 0, count) - 1, 0, 1, 0);
#endif
}

INLINE sum multiple(global const sum *table, int width, int x, int y, int times) {
    return times == 0 || x < 0 || y < 0 ? 0 : table[y * width + x] * (SUM)times;
}

INLINE sum corner_sum(global const sum *table, int width, int4 x, int4 y) {
    return multiple(table, width, x.s0, y.s0, x.s2 * y.s2) + multiple(table, width, x.s1, y.s0, x.s3 * y.s2) +
           multiple(table, width, x.s0, y.s1, x.s2 * y.s3) + multiple(table, width, x.s1, y.s1, x.s3 * y.s3);
}

INLINE sum box_sum(global const sum *restrict table, int2 size, int2 at, int radius) {
    int2 low = at - radius - 1, high = at + radius;
    if (low.x >= 0 && low.y >= 0 && high.x < size.x && high.y < size.y) {
        return table[high.y * size.x + high.x] - table[high.y * size.x + low.x] - table[low.y * size.x + high.x] + table[low.y * size.x + low.x];
    }
    int4 left = prefix_terms(low.x + 1, size.x), right = prefix_terms(high.x + 1, size.x);
    int4 top = prefix_terms(low.y + 1, size.y), bottom = prefix_terms(high.y + 1, size.y);
    return corner_sum(table, size.x, right, bottom) - corner_sum(table, size.x, left, bottom) -
           corner_sum(table, size.x, right, top) + corner_sum(table, size.x, left, top);
}

#define THIS_PIXEL                                         \
    int2 at = (int2)(get_global_id(0), get_global_id(1));  \
    if (at.x >= size.x || at.y >= size.y) return;          \
    int index = at.y * size.x + at.x;

kernel void sat_values(global const sum *restrict table, global out_pixel *restrict dst, int2 size, float gain) {
    THIS_PIXEL
    dst[index] = to_pixel(sum_to_value(table[index]) * gain);
}

kernel void box_mean(global const sum *restrict table, global out_pixel *restrict dst, int2 size, int radius, float gain) {
    THIS_PIXEL
    dst[index] = to_pixel(sum_to_value(box_sum(table, size, at, radius)) * gain);
}

// White where a value exceeds its box's mean less `bias` / `area`. Integer arithmetic makes it the same on every device.
// With a radius of 0 there is no box, and no table.
kernel void threshold(global const sum *restrict table, global out_pixel *restrict dst, int2 size, int radius,
                      global const pixel *restrict src, float unit, long bias) {
    THIS_PIXEL
    long area = (2 * radius + 1) * (2 * radius + 1);
    sum around = radius == 0 ? 0 : box_sum(table, size, at, radius);
    PER_LANE(long) margin = PER_LANE(convert_long)(to_term(src[index], unit)) * area + bias - PER_LANE(convert_long)(around);
    dst[index] = to_pixel(PER_LANE(convert_float)(clamp(margin, (PER_LANE(long))0, (PER_LANE(long))1)) * OUT_WHITE);
}
