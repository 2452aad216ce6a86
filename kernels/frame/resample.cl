// Changes a frame's size with a triangle filter, which widens when shrinking so that nothing aliases.
// With NEAREST it takes one pixel instead.
#include "pixel.h"

// Positions are integers, in units of 1 / (2 * from * to) of a side, so every device computes the same weights.
INLINE int weight(int source, int centre, int from, int to) {
    return 2 * max(from, to) - (int)abs((2 * source + 1) * to - centre);
}

// The first and the last source pixel that can have a weight.
INLINE int2 support(int centre, int from, int to) {
    int radius = 2 * max(from, to);
    return (int2)(max(centre - radius + to, 0) / (2 * to), min((centre + radius - to) / (2 * to), from - 1));
}

kernel void resample(global const pixel *restrict src, global out_pixel *restrict dst, int2 from, int2 to) {
    int2 at = (int2)(get_global_id(0), get_global_id(1)), centre = (2 * at + 1) * from;
    if (at.x >= to.x || at.y >= to.y) return;
#if NEAREST
    int2 nearest = centre / (2 * to);
    value result = to_value(src[nearest.y * from.x + nearest.x]);
#else
    int2 columns = support(centre.x, from.x, to.x), rows = support(centre.y, from.y, to.y);
    value sum = 0;
    float total = 0;
    for (int y = rows.x; y <= rows.y; y++) {
        value row_sum = 0;
        float row_total = 0, row_weight = weight(y, centre.y, from.y, to.y);
        for (int x = columns.x; x <= columns.y; x++) {
            float column_weight = weight(x, centre.x, from.x, to.x);
            if (column_weight > 0) row_sum += column_weight * to_value(src[y * from.x + x]), row_total += column_weight;
        }
        if (row_weight > 0) sum += row_weight * row_sum, total += row_weight * row_total;
    }
    value result = sum / total;
#endif
    dst[at.y * to.x + at.x] = to_pixel(result * (OUT_WHITE / WHITE));
}
