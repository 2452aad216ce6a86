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
    if (!c.log || c.log->watched != number) return;
    if (clscope_is_inside(clscope_own_position(c), (int2)(c.log->width, c.log->height))) ((global float4 *)(c.log + 1))[clscope_own_pixel(c)] = v;
}

static inline void clscope_check(clscope_state c, int line, float4 v) {
    if (c.log && !all(isfinite(v))) clscope_fault(c, line, CLSCOPE_NOT_FINITE, clscope_own_pixel(c), (int2)0);
}

#define CLSCOPE_WATCH(number, x) ({ __auto_type clscope_v = (x); clscope_watch(clscope, number, clscope_widen(clscope_v)); clscope_v; })
// For a value that is about to become an integer, where a NaN would vanish.
#define CLSCOPE_CHECKED(line, x) ({ __auto_type clscope_v = (x); clscope_check(clscope, line, clscope_widen(clscope_v)); clscope_v; })

// ---- Images. Samplers have become their flags, since a sampler cannot be asked for them.

#define CLSCOPE_ADDRESSING (CLK_ADDRESS_NONE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_ADDRESS_CLAMP | CLK_ADDRESS_REPEAT | CLK_ADDRESS_MIRRORED_REPEAT)

// A sampler argument comes from the host as a number, since the flags' values differ between drivers.
static inline int clscope_sampler(int code) {
    int addressing = code >> 2;
    return (addressing == 0   ? CLK_ADDRESS_NONE
            : addressing == 1 ? CLK_ADDRESS_CLAMP_TO_EDGE
            : addressing == 2 ? CLK_ADDRESS_CLAMP
            : addressing == 3 ? CLK_ADDRESS_REPEAT
                              : CLK_ADDRESS_MIRRORED_REPEAT) |
           (code & 2 ? CLK_FILTER_LINEAR : CLK_FILTER_NEAREST) | (code & 1 ? CLK_NORMALIZED_COORDS_TRUE : CLK_NORMALIZED_COORDS_FALSE);
}

static inline bool clscope_may_read(clscope_state c, int line, int flags, int2 at, int2 size) {
    if (!c.log) return true;
    if (clscope_is_traced(c)) clscope_note_read(c.log, at);
    if ((flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || clscope_is_inside(at, size)) return true;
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

// `may_read` and `may_sample` check integer and real coordinates.
#define CLSCOPE_IMAGE_READ(type, read, kind, integers, reals, may_read, may_sample)                               \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only kind image, integers at) {              \
        int flags = CLK_ADDRESS_NONE;                                                                             \
        return may_read ? read(image, at) : (type)0;                                                              \
    }                                                                                                             \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only kind image, int flags, integers at) {   \
        if (!may_read) return (type)0;                                                                            \
        flags = (flags & CLSCOPE_ADDRESSING) | CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;                  \
        CLSCOPE_IF_CLAMPED(read, CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST)                                \
        return (type)0;                                                                                           \
    }                                                                                                             \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_only kind image, int flags, reals at) {      \
        if (!may_sample) return (type)0;                                                                          \
        flags = clscope_complete(flags);                                                                          \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_NEAREST)                                                             \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_LINEAR)                                                              \
        return (type)0;                                                                                           \
    }
#define CLSCOPE_IMAGE_READS(kind, integers, reals, may_read, may_sample)                 \
    CLSCOPE_IMAGE_READ(float4, read_imagef, kind, integers, reals, may_read, may_sample) \
    CLSCOPE_IMAGE_READ(uint4, read_imageui, kind, integers, reals, may_read, may_sample) \
    CLSCOPE_IMAGE_READ(int4, read_imagei, kind, integers, reals, may_read, may_sample)

static inline bool clscope_may_sample(clscope_state c, int line, int flags, float2 at, int2 size) {
    float2 scale = flags & CLK_NORMALIZED_COORDS_TRUE ? convert_float2(size) : (float2)1;
    return clscope_may_read(c, line, flags, convert_int2_sat_rtn(at * scale), size);
}

CLSCOPE_IMAGE_READS(image2d_t, int2, float2, clscope_may_read(c, line, flags, at, get_image_dim(image)),
                    clscope_may_sample(c, line, flags, at, get_image_dim(image)))

// Reads of the other kinds of image are not checked, but their samplers are flags too.
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_IMAGE_READS(image1d_t, int, float, true, true)
CLSCOPE_IMAGE_READS(image1d_array_t, int2, float2, true, true)
CLSCOPE_IMAGE_READS(image2d_array_t, int4, float4, true, true)
CLSCOPE_IMAGE_READS(image3d_t, int4, float4, true, true)
#endif

#if CLSCOPE_READ_WRITE_IMAGES
#define CLSCOPE_READ_IN_PLACE(type, read)                                                                        \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, int line, read_write image2d_t image, int2 at) {           \
        return clscope_may_read(c, line, CLK_ADDRESS_NONE, at, get_image_dim(image)) ? read(image, at) : (type)0; \
    }
CLSCOPE_READ_IN_PLACE(float4, read_imagef) CLSCOPE_READ_IN_PLACE(uint4, read_imageui) CLSCOPE_READ_IN_PLACE(int4, read_imagei)
#endif
