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
    CLSCOPE_REPEATED uint clscope_magnitude(type v) { return clscope_larger(clscope_magnitude(v.lo), clscope_magnitude(v.hi)); }
#define CLSCOPE_MAGNITUDES(type)                                                                                             \
    CLSCOPE_MAGNITUDE_OF_HALVES(type##2)                                                                                     \
    CLSCOPE_REPEATED uint clscope_magnitude(type##3 v) { return clscope_larger(clscope_magnitude(v.xy), clscope_magnitude(v.z)); } \
    CLSCOPE_MAGNITUDE_OF_HALVES(type##4) CLSCOPE_MAGNITUDE_OF_HALVES(type##8) CLSCOPE_MAGNITUDE_OF_HALVES(type##16)

CLSCOPE_HOOK uint clscope_magnitude(float v) {
    return as_uint(v) & 0x7fffffff;
}
CLSCOPE_MAGNITUDES(float)
#if CLSCOPE_DEBUG && defined(cl_khr_fp64)
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
CLSCOPE_HOOK uint clscope_magnitude(double v) {
    ulong bits = as_ulong(v) & LONG_MAX, infinite = 0x7ffUL << 52;
    return bits < infinite ? 0 : CLSCOPE_INFINITE + (bits > infinite);
}
CLSCOPE_MAGNITUDES(double)
#endif

// The fault is put where the value was made, if that is known.
CLSCOPE_CALLED void clscope_check_finite(clscope_state c, int kind, int site, uint magnitude, int pixel) {
    int class = clscope_class(magnitude), origin = c.own->origins[class];
    if (class == 0) return;
    clscope_fault fault = {kind, origin ? origin : site, origin ? site : 0, c.own->has_made_from_finite ? CLSCOPE_FROM_FINITE : 0, -1, pixel, -1, {class}};
    clscope_report(c, &fault);
}

// The host looks afterwards whether the value is still there.
static inline void clscope_check_stored(clscope_state c, int site, int region, long offset, uint magnitude) {
    if (c.log->regions[region].space != CLSCOPE_GLOBAL) return;
    int class = clscope_class(magnitude), origin = c.own->origins[class];
    bool is_output = region == c.log->output;
    // In other memory, an infinity that no arithmetic made is a sentinel.
    if (!is_output && class == 1 && !origin) return;
    int pixel = is_output ? offset / c.log->regions[region].element_bytes % (c.log->width * c.log->height) : c.own->pixel;
    int kind = is_output ? CLSCOPE_STORED_NOT_FINITE : CLSCOPE_OTHER_NOT_FINITE;
    // The other flags gather the regions.
    int flags = 1 << region % 30 | (c.own->has_made_from_finite ? CLSCOPE_FROM_FINITE : 0);
    clscope_fault fault = {kind, origin ? origin : site, origin ? site : 0, flags, region, pixel, -1, {class}};
    clscope_report(c, &fault);
}

CLSCOPE_CALLED void clscope_record_origin(clscope_state c, int site, uint result, uint worst_operand) {
    int made = clscope_class(result);
    if (made <= clscope_class(worst_operand)) return;
    c.own->origins[made] = site, c.own->has_made_from_finite |= worst_operand < CLSCOPE_INFINITE;
    if (CLSCOPE_FINITE_MATH) clscope_report_here(c, CLSCOPE_FAST_MATH, site, -1, made, 0);
}

CLSCOPE_REPEATED void clscope_note_origin(clscope_state c, int site, uint result, uint worst_operand) {
    if (CLSCOPE_CHECKS && CLSCOPE_RARELY(result >= CLSCOPE_INFINITE)) clscope_record_origin(c, site, result, worst_operand);
}

// Operands are only looked at, so that the compiler still fuses the operations between them as it would have.
#define CLSCOPE_OPERAND(worst, x) \
    ({ __auto_type clscope_v = (x); worst = clscope_larger(worst, clscope_magnitude(clscope_v)); clscope_v; })
#define CLSCOPE_FLOAT_RESULT(site, worst, x) \
    ({ uint worst = 0; __auto_type clscope_v = (x); clscope_note_origin(clscope, site, clscope_magnitude(clscope_v), worst); clscope_v; })

static inline void clscope_check_narrowed(clscope_state c, int site, float4 v) {
    uint magnitude = clscope_magnitude(v);
    if (CLSCOPE_CHECKS && CLSCOPE_RARELY(magnitude >= CLSCOPE_INFINITE)) clscope_check_finite(c, CLSCOPE_NOT_FINITE, site, magnitude, c.own->pixel);
}

// For a value that is about to become a pixel's integer, where a NaN would vanish.
#define CLSCOPE_FINITE(site, x) ({ __auto_type clscope_v = (x); clscope_check_narrowed(clscope, site, clscope_widen(clscope_v)); clscope_v; })
