// Samples as unsigned integers in the same order, so that NaN and -0 are ordered too.
#include "pixel.h"

#if IS_FLOAT
INLINE uint to_key(float v) { return as_uint(v) ^ (as_int(v) >> 31 | 0x80000000u); }
INLINE float from_key(uint key) { return as_float(key ^ (~as_int(key) >> 31 | 0x80000000u)); }
#define OPAQUE_ALPHA 1.0f
#else
#define to_key(v) ((uint)(v))
#define from_key(key) ((SAMPLE)(key))
#define OPAQUE_ALPHA (SAMPLE)~0u
#endif
