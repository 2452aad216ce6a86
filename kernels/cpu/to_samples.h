// `to_pixel` for 16 samples, of which the first begins a pixel.
#include "pixel.h"

typedef JOIN(OUT_SAMPLE, 16) out_samples;

INLINE out_samples to_samples(float16 v) {
#if OUT_OPAQUE
    v.s37bf = OUT_WHITE;
#endif
#if OUT_IS_FLOAT
    return v;
#elif OUT_SAMPLE_BYTES == 4
    return convert_uint16_sat_rte(v);
#else
    // Each of these is one instruction, which `fmax` and `fmin` are not.
    v = v > 0.0f ? v : 0.0f;
    v = v < OUT_WHITE ? v : OUT_WHITE;
    return JOIN(convert_, JOIN(OUT_SAMPLE, 16))(as_uint16(v + INTEGER_BIAS));
#endif
}
