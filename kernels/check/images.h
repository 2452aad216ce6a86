// Image writes. A read outside is harmless, but NVIDIA's compiler asks for a trap on a write.
#include "events.h"
#include "not_finite.h"
#include "written_twice.h"

enum { CLSCOPE_FLOATS, CLSCOPE_UNSIGNED, CLSCOPE_SIGNED };

static inline void clscope_check_image_type(clscope_state c, int site, int channel_type, int used) {
    bool is_signed = channel_type == CLK_SIGNED_INT8 || channel_type == CLK_SIGNED_INT16 || channel_type == CLK_SIGNED_INT32;
    bool is_unsigned = channel_type == CLK_UNSIGNED_INT8 || channel_type == CLK_UNSIGNED_INT16 || channel_type == CLK_UNSIGNED_INT32;
    int held = is_signed ? CLSCOPE_SIGNED : is_unsigned ? CLSCOPE_UNSIGNED : CLSCOPE_FLOATS;
    if (held != used) clscope_report_here(c, CLSCOPE_WRONG_IMAGE_TYPE, site, -1, held, used);
}

static inline void clscope_note_texel(clscope_state c, int site, int2 at, int4 bits) {
    global int *event = clscope_event(c, site, 24);
    if (event) event[0] = at.x, event[1] = at.y, event[2] = bits.x, event[3] = bits.y, event[4] = bits.z, event[5] = bits.w;
}

CLSCOPE_CALLED bool clscope_may_write(clscope_state c, int site, int2 at, int2 size, int channel_type, int used, int4 bits) {
    if (!c.log) return true;
    if (!clscope_is_inside(at, size)) return clscope_report_here(c, CLSCOPE_WRITE_OUTSIDE, site, -1, at.x, at.y), false;
    if (!CLSCOPE_DEBUG) return true;
    bool is_output = c.log->claims && size.x == c.log->width && size.y == c.log->height;
    int pixel = is_output ? at.y * size.x + at.x : c.own->pixel;
    if (is_output) clscope_claim(c, site, (long)pixel * c.log->lanes, 1);
    if (used == CLSCOPE_FLOATS) clscope_check_finite(c, CLSCOPE_NOT_FINITE, site, clscope_magnitude(as_float4(bits)), pixel);
    clscope_check_image_type(c, site, channel_type, used);
    clscope_note_texel(c, site, at, bits);
    return true;
}

// The slices of an image with three dimensions count as lying below one another.
static inline int2 clscope_flat(int4 at, int height) {
    return (int2)(at.x, at.y < 0 || at.y >= height ? -1 : at.z * height + at.y);
}

#define CLSCOPE_IMAGE_WRITE(type, used, write, kind, coordinates, position, size)                               \
    CLSCOPE_HOOK void clscope_##write(clscope_state c, int site, kind image, coordinates at, type v) {          \
        int channel_type = CLSCOPE_DEBUG ? get_image_channel_data_type(image) : 0;                              \
        if (clscope_may_write(c, site, position, size, channel_type, used, as_int4(v))) write(image, at, v);    \
    }
#define CLSCOPE_IMAGE_WRITES(kind, coordinates, position, size)                                    \
    CLSCOPE_IMAGE_WRITE(float4, CLSCOPE_FLOATS, write_imagef, kind, coordinates, position, size)   \
    CLSCOPE_IMAGE_WRITE(uint4, CLSCOPE_UNSIGNED, write_imageui, kind, coordinates, position, size) \
    CLSCOPE_IMAGE_WRITE(int4, CLSCOPE_SIGNED, write_imagei, kind, coordinates, position, size)
#define CLSCOPE_STACKED(layers) (int2)(get_image_width(image), get_image_height(image) * (int)layers(image))

CLSCOPE_IMAGE_WRITES(write_only image2d_t, int2, at, get_image_dim(image))
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_IMAGE_WRITES(read_write image2d_t, int2, at, get_image_dim(image))
#endif
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_IMAGE_WRITES(write_only image1d_t, int, (int2)(at, 0), (int2)(get_image_width(image), 1))
// PoCL has no queries for a buffer image.
#ifdef POCL_DEVICE_ADDRESS_BITS
#define CLSCOPE_BUFFER_IMAGE_WIDTH (c.log ? c.log->widest_buffer_image : INT_MAX)
#else
#define CLSCOPE_BUFFER_IMAGE_WIDTH get_image_width(image)
#endif
#define CLSCOPE_BUFFER_IMAGE_WRITE(type, used, write, channel_type)                                                  \
    CLSCOPE_HOOK void clscope_##write(clscope_state c, int site, write_only image1d_buffer_t image, int at, type v) { \
        int2 size = (int2)(CLSCOPE_BUFFER_IMAGE_WIDTH, 1);                                                           \
        if (clscope_may_write(c, site, (int2)(at, 0), size, channel_type, used, as_int4(v))) write(image, at, v);    \
    }
CLSCOPE_BUFFER_IMAGE_WRITE(float4, CLSCOPE_FLOATS, write_imagef, CLK_FLOAT)
CLSCOPE_BUFFER_IMAGE_WRITE(uint4, CLSCOPE_UNSIGNED, write_imageui, CLK_UNSIGNED_INT32)
CLSCOPE_BUFFER_IMAGE_WRITE(int4, CLSCOPE_SIGNED, write_imagei, CLK_SIGNED_INT32)
CLSCOPE_IMAGE_WRITES(write_only image1d_array_t, int2, at, (int2)(get_image_width(image), (int)get_image_array_size(image)))
CLSCOPE_IMAGE_WRITES(write_only image2d_array_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_array_size))
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
CLSCOPE_IMAGE_WRITES(write_only image3d_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_depth))
#endif
#endif
