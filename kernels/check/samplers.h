// Image reads in the debugger. A sampler cannot be asked for its flags, so it has become an `int` that holds them,
// with the line that declares it above bit 16.
#include "images.h"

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

// The flags of a bad sampler's record.
enum { CLSCOPE_INTEGERS_NORMALIZED = 1, CLSCOPE_INTEGERS_LINEAR = 2, CLSCOPE_REPEAT_UNNORMALIZED = 4, CLSCOPE_LINEAR_INTEGER_IMAGE = 8 };

static inline bool clscope_is_linear(int flags) {
    return (flags & CLK_FILTER_LINEAR) == CLK_FILTER_LINEAR;
}

static inline bool clscope_is_normalized(int flags) {
    return (flags & CLK_NORMALIZED_COORDS_TRUE) == CLK_NORMALIZED_COORDS_TRUE;
}

static inline bool clscope_repeats(int flags) {
    return (flags & CLSCOPE_ADDRESSING) == CLK_ADDRESS_REPEAT || (flags & CLSCOPE_ADDRESSING) == CLK_ADDRESS_MIRRORED_REPEAT;
}

static inline int clscope_sampler_problems(int flags, bool has_integers, int used) {
    return (has_integers && clscope_is_normalized(flags) ? CLSCOPE_INTEGERS_NORMALIZED : 0) |
           (has_integers && clscope_is_linear(flags) ? CLSCOPE_INTEGERS_LINEAR : 0) |
           (clscope_repeats(flags) && !clscope_is_normalized(flags) ? CLSCOPE_REPEAT_UNNORMALIZED : 0) |
           (clscope_is_linear(flags) && used != CLSCOPE_FLOATS ? CLSCOPE_LINEAR_INTEGER_IMAGE : 0);
}

// The column, row or slice that a sampler reads for a coordinate. Outside 0 to `size` it is the border's colour.
static inline int clscope_addressed(int flags, int at, int size) {
    int addressing = flags & CLSCOPE_ADDRESSING, period = addressing == CLK_ADDRESS_REPEAT ? size : 2 * size;
    if (!clscope_repeats(flags)) return addressing == CLK_ADDRESS_CLAMP_TO_EDGE ? clamp(at, 0, size - 1) : at;
    int wrapped = (at % period + period) % period;
    return wrapped < size ? wrapped : period - 1 - wrapped;
}

static inline int4 clscope_addressed_texel(int flags, int4 at, int4 size) {
    return (int4)(clscope_addressed(flags, at.x, size.x), clscope_addressed(flags, at.y, size.y), clscope_addressed(flags, at.z, size.z), 0);
}

// A read takes the texels from `first` to `last`, and `at` is the one under its position. Only the first `axes`
// coordinates are addressed. The next is an array's layer, which is clamped.
CLSCOPE_CALLED bool clscope_check_read(clscope_state c, int site, int region, int flags, int problems, int used, int axes, int4 at, int4 first, int4 last) {
    global const clscope_region *image = &c.log->regions[region];
    int4 size = (int4)(image->extent[0], image->extent[1], image->extent[2], 1), is_layer = (int4)(0, 1, 2, 3) >= axes;
    at = is_layer ? clamp(at, (int4)0, size - 1) : at, first = is_layer ? at : first, last = is_layer ? at : last;
    clscope_check_image_type(c, site, region, used);
    clscope_fault fault = {CLSCOPE_BAD_SAMPLER, site, flags >> 16 << 19, problems, -1, c.own->pixel, -1};
    if (problems) clscope_report(c, &fault);
    // Only a read of a flat image has a position on the picture.
    bool is_flat = axes == 2 && size.z == 1;
    c.own->texel[0] = is_flat ? at.x : INT_MIN, c.own->texel[1] = at.y;
    if (CLSCOPE_TRACE) {
        int4 texel = clscope_addressed_texel(flags, at, size);
        c.own->texel[2] = region, c.own->texel[4] = clscope_is_linear(flags);
        c.own->texel[3] = all(as_uint4(texel) < as_uint4(size)) ? (texel.z * size.y + texel.y) * size.x + texel.x : -1;
    }
    if (is_flat && clscope_is_traced(c)) clscope_note_read(c.log, at.xy);
    if ((flags & CLSCOPE_ADDRESSING) == CLK_ADDRESS_NONE && any(as_uint4(at) >= as_uint4(size))) {
        int2 flat = size.z == 1 ? at.xy : clscope_flat(at, size.y);
        return clscope_report_here(c, CLSCOPE_READ_OUTSIDE, site, -1, flat.x, flat.y), false;
    }
    _Pragma("unroll 1") for (int corner = 0; corner < 8 && CLSCOPE_CHECKS && !image->has_plain_reads; corner++) {
        int4 is_last = ((int4)(1, 2, 4, 0) & corner) != 0, texel = is_last ? last : first;
        if (any(is_last & (first == last))) continue;
        texel = clscope_addressed_texel(flags, texel, size);
        if (all(as_uint4(texel) < as_uint4(size))) clscope_shadow_texel(c, site, region, CLSCOPE_READ, clscope_flat(texel, size.y), 0);
    }
    return true;
}

// Whole coordinates are suspect only if the line never has others, and only at the output's own size, since
// shrinking by two uses them on purpose.
CLSCOPE_CALLED bool clscope_check_sample(clscope_state c, int site, int region, int flags, int used, int axes, float4 at) {
    global const int *extent = c.log->regions[region].extent;
    int4 is_layer = (int4)(0, 1, 2, 3) >= axes;
    if (clscope_is_normalized(flags)) at = is_layer ? at : at * (float4)(extent[0], extent[1], extent[2], 1);
    if (CLSCOPE_CHECKS && clscope_is_linear(flags) && !c.log->has_fraction[CLSCOPE_PLACE(site)]) {
        float2 fraction = fabs(at - rint(at)).xy;
        bool has_output_size = axes == 2 && extent[0] == c.log->width && extent[1] == c.log->height && extent[2] == 1;
        if (fraction.x < 0.002f && fraction.y < 0.002f && has_output_size) clscope_report_here(c, CLSCOPE_WHOLE_COORDINATES, site, -1, rint(at.x), rint(at.y));
        else c.log->has_fraction[CLSCOPE_PLACE(site)] = 1;
    }
    // A linear read at a pixel's centre takes that pixel alone.
    float reach = clscope_is_linear(flags) ? 0.498f : 0;
    return clscope_check_read(c, site, region, flags, clscope_sampler_problems(flags, false, used), used, axes,
                              convert_int4_sat_rtn(is_layer ? rint(at) : at), convert_int4_sat_rtn(at - reach), convert_int4_sat_rtn(at + reach));
}

// Most reads are of an image that has been written in full, with a sampler that keeps them inside it.
static inline bool clscope_is_plain_image(clscope_state c, int region, int used) {
    global const clscope_region *image = &c.log->regions[region];
    return CLSCOPE_CHECKS ? image->has_plain_reads & (image->texel_class == used) : !c.own->events;
}

CLSCOPE_REPEATED bool clscope_may_read(clscope_state c, int site, int region, int flags, int used, int axes, int4 at) {
    int problems = clscope_sampler_problems(flags, true, used);
    global const int *extent = c.log->regions[region].extent;
    bool is_inside = (flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || (axes < 3 && clscope_is_inside(at.xy, (int2)(extent[0], extent[1])));
    if (!CLSCOPE_RARELY(problems || !is_inside || !clscope_is_plain_image(c, region, used))) return true;
    return clscope_check_read(c, site, region, flags, problems, used, axes, at, at, at);
}

CLSCOPE_REPEATED bool clscope_may_read(clscope_state c, int site, int region, int flags, int used, int axes, float4 at) {
    bool is_suspect = clscope_sampler_problems(flags, false, used) || (flags & CLSCOPE_ADDRESSING) == CLK_ADDRESS_NONE ||
                      (CLSCOPE_CHECKS && clscope_is_linear(flags) && !c.log->has_fraction[CLSCOPE_PLACE(site)]);
    if (!CLSCOPE_RARELY(is_suspect || !clscope_is_plain_image(c, region, used))) return true;
    return clscope_check_sample(c, site, region, flags, used, axes, at);
}

CLSCOPE_CALLED void clscope_note_texel_read(clscope_state c, int site, int4 bits) {
    clscope_note_texel(c, site, c.own->texel, bits);
    int region = c.own->texel[2], index = c.own->texel[3];
    if (index >= 0 && c.log->sought_keys) clscope_note_writer(c, region, (long)index * c.log->regions[region].element_bytes, 0);
}

static inline void clscope_read_texel(clscope_state c, int site, int4 bits) {
    if (CLSCOPE_TRACE && c.own->events) clscope_note_texel_read(c, site, bits);
}

// Every sampler that the specification defines. They may be declared only here, or at the top of a kernel.
#define CLSCOPE_EACH_CLAMP(apply, coordinates, filter) \
    apply(NONE, coordinates, filter) apply(CLAMP_TO_EDGE, coordinates, filter) apply(CLAMP, coordinates, filter)
#define CLSCOPE_EACH_ADDRESSING(apply, filter)                                     \
    CLSCOPE_EACH_CLAMP(apply, FALSE, filter) CLSCOPE_EACH_CLAMP(apply, TRUE, filter) \
    apply(REPEAT, TRUE, filter) apply(MIRRORED_REPEAT, TRUE, filter)
#define CLSCOPE_FLAGS(addressing, coordinates, filter) (CLK_ADDRESS_##addressing | CLK_NORMALIZED_COORDS_##coordinates | CLK_FILTER_##filter)
#define CLSCOPE_DECLARE_SAMPLER(addressing, coordinates, filter) \
    constant sampler_t clscope_##addressing##_##coordinates##_##filter = CLSCOPE_FLAGS(addressing, coordinates, filter);
CLSCOPE_EACH_ADDRESSING(CLSCOPE_DECLARE_SAMPLER, NEAREST)
CLSCOPE_EACH_ADDRESSING(CLSCOPE_DECLARE_SAMPLER, LINEAR)

// The nearest defined sampler. One may leave out its filter, which is then the nearest pixel.
static inline int clscope_defined_sampler(int flags, bool has_integers, int used) {
    bool is_normalized = clscope_is_normalized(flags) && !has_integers;
    bool is_linear = clscope_is_linear(flags) && !has_integers && used == CLSCOPE_FLOATS;
    return (clscope_repeats(flags) && !is_normalized ? CLK_ADDRESS_CLAMP_TO_EDGE : flags & CLSCOPE_ADDRESSING) |
           (is_normalized ? CLK_NORMALIZED_COORDS_TRUE : CLK_NORMALIZED_COORDS_FALSE) | (is_linear ? CLK_FILTER_LINEAR : CLK_FILTER_NEAREST);
}

#define CLSCOPE_READ_IF(read, addressing, coordinates, filter) \
    if (sampler == CLSCOPE_FLAGS(addressing, coordinates, filter)) v = read(image, clscope_##addressing##_##coordinates##_##filter, at);
#define CLSCOPE_IF_f(addressing, coordinates, filter) CLSCOPE_READ_IF(read_imagef, addressing, coordinates, filter)
#define CLSCOPE_IF_ui(addressing, coordinates, filter) CLSCOPE_READ_IF(read_imageui, addressing, coordinates, filter)
#define CLSCOPE_IF_i(addressing, coordinates, filter) CLSCOPE_READ_IF(read_imagei, addressing, coordinates, filter)
#define CLSCOPE_IF_h(addressing, coordinates, filter) CLSCOPE_READ_IF(read_imageh, addressing, coordinates, filter)

typedef int clscope_int1;
typedef int2 clscope_int2;
typedef int4 clscope_int4;
typedef float clscope_float1;
typedef float2 clscope_float2;
typedef float4 clscope_float4;
#define CLSCOPE_FOUR_1(type, at) ((type)(at, 0, 0, 0))
#define CLSCOPE_FOUR_2(type, at) ((type)(at, 0, 0))
#define CLSCOPE_FOUR_4(type, at) ((type)(at.xyz, 0))

// A read with no sampler is given one, since a conditional one without crashes Mesa's compiler.
#define CLSCOPE_IMAGE_READ(type, used, suffix, kind, lanes, axes)                                                                                   \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, int region, read_only kind image, int flags, clscope_int##lanes at) {   \
        int sampler = clscope_defined_sampler(flags, true, used);                                                                                   \
        type v = 0;                                                                                                                                 \
        if (clscope_may_read(c, site, region, flags, used, axes, CLSCOPE_FOUR_##lanes(int4, at))) {                                                 \
            CLSCOPE_EACH_CLAMP(CLSCOPE_IF_##suffix, FALSE, NEAREST)                                                                                 \
        }                                                                                                                                           \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                                            \
    }                                                                                                                                               \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, int region, read_only kind image, clscope_int##lanes at) {              \
        return clscope_read_image##suffix(c, site, region, image, CLSCOPE_FLAGS(NONE, FALSE, NEAREST), at);                                         \
    }                                                                                                                                               \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, int region, read_only kind image, int flags, clscope_float##lanes at) { \
        int sampler = clscope_defined_sampler(flags, false, used);                                                                                  \
        type v = 0;                                                                                                                                 \
        if (clscope_may_read(c, site, region, flags, used, axes, CLSCOPE_FOUR_##lanes(float4, at))) {                                               \
            CLSCOPE_EACH_ADDRESSING(CLSCOPE_IF_##suffix, NEAREST) CLSCOPE_EACH_ADDRESSING(CLSCOPE_IF_##suffix, LINEAR)                              \
        }                                                                                                                                           \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                                            \
    }

// These images take no sampler, so nothing else keeps a read inside them.
#define CLSCOPE_UNSAMPLED_READ(type, used, suffix, kind, lanes, axes)                                                        \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, int region, kind image, clscope_int##lanes at) { \
        bool is_inside = clscope_may_read(c, site, region, CLK_ADDRESS_NONE, used, axes, CLSCOPE_FOUR_##lanes(int4, at));    \
        type v = read_image##suffix(image, is_inside ? at : (clscope_int##lanes)0);                                          \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                     \
    }

CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image2d_t, 2, 2)
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image1d_t, 1, 1)
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image1d_array_t, 2, 1)
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image2d_array_t, 4, 2)
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image3d_t, 4, 3)
CLSCOPE_EACH_TEXEL(CLSCOPE_UNSAMPLED_READ, read_only image1d_buffer_t, 1, 1)
#endif
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_UNSAMPLED_READ, read_write image2d_t, 2, 2)
#endif
