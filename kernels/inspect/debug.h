// What the debugger adds to the guards: a kernel's image reads, its WATCH and its NaNs come through here.
#include "guard.h"

// ---- Values

#define CLSCOPE_WIDEN(type)                                                                            \
    CLSCOPE_HOOK float4 clscope_widen(type v) { return (float4)(v, v, v, 1); }                         \
    CLSCOPE_HOOK float4 clscope_widen(type##2 v) { return (float4)(convert_float2(v), 0, 1); }         \
    CLSCOPE_HOOK float4 clscope_widen(type##3 v) { return (float4)(convert_float3(v), 1); }            \
    CLSCOPE_HOOK float4 clscope_widen(type##4 v) { return convert_float4(v); }                         \
    CLSCOPE_HOOK float4 clscope_widen(type##8 v) { return convert_float4(v.lo) + 0 * convert_float4(v.hi); } \
    CLSCOPE_HOOK float4 clscope_widen(type##16 v) { return clscope_widen(v.lo) + 0 * clscope_widen(v.hi); }
CLSCOPE_WIDEN(char) CLSCOPE_WIDEN(uchar) CLSCOPE_WIDEN(short) CLSCOPE_WIDEN(ushort) CLSCOPE_WIDEN(int)
CLSCOPE_WIDEN(uint) CLSCOPE_WIDEN(long) CLSCOPE_WIDEN(ulong) CLSCOPE_WIDEN(float)
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
CLSCOPE_WIDEN(double)
#endif

static inline void clscope_watch(clscope_state c, int number, float4 v) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (c.log && c.log->watched == number && clscope_is_inside(c, at)) ((global float4 *)(c.log + 1))[clscope_own_pixel(c)] = v;
}

static inline void clscope_check(clscope_state c, int line, float4 v) {
    if (c.log && !all(isfinite(v))) clscope_fault(c, line, CLSCOPE_NOT_FINITE, clscope_own_pixel(c), (int2)0);
}

#define CLSCOPE_WATCH(number, x) ({ __auto_type clscope_v = (x); clscope_watch(clscope, number, clscope_widen(clscope_v)); clscope_v; })
// For a value that is about to become an integer, where a NaN would vanish.
#define CLSCOPE_CHECKED(line, x) ({ __auto_type clscope_v = (x); clscope_check(clscope, line, clscope_widen(clscope_v)); clscope_v; })

// ---- Images. Samplers have become their flags, since a sampler cannot be asked for them.

#define CLSCOPE_ADDRESSING (CLK_ADDRESS_NONE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_ADDRESS_CLAMP | CLK_ADDRESS_REPEAT | CLK_ADDRESS_MIRRORED_REPEAT)

static inline bool clscope_may_read(clscope_state c, int line, int flags, int2 at) {
    if (!c.log) return true;
    if (clscope_is_traced(c)) clscope_note_read(c.log, at);
    if ((flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || clscope_is_inside(c, at)) return true;
    clscope_fault(c, line, CLSCOPE_READ_OUTSIDE, clscope_own_pixel(c), at);
    return false;
}

#define CLSCOPE_IF(read, wanted)               \
    if (flags == (wanted)) {                   \
        const sampler_t sampler = wanted;      \
        return read(image, sampler, at);       \
    }
#define CLSCOPE_IF_CLAMPED(read, rest) \
    CLSCOPE_IF(read, CLK_ADDRESS_NONE | rest) CLSCOPE_IF(read, CLK_ADDRESS_CLAMP_TO_EDGE | rest) CLSCOPE_IF(read, CLK_ADDRESS_CLAMP | rest)
#define CLSCOPE_IF_FILTERED(read, filter)                               \
    CLSCOPE_IF_CLAMPED(read, CLK_NORMALIZED_COORDS_FALSE | filter)      \
    CLSCOPE_IF_CLAMPED(read, CLK_NORMALIZED_COORDS_TRUE | filter)       \
    CLSCOPE_IF(read, CLK_ADDRESS_REPEAT | CLK_NORMALIZED_COORDS_TRUE | filter) \
    CLSCOPE_IF(read, CLK_ADDRESS_MIRRORED_REPEAT | CLK_NORMALIZED_COORDS_TRUE | filter)

// A sampler may leave out its filter, which is then the nearest pixel.
static inline int clscope_complete(int flags) {
    return (flags & CLK_FILTER_LINEAR) == CLK_FILTER_LINEAR ? flags : flags | CLK_FILTER_NEAREST;
}

#define CLSCOPE_IMAGE_READS(type, read)                                                                            \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only image2d_t image, int2 at) {              \
        return clscope_may_read(c, line, CLK_ADDRESS_NONE, at) ? read(image, at) : (type)0;                        \
    }                                                                                                              \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only image2d_t image, int flags, int2 at) {   \
        if (!clscope_may_read(c, line, flags, at)) return (type)0;                                                 \
        flags = (flags & CLSCOPE_ADDRESSING) | CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;                   \
        CLSCOPE_IF_CLAMPED(read, CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST)                                 \
        return (type)0;                                                                                            \
    }                                                                                                              \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only image2d_t image, int flags, float2 at) { \
        float2 scale = flags & CLK_NORMALIZED_COORDS_TRUE ? convert_float2(get_image_dim(image)) : (float2)1;      \
        if (!clscope_may_read(c, line, flags, convert_int2_sat_rtn(at * scale))) return (type)0;                   \
        flags = clscope_complete(flags);                                                                           \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_NEAREST)                                                              \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_LINEAR)                                                               \
        return (type)0;                                                                                            \
    }
CLSCOPE_IMAGE_READS(float4, read_imagef)
CLSCOPE_IMAGE_READS(uint4, read_imageui)
CLSCOPE_IMAGE_READS(int4, read_imagei)
