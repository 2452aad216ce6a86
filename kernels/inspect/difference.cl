// How two frames of one size differ. The second may have another format; errors are in the units of the first.
#include "pixel.h"

// Each work-item strides through the frame, and writes its largest error, that pixel's index, and how many pixels differ.
kernel void differ(global const pixel *restrict ours, global const out_pixel *restrict theirs, int count, global int4 *restrict findings) {
    float largest = 0;
    int worst_index = 0, differing = 0;
    for (int i = get_global_id(0); i < count; i += get_global_size(0)) {
        float4 a = (float4)to_value(ours[i]), b = (float4)PER_OUT_LANE(convert_float)(theirs[i]) * (WHITE / OUT_WHITE);
        if (LANES == 1 || OPAQUE) a.w = WHITE;
        if (OUT_LANES == 1 || OUT_OPAQUE) b.w = WHITE;
#if !IS_FLOAT && !OUT_IS_FLOAT && SAMPLE_BYTES == OUT_SAMPLE_BYTES && LANES == OUT_LANES
        // Large sums would lose their last bits as floats.
        float4 errors = (float4)PER_LANE(convert_float)(abs_diff(ours[i], theirs[i]));
#else
        float4 errors = select(fmin(fabs(a - b), INFINITY), 0, a == b | (isnan(a) & isnan(b)));
#endif
        float error = max(max(errors.x, errors.y), max(errors.z, errors.w));
        differing += error > 0;
        if (error > largest) largest = error, worst_index = i;
    }
    findings[get_global_id(0)] = (int4)(as_int(largest), worst_index, differing, 0);
}
