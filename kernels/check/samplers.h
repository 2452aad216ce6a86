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

CLSCOPE_CALLED void clscope_check_sampler(clscope_state c, int site, int flags, bool has_integers, int channel_type, int used) {
    clscope_check_image_type(c, site, channel_type, used);
    int problems = (has_integers && clscope_is_normalized(flags) ? CLSCOPE_INTEGERS_NORMALIZED : 0) |
                   (has_integers && clscope_is_linear(flags) ? CLSCOPE_INTEGERS_LINEAR : 0) |
                   (clscope_repeats(flags) && !clscope_is_normalized(flags) ? CLSCOPE_REPEAT_UNNORMALIZED : 0) |
                   (clscope_is_linear(flags) && used != CLSCOPE_FLOATS ? CLSCOPE_LINEAR_INTEGER_IMAGE : 0);
    clscope_fault fault = {CLSCOPE_BAD_SAMPLER, site, flags >> 16 << 19, problems, -1, c.own->pixel, -1};
    if (problems) clscope_report(c, &fault);
}

CLSCOPE_CALLED bool clscope_may_read(clscope_state c, int site, int flags, int2 at, int2 size) {
    c.own->texel[0] = at.x, c.own->texel[1] = at.y;
    if (clscope_is_traced(c)) clscope_note_read(c.log, at);
    if ((flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || clscope_is_inside(at, size)) return true;
    clscope_report_here(c, CLSCOPE_READ_OUTSIDE, site, -1, at.x, at.y);
    return false;
}

// Whole coordinates are suspect only if the line never has others, and only at the output's own size, since
// shrinking by two uses them on purpose.
CLSCOPE_CALLED bool clscope_may_sample(clscope_state c, int site, int flags, float2 at, int2 size) {
    if (clscope_is_normalized(flags)) at *= convert_float2(size);
    if (clscope_is_linear(flags) && !c.log->has_fraction[CLSCOPE_PLACE(site)]) {
        float2 fraction = fabs(at - rint(at));
        bool is_suspect = fraction.x < 0.002f && fraction.y < 0.002f && size.x == c.log->width && size.y == c.log->height;
        if (is_suspect) clscope_report_here(c, CLSCOPE_WHOLE_COORDINATES, site, -1, rint(at.x), rint(at.y));
        else c.log->has_fraction[CLSCOPE_PLACE(site)] = 1;
    }
    return clscope_may_read(c, site, flags, convert_int2_sat_rtn(at), size);
}

CLSCOPE_CALLED void clscope_read_texel(clscope_state c, int site, int4 bits) {
    clscope_note_texel(c, site, (int2)(c.own->texel[0], c.own->texel[1]), bits);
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

// `may_read` and `may_sample` check integer and real coordinates. A read with no sampler is given one, since a
// conditional one without crashes Mesa's compiler.
#define CLSCOPE_IMAGE_READ(type, used, suffix, kind, lanes, may_read, may_sample)                                                 \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, read_only kind image, int flags, clscope_int##lanes at) { \
        clscope_check_sampler(c, site, flags, true, get_image_channel_data_type(image), used);                                    \
        int sampler = clscope_defined_sampler(flags, true, used);                                                                 \
        type v = 0;                                                                                                               \
        if (may_read) { CLSCOPE_EACH_CLAMP(CLSCOPE_IF_##suffix, FALSE, NEAREST) }                                                 \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                          \
    }                                                                                                                             \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, read_only kind image, clscope_int##lanes at) {        \
        return clscope_read_image##suffix(c, site, image, CLSCOPE_FLAGS(NONE, FALSE, NEAREST), at);                               \
    }                                                                                                                             \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, read_only kind image, int flags, clscope_float##lanes at) { \
        clscope_check_sampler(c, site, flags, false, get_image_channel_data_type(image), used);                                   \
        int sampler = clscope_defined_sampler(flags, false, used);                                                                \
        type v = 0;                                                                                                               \
        if (may_sample) { CLSCOPE_EACH_ADDRESSING(CLSCOPE_IF_##suffix, NEAREST) CLSCOPE_EACH_ADDRESSING(CLSCOPE_IF_##suffix, LINEAR) } \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                          \
    }
typedef int clscope_int1;
typedef int2 clscope_int2;
typedef int4 clscope_int4;
typedef float clscope_float1;
typedef float2 clscope_float2;
typedef float4 clscope_float4;

CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, image2d_t, 2, clscope_may_read(c, site, flags, at, get_image_dim(image)),
                   clscope_may_sample(c, site, flags, at, get_image_dim(image)))

#if CLSCOPE_OTHER_IMAGES
// A read of another kind of image has no position on the picture. `at` leaves out an array's layer, which is clamped.
CLSCOPE_CALLED bool clscope_may_read_volume(clscope_state c, int site, int flags, float4 at, int4 size) {
    c.own->texel[0] = INT_MIN;
    int4 texel = convert_int4_sat_rtn(clscope_is_normalized(flags) ? at * convert_float4(size) : at);
    int2 flat = clscope_flat(texel, size.y);
    if ((flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || clscope_is_inside(flat, (int2)(size.x, size.y * size.z))) return true;
    clscope_report_here(c, CLSCOPE_READ_OUTSIDE, site, -1, flat.x, flat.y);
    return false;
}

#define CLSCOPE_VOLUME_READ(kind, lanes, x, y, z, height, depth)                                                                      \
    CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_READ, kind, lanes,                                                                               \
                       clscope_may_read_volume(c, site, flags & CLSCOPE_ADDRESSING, (float4)(x, y, z, 0), (int4)(get_image_width(image), height, depth, 1)), \
                       clscope_may_read_volume(c, site, flags, (float4)(x, y, z, 0), (int4)(get_image_width(image), height, depth, 1)))
CLSCOPE_VOLUME_READ(image1d_t, 1, at, 0, 0, 1, 1)
CLSCOPE_VOLUME_READ(image1d_array_t, 2, at.x, 0, 0, 1, 1)
CLSCOPE_VOLUME_READ(image2d_array_t, 4, at.x, at.y, 0, get_image_height(image), 1)
CLSCOPE_VOLUME_READ(image3d_t, 4, at.x, at.y, at.z, get_image_height(image), get_image_depth(image))

// A buffer image takes no sampler, so nothing else keeps a read inside it.
#define CLSCOPE_BUFFER_IMAGE_READ(type, used, suffix, w, x, y, z)                                                      \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, read_only image1d_buffer_t image, int at) { \
        int last = CLSCOPE_BUFFER_IMAGE_WIDTH - 1;                                                                  \
        if (at < 0 || at > last) clscope_report_here(c, CLSCOPE_READ_OUTSIDE, site, -1, at, 0);                     \
        c.own->texel[0] = INT_MIN;                                                                                  \
        type v = read_image##suffix(image, clamp(at, 0, last));                                                     \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                            \
    }
CLSCOPE_EACH_TEXEL(CLSCOPE_BUFFER_IMAGE_READ, , , , )
#endif

#if CLSCOPE_READ_WRITE_IMAGES
#define CLSCOPE_READ_IN_PLACE(type, used, suffix, w, x, y, z)                                                                       \
    CLSCOPE_HOOK type clscope_read_image##suffix(clscope_state c, int site, read_write image2d_t image, int2 at) {               \
        clscope_note_texel_use(c, at);                                                                                           \
        type v = clscope_may_read(c, site, CLK_ADDRESS_NONE, at, get_image_dim(image)) ? read_image##suffix(image, at) : (type)0; \
        return clscope_read_texel(c, site, CLSCOPE_BITS_##suffix(v)), v;                                                         \
    }
CLSCOPE_EACH_TEXEL(CLSCOPE_READ_IN_PLACE, , , , )
#endif
