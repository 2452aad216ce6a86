// Converts between pixel formats, mapping white to white. Colour becomes grey by its luma.
// Contraction is off because the detector needs the same grey values on every device.
#pragma OPENCL FP_CONTRACT OFF
#include "pixel.h"

kernel void convert(global const pixel *restrict src, global out_pixel *restrict dst, int count) {
    int i = get_global_id(0);
    if (i >= count) return;
#if OUT_LANES == 1
    out_value v = luma(src[i]);
#elif LANES == 1
    out_value v = (float4)((float3)src[i], WHITE);
#else
    out_value v = to_value(src[i]);
#endif
    dst[i] = to_pixel(v * (OUT_WHITE / WHITE));
}
