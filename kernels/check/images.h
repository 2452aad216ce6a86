// Image writes. A read outside is harmless, but NVIDIA's compiler asks for a trap on a write.
#include "events.h"
#include "not_finite.h"
#include "races.h"
#include "written_twice.h"

static inline void clscope_check_image_type(clscope_state c, int site, int channel_type, int used) {
    bool is_signed = channel_type == CLK_SIGNED_INT8 || channel_type == CLK_SIGNED_INT16 || channel_type == CLK_SIGNED_INT32;
    bool is_unsigned = channel_type == CLK_UNSIGNED_INT8 || channel_type == CLK_UNSIGNED_INT16 || channel_type == CLK_UNSIGNED_INT32;
    int held = is_signed ? CLSCOPE_SIGNED : is_unsigned ? CLSCOPE_UNSIGNED : CLSCOPE_FLOATS;
    if (channel_type != 0 && held != used) clscope_report_here(c, CLSCOPE_WRONG_IMAGE_TYPE, site, -1, held, used);
}

static inline void clscope_note_texel(clscope_state c, int site, int2 at, int4 bits) {
    global int *event = clscope_event(c, site, 24);
    if (event) event[0] = at.x, event[1] = at.y, event[2] = bits.x, event[3] = bits.y, event[4] = bits.z, event[5] = bits.w;
}

CLSCOPE_CALLED bool clscope_may_write(clscope_state c, int site, int2 at, int2 size, int channel_type, int used, int4 bits) {
    if (!clscope_is_inside(at, size)) return clscope_report_here(c, CLSCOPE_WRITE_OUTSIDE, site, -1, at.x, at.y), false;
    if (!CLSCOPE_DEBUG) return true;
    clscope_note_texel_use(c, at);
    bool is_output = c.log->claims && size.x == c.log->width && size.y == c.log->height;
    int pixel = is_output ? at.y * size.x + at.x : c.own->pixel;
    if (is_output) clscope_claim(c, site, (long)pixel * c.log->lanes, 1);
    if (used == CLSCOPE_FLOATS) clscope_check_finite(c, CLSCOPE_NOT_FINITE, site, clscope_magnitude(as_float4(bits)), pixel);
    clscope_check_image_type(c, site, channel_type, used);
    clscope_note_texel(c, site, at, bits);
    return true;
}

#ifdef POCL_DEVICE_ADDRESS_BITS
#define CLSCOPE_BUFFER_IMAGE_WIDTH c.log->widest_buffer_image
#else
#define CLSCOPE_BUFFER_IMAGE_WIDTH get_image_width(image)
#endif
#define CLSCOPE_IMAGE_SITE int site
#include "image_writes.h"
