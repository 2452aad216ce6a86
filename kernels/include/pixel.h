// Pixel types and conversions for any frame format.
//
//   pixel, out_pixel   as stored in the input and the output: uchar4, float, ushort4 and so on
//   value              a pixel as float or float4, from 0 to WHITE
//
// The host defines SAMPLE, SAMPLE_BYTES, IS_FLOAT, LANES, OPAQUE and WHITE, and each again with OUT_.
#include "common.h"

#if LANES == 1
#define PER_LANE(name) name
#else
#define PER_LANE(name) JOIN(name, 4)
#endif
#if OUT_LANES == 1
#define PER_OUT_LANE(name) name
#else
#define PER_OUT_LANE(name) JOIN(name, 4)
#endif

typedef PER_LANE(SAMPLE) pixel;
typedef PER_LANE(float) value;
typedef PER_OUT_LANE(OUT_SAMPLE) out_pixel;
typedef PER_OUT_LANE(float) out_value;

// Added to a float from 0 to 2^23, it leaves the nearest integer in the low bits.
// That is quicker than a conversion, which GPUs do at an eighth of the rate of an addition.
#define INTEGER_BIAS 8388608.0f

INLINE value to_value(pixel p) {
    return PER_LANE(convert_float)(p);
}

// Sets alpha to white if the output has no alpha channel.
INLINE out_pixel keep_opaque(out_pixel p) {
#if OUT_OPAQUE && OUT_IS_FLOAT
    p.w = 1;
#elif OUT_OPAQUE
    p.w = (OUT_SAMPLE)~0u;
#endif
    return p;
}

// Rounds to nearest and saturates.
INLINE out_pixel to_pixel(out_value v) {
#if OUT_IS_FLOAT
    return keep_opaque(v);
#elif OUT_SAMPLE_BYTES == 4
    return keep_opaque(JOIN(PER_OUT_LANE(convert_uint), _sat_rte)(v));
#else
    out_value biased = fmin(fmax(v, 0.0f), OUT_WHITE) + INTEGER_BIAS;
    return keep_opaque(PER_OUT_LANE(JOIN(convert_, OUT_SAMPLE))(PER_OUT_LANE(as_uint)(biased)));
#endif
}

// BT.601 luma, bit-identical to OpenCV's.
INLINE SAMPLE luma(pixel p) {
#if LANES == 1
    return p;
#elif IS_FLOAT
    return (9798 * p.x + 19235 * p.y + 3735 * p.z) / 32768;
#elif SAMPLE_BYTES == 4
    return (9798ul * p.x + 19235ul * p.y + 3735ul * p.z + 16384) >> 15;
#else
    return (9798u * p.x + 19235u * p.y + 3735u * p.z + 16384) >> 15;
#endif
}

// Converts one channel, from 0 to OUT_WHITE, for kernels with one work-item for each channel.
INLINE OUT_SAMPLE to_sample(float v, int lane) {
    if (OUT_OPAQUE && lane == 3) v = OUT_WHITE;
#if OUT_IS_FLOAT
    return v;
#elif OUT_SAMPLE_BYTES == 4
    return convert_uint_sat_rte(v);
#else
    return (OUT_SAMPLE)as_uint(fmin(fmax(v, 0.0f), OUT_WHITE) + INTEGER_BIAS);
#endif
}
