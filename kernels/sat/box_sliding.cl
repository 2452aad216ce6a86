// The box mean of four 8-bit channels without a table. A work-group goes down a band of `rows` rows with the sum of each
// column's window in registers, and takes the prefix sums of those along each row. Two launches first find the
// columns' sums above each band. They begin so many bands above the frame that the first window is empty.
#include "quad.h"

typedef uint sum;
#include "sat_carry.h"

#define SEGMENT 16
#define SEGMENTS (ITEMS / SEGMENT)

INLINE uint4 channels_of(uint pixel) {
    return (uint4)(pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24);
}

// Replaces each value by the sum of those before it, and returns the total.
INLINE uint scan(local uint *values, int count) {
    uint total = 0;
    UNROLL for (int i = 0; i < count; i++) {
        uint term = values[i];
        values[i] = total;
        total += term;
    }
    return total;
}

// How much a column's sum changes over each band.
kernel void total_changes(global const uint *restrict src, global uint4 *restrict totals, int2 size, int radius, int rows, int2 bands) {
    int x = get_global_id(0), band = get_global_id(1);
    if (x >= size.x || band >= bands.y) return;
    int top = (band - bands.x) * rows;
    uint4 total = 0;
    _Pragma("unroll 4") for (int y = top; y < top + rows; y++) {
        total += channels_of(y >= -2 * radius ? fetch_packed(src, x, y + radius, size) : 0);
        total -= channels_of(y > 0 ? fetch_packed(src, x, y - radius - 1, size) : 0);
    }
    totals[band * size.x + x] = total;
}

kernel void carry(global const sum *restrict totals, global sum *restrict carries, int2 shape) {
    if (get_global_id(0) < shape.x) carry_line(totals, carries, get_global_id(0), shape);
}

// Each work-item holds RUN neighbouring columns. They begin `margin` to the left of the `width` that the group stores.
GROUP(ITEMS, 1)
kernel void box_sliding(global const uint *restrict src, global const uint4 *restrict carries, global uint *restrict dst,
                        int2 size, int radius, int rows, int2 bands, int margin, int width, float gain) {
    local uint prefixes[RUN][ITEMS], runs[4][SEGMENTS][SEGMENT + 1], segments[4][SEGMENTS];
    int item = get_local_id(0), left = get_group_id(0) * width, top = get_group_id(1) * rows;
    int x = left - margin + item * RUN, stored = min(width, size.x - left);
    bool is_needed = item * RUN <= stored + 2 * margin;
    uint4 columns[RUN];
    carries += (bands.x + get_group_id(1)) * size.x;
    UNROLL for (int i = 0; i < RUN; i++) columns[i] = is_needed && !is_blank(x + i, size.x) ? carries[fold(x + i, size.x)] : 0;

    for (int y = top; y < min(top + rows, size.y); y++) {
        uint4 total = 0;
        if (is_needed) {
            UNROLL for (int i = 0; i < RUN; i += 4) {
                uint4 entering = fetch_quad(src, x + i, y + radius, size), leaving = y > 0 ? fetch_quad(src, x + i, y - radius - 1, size) : 0;
#define SLIDE(k) total += columns[i + k] += channels_of(entering.s##k) - channels_of(leaving.s##k)
                SLIDE(0), SLIDE(1), SLIDE(2), SLIDE(3);
            }
        }
#define OWN_RUN(channel) runs[channel][item / SEGMENT][item % SEGMENT]
        OWN_RUN(0) = total.x, OWN_RUN(1) = total.y, OWN_RUN(2) = total.z, OWN_RUN(3) = total.w;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < 4 * SEGMENTS) segments[item / SEGMENTS][item % SEGMENTS] = scan(runs[item / SEGMENTS][item % SEGMENTS], SEGMENT);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < 4) scan(segments[item], SEGMENTS);
        barrier(CLK_LOCAL_MEM_FENCE);

        uint means[RUN];
        UNROLL for (int i = 0; i < RUN; i++) means[i] = 0;
        UNROLL_ON_GPU for (int channel = 0; channel < 4; channel++) {
            uint prefix = segments[channel][item / SEGMENT] + OWN_RUN(channel);
            UNROLL for (int i = 0; i < RUN; i++) {
                prefixes[i][item] = prefix;
                prefix += channel == 0 ? columns[i].x : channel == 1 ? columns[i].y : channel == 2 ? columns[i].z : columns[i].w;
            }
            barrier(CLK_LOCAL_MEM_FENCE);
#define PREFIX(offset) prefixes[(uint)(offset) % RUN][item + (uint)(offset) / RUN]
            if (item * RUN < stored) {
                UNROLL for (int i = 0; i < RUN; i++) {
                    uint box = PREFIX(margin + i + radius + 1) - PREFIX(margin + i - radius);
                    means[i] |= (uint)to_sample((float)box * gain, channel) << 8 * channel;
                }
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        if (item * RUN < stored) {
            UNROLL for (int i = 0; i < RUN; i += 4) store_quad(dst, x + margin + i, y, size, means + i);
        }
    }
}
