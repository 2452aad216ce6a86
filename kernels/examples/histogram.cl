// Histogram equalisation: count with atomics, make a table, apply it. On 8-bit grey it equals OpenCV's.
/* @launch
version = 1
options = "-cl-fp32-correctly-rounded-divide-sqrt"   # otherwise a GPU's division may be 2.5 ulp out

[params]
strength = "0 .. 1 = 1  How much of it to apply"

[resources]
gray = { format = "gray8", from = "input" }
bins = { type = "uint", count = 256 }                # zeros at the start of each frame
table = { type = "uchar", count = 256 }

[[pass]]
kernel = "count"
range = ["ceil_div(width * height, 64)"]             # about 64 pixels for each work-item
group = [64]
args = { gray = "gray", bins = "bins", pixels = "width * height" }

[[pass]]
kernel = "accumulate"
range = [256]
args = { bins = "bins", table = "table", pixels = "width * height" }

[[pass]]
kernel = "apply"
args = { src = "input", gray = "gray", table = "table", dst = "output" }
*/
#include "pixel.h"

// Atomics on one address take turns, so each work-group counts in local memory and adds its totals once.
kernel void count(global const uchar *gray, global uint *bins, uint pixels) {
    local uint group_counts[256];
    for (int level = get_local_id(0); level < 256; level += get_local_size(0)) group_counts[level] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    // Neighbouring work-items read neighbouring pixels, which a GPU fetches together.
    for (uint i = get_global_id(0); i < pixels; i += get_global_size(0)) atomic_inc(&group_counts[gray[i]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int level = get_local_id(0); level < 256; level += get_local_size(0)) atomic_add(&bins[level], group_counts[level]);
}

// The cumulative histogram, scaled so that the darkest level in the picture becomes 0 and the lightest 255.
kernel void accumulate(global const uint *bins, global uchar *table, uint pixels) {
    int entry = get_global_id(0);
    uint darkest = 0, sum = 0;
    for (int level = 0; level <= entry; level++) {
        if (darkest == 0) darkest = bins[level];
        else sum += bins[level];
    }
    // A picture of one level has nothing to spread.
    table[entry] = darkest == pixels ? entry : convert_uchar_sat_rte(sum * (255.0f / (pixels - darkest)));
}

// Red, green and blue all move by the change in luma, which keeps the chroma. `pixel` is the frame's type.
kernel void apply(global const pixel *src, global const uchar *gray, global const uchar *table, global out_pixel *dst,
                  int width, float strength) {
    int i = get_global_id(1) * width + get_global_id(0);
    value change = strength * (table[gray[i]] - gray[i]) * (WHITE / 255);
#if LANES == 4
    change.w = 0;
#endif
    dst[i] = to_pixel(to_value(src[i]) + change);
}
