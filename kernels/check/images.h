// Image writes. A read outside is harmless, but NVIDIA's compiler asks for a trap on a write.
// The host gives each image's size and type, since asking the image costs a GPU as much as reading it.
#include "history.h"
#include "not_finite.h"
#include "shadow.h"
#include "written_twice.h"

// With its slices below one another.
static inline int2 clscope_image_size(global const clscope_region *image) {
    return (int2)(image->extent[0], image->extent[1] * image->extent[2]);
}

static inline void clscope_check_image_type(clscope_state c, int site, int region, int used) {
    int held = c.log->regions[region].texel_class;
    if (held != used) clscope_report_here(c, CLSCOPE_WRONG_IMAGE_TYPE, site, -1, held, used);
}

// For the profiler. The event has the layout of an access to a buffer.
CLSCOPE_CALLED void clscope_count_texel(clscope_state c, int site, int region) {
    clscope_count(c, site, 0);
    global int *event = clscope_event(c, site, 20);
    if (event) clscope_put_words(event, (int4)(0, region, 0, region < 0 ? 0 : c.log->regions[region].element_bytes)), event[4] = 0;
}

// `texel` is as a work-item keeps it.
static inline void clscope_note_texel(clscope_state c, int site, private const int *texel, int4 bits) {
    global int *event = clscope_event(c, site, 36);
    for (int i = 0; event && i < 5; i++) event[i] = texel[i];
    if (event) clscope_put_words(event + 5, bits);
}

static inline void clscope_shadow_texel(clscope_state c, int site, int region, int kind, int2 at, int4 bits) {
    int bytes = c.log->regions[region].element_bytes;
    clscope_target target = {region, bytes, 0, 1, ((long)at.y * c.log->regions[region].extent[0] + at.x) * bytes};
    // A cell hashes only as many bytes as a texel has, so the first must depend on the whole colour.
    uint4 lanes = as_uint4(bits) % 65521 * (uint4)(1, 251, 509, 1019);
    uint digest[4] = {(lanes.x + lanes.y + lanes.z + lanes.w) % 65521};
    clscope_shadow(c, site, kind, &target, (private const uchar *)digest, sizeof(digest));
}

CLSCOPE_CALLED bool clscope_may_write(clscope_state c, int site, int region, int2 at, int used, int4 bits) {
    int2 size = clscope_image_size(&c.log->regions[region]);
    if (!clscope_is_inside(at, size)) return clscope_report_here(c, CLSCOPE_WRITE_OUTSIDE, site, -1, at.x, at.y), false;
    if (CLSCOPE_TRACE) {
        int texel[5] = {at.x, at.y, region, at.y * size.x + at.x, 0}, bytes = c.log->regions[region].element_bytes;
        clscope_note_write(c, site, region, (long)texel[3] * bytes, 0, bytes);
        clscope_note_texel(c, site, texel, bits);
    }
    if (!CLSCOPE_CHECKS) return true;
    clscope_shadow_texel(c, site, region, CLSCOPE_WRITE, at, bits);
    bool is_output = region == c.log->output && size.x == c.log->width && size.y == c.log->height;
    int pixel = is_output ? at.y * size.x + at.x : c.own->pixel;
    if (is_output && c.log->writers) clscope_claim(c, site, (long)pixel * c.log->lanes, 1);
    if (used == CLSCOPE_FLOATS) clscope_check_finite(c, CLSCOPE_NOT_FINITE, site, clscope_magnitude(as_float4(bits)), pixel);
    clscope_check_image_type(c, site, region, used);
    return true;
}

#include "image_writes.h"
