// Values that are not finite. A magnitude is the bits of the largest lane, without its sign.
#include "log.h"

#define CLSCOPE_INFINITE 0x7f800000u

static inline uint clscope_larger(uint a, uint b) {
    return a > b ? a : b;
}

// 0 if it is finite, 1 for an infinity and 2 for a NaN.
static inline int clscope_class(uint magnitude) {
    return (magnitude >= CLSCOPE_INFINITE) + (magnitude > CLSCOPE_INFINITE);
}

#define CLSCOPE_MAGNITUDE_OF_HALVES(type) \
    CLSCOPE_HOOK uint clscope_magnitude(type v) { return clscope_larger(clscope_magnitude(v.lo), clscope_magnitude(v.hi)); }
#define CLSCOPE_MAGNITUDES(type)                                                                                             \
    CLSCOPE_MAGNITUDE_OF_HALVES(type##2)                                                                                     \
    CLSCOPE_HOOK uint clscope_magnitude(type##3 v) { return clscope_larger(clscope_magnitude(v.xy), clscope_magnitude(v.z)); } \
    CLSCOPE_MAGNITUDE_OF_HALVES(type##4) CLSCOPE_MAGNITUDE_OF_HALVES(type##8) CLSCOPE_MAGNITUDE_OF_HALVES(type##16)

CLSCOPE_HOOK uint clscope_magnitude(float v) {
    return as_uint(v) & 0x7fffffff;
}
CLSCOPE_MAGNITUDES(float)

// The fault is put where the value was made, if that is known.
CLSCOPE_CALLED void clscope_check_finite(clscope_state c, int kind, int site, uint magnitude, int pixel) {
    int class = clscope_class(magnitude), origin = c.own->origins[class];
    if (class == 0) return;
    clscope_fault fault = {kind, origin ? origin : site, origin ? site : 0, 0, -1, pixel, -1, {class}};
    clscope_report(c, &fault);
}
