// Keeps a kernel from harming its device: a loop ends when its allowance does, and nothing out of bounds is carried out.
#include "races.h"
#include "barriers.h"

// Loops are charged against their allowance in strides of so many iterations, which keeps the atomics rare.
#define CLSCOPE_STRIDE 4096

#if !CLSCOPE_HAS_FRONT_END
// Functions that macros define cannot be given the real one, and go unobserved.
constant clscope_state clscope = {0, 0};
#endif

// ---- Loops

// Charges a work-item's latest stride, if it has made any. Once one has exceeded the allowance, all loops end.
CLSCOPE_CALLED bool clscope_charge(clscope_state c, int site) {
    volatile global clscope_log *log = c.log;
    uint strides = c.own->strides++;
    if (!c.own->suspect_has_iterated) c.own->suspect = 0;
    c.own->suspect_has_iterated = false;
    if (strides > 0 && log->stopped_item == 0) {
        atomic_max(&log->spent[0], strides);
        bool is_overspent = atomic_inc(&log->spent[1]) >= log->allowed[1] || strides > log->allowed[0];
        if (is_overspent && atomic_cmpxchg(&log->stopped_item, 0, c.own->item) == 0) log->stopped_site = c.own->suspect ? c.own->suspect : site;
    }
    bool goes_on = log->stopped_item == 0;
    c.own->iterations_left = goes_on ? CLSCOPE_STRIDE : 0;
    return goes_on;
}

// Given a loop's own condition. The allowance mostly runs out in an inner loop, which may well be sound.
static inline bool clscope_loop_condition(clscope_state c, int site, bool wants) {
    if (c.log && (c.own->suspect == 0 || c.own->suspect == site)) c.own->suspect = wants ? site : 0, c.own->suspect_has_iterated = true;
    return wants;
}

static inline bool clscope_may_iterate(clscope_state c, int site) {
    if (!c.log || c.own->iterations_left-- > 0) return true;
    bool goes_on = clscope_charge(c, site);
#if defined(__NV_CL_C_VERSION) && !CLSCOPE_HAS_FRONT_END
    // Work-items that left a loop at different iterations would go on to different barriers. None waits for one that has ended.
    if (!goes_on) asm volatile("exit;");
#endif
    return goes_on;
}

// ---- Values that are not finite. A magnitude is the bits of the largest lane, without its sign.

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

// ---- The writers of the output: a plane of second writers, and then one for each lane

// So many samples, counted from the output's first.
CLSCOPE_CALLED void clscope_claim(clscope_state c, int site, long first, int count) {
    global int *planes = CLSCOPE_SECTION(int, c.log, writers);
    int item = c.own->item, lanes = c.log->lanes;
    // A buffer may go on after its last pixel.
    long end = (long)c.log->width * c.log->height * lanes;
    for (long sample = first; sample < first + count && sample < end && c.log->writers; sample++) {
        int pixel = sample / lanes, other = atomic_max(planes + (1 + sample % lanes) * c.log->width * c.log->height + pixel, item);
        if (other == 0 || other == item) continue;
        atomic_max(planes + pixel, other < item ? other : item);
        clscope_fault fault = {CLSCOPE_TWICE, site, 0, 0, -1, pixel, -1};
        clscope_report(c, &fault);
    }
}

// ---- Images. A read outside is harmless, but NVIDIA's compiler asks for a trap on a write.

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

// ---- Regions: the memory of an argument, of a local variable, or of a private array that pointers lead to

// Through a volatile, since PoCL's compiler crashes on a local array's address as a constant.
static inline local uchar *clscope_opaque(local uchar *address) {
    local uchar *volatile hidden = address;
    return hidden;
}

#define CLSCOPE_AS_global(p) ((global uchar *)(p))
#define CLSCOPE_AS_constant(p) ((constant uchar *)(p))
#define CLSCOPE_AS_private(p) ((private uchar *)(p))
#define CLSCOPE_AS_local(p) clscope_opaque((local uchar *)(p))

CLSCOPE_CALLED void clscope_add_region(clscope_state c, int region, long start, long bytes) {
    if (!c.log) return;
    if (bytes >= 0 && c.log->regions[region].bytes != bytes) c.log->regions[region].bytes = bytes;
    c.own->starts[region] = start, c.own->bytes[region] = c.log->regions[region].bytes;
    // An event with no site, from which the host tells where pointers lead.
    global int *event = CLSCOPE_DEBUG ? clscope_event(c, 0, 12) : 0;
    if (event) event[0] = region, event[1] = start, event[2] = start >> 32;
}

#define CLSCOPE_ARGUMENT(space, region, p) clscope_add_region(clscope, region, (long)CLSCOPE_AS_##space(p), -1);
#define CLSCOPE_VARIABLE(space, region, name) clscope_add_region(clscope, region, (long)CLSCOPE_AS_##space(&name), sizeof(name));

// Where an access first leaves a picture, or else where it begins. Rows go on above and below.
static inline int2 clscope_position(global clscope_region *region, long offset, int bytes) {
    if (offset >= 0 && offset < region->bytes && offset + bytes > region->bytes) offset = region->bytes;
    long row_bytes = region->row_bytes, element_bytes = region->element_bytes > 0 ? region->element_bytes : 1;
    long step = row_bytes > 0 ? row_bytes : element_bytes, steps = (offset >= 0 ? offset : offset - step + 1) / step;
    return row_bytes > 0 ? (int2)((offset - steps * step) / element_bytes, steps) : (int2)(steps, 0);
}

static inline long clscope_gap(private clscope_own *own, int region, long address, int bytes) {
    long offset = address - own->starts[region], beyond = offset + bytes - own->bytes[region];
    return offset < 0 ? -offset : beyond > 0 ? beyond : 0;
}

// Negative if the kernel has no such memory.
static inline int clscope_nearest(clscope_state c, int space, long address, int bytes, bool must_be_writable) {
    int nearest = -1;
    long least_gap = LONG_MAX;
    for (int i = 0; i < CLSCOPE_REGIONS; i++) {
        if (c.own->bytes[i] == 0 || c.log->regions[i].space != space || (must_be_writable && !c.log->regions[i].is_writable)) continue;
        long gap = clscope_gap(c.own, i, address, bytes);
        if (gap < least_gap) nearest = i, least_gap = gap;
    }
    return nearest;
}

// Gives the harmless address that is used in place of the access's own.
CLSCOPE_CALLED long clscope_refuse(clscope_state c, int site, int space, int region, int kind, long address, int bytes) {
    int fault = space != CLSCOPE_GLOBAL ? CLSCOPE_OUTSIDE_ARRAY : kind == CLSCOPE_READ ? CLSCOPE_READ_OUTSIDE : CLSCOPE_STRAY;
    int hit = clscope_nearest(c, space, address, bytes, false);
    if (hit >= 0 && (hit == region || clscope_gap(c.own, hit, address, bytes) > 0)) hit = -1;
    clscope_report_here(c, fault, site, region, address - c.own->starts[region], (long)(hit + 1) << 32 | bytes);
    bool has_spare = space == CLSCOPE_GLOBAL && (bytes <= sizeof(c.log->spare) || bytes > c.own->bytes[region]);
    return has_spare ? (long)c.log->spare : c.own->starts[region];
}

// A pointer that is known to come from one region must stay in it. Any other is held to the nearest.
// Gives the distance by which the access must be moved.
static inline long clscope_check(clscope_state c, int site, int space, int region, int kind, long address, private clscope_target *target) {
    target->region = -1;
    if (!c.log) return 0;
    bool writes = kind != CLSCOPE_READ;
    if (region < 0) region = clscope_nearest(c, space, address, target->bytes, writes);
    if (region < 0) region = clscope_nearest(c, space, address, target->bytes, false);
    if (region < 0) return 0;
    target->offset = address - c.own->starts[region];
    if (!writes && region == c.log->input && clscope_is_traced(c)) {
        clscope_note_read(c.log, clscope_position(&c.log->regions[region], target->offset, target->bytes));
    }
    if (clscope_gap(c.own, region, address, target->bytes) > 0 || (writes && !c.log->regions[region].is_writable)) {
        return clscope_refuse(c, site, space, region, kind, address, target->bytes) - address;
    }
    if (space != CLSCOPE_PRIVATE && target->offset & (target->alignment - 1)) {
        clscope_report_here(c, CLSCOPE_MISALIGNED, site, region, target->offset, target->alignment);
        return (space == CLSCOPE_GLOBAL && target->bytes <= sizeof(c.log->spare) ? (long)c.log->spare : c.own->starts[region]) - address;
    }
    target->region = region;
    if (!CLSCOPE_DEBUG || space == CLSCOPE_PRIVATE || space == CLSCOPE_CONSTANT) return 0;
    // Negative lanes are some that are not known, and other work-items may take the rest.
    if (kind & CLSCOPE_WRITE && target->lanes >= 0 && c.log->claims && region == c.log->output) {
        int count = CLSCOPE_PART_BYTES(target->lanes, target->bytes) / c.log->sample_bytes;
        CLSCOPE_FOR_EACH_PART(at, target->lanes, target->bytes) {
            if (count > 0 || (target->offset + at) % c.log->sample_bytes == 0) clscope_claim(c, site, (target->offset + at) / c.log->sample_bytes, count > 0 ? count : 1);
        }
    }
    if (kind & (CLSCOPE_READ | CLSCOPE_ATOMIC)) clscope_shadow(c, site, kind & ~CLSCOPE_WRITE, target, 0, 0);
    if (kind & CLSCOPE_UNKNOWN_VALUE) clscope_shadow(c, site, CLSCOPE_WRITE, target, 0, 0);
    return 0;
}

#define CLSCOPE_MOST_VALUE_BYTES 256

// The event of an access. Gives the place for its value.
static inline global uchar *clscope_note_access(clscope_state c, int site, int kind, private const clscope_target *target, int value_bytes) {
    global int *event = clscope_event(c, site, 20 + value_bytes);
    if (!event) return 0;
    event[0] = kind, event[1] = target->region, event[2] = target->offset, event[3] = target->bytes, event[4] = target->lanes;
    return (global uchar *)(event + 5);
}

#define CLSCOPE_ACCESS_TO(space, number)                                                                                            \
    CLSCOPE_CALLED long clscope_access_##space(clscope_state c, int site, int region, int kind, space uchar *p, private clscope_target *target) { \
        long shift = clscope_check(c, site, number, region, kind, (long)p, target);                                                 \
        if (CLSCOPE_PROFILE && number != CLSCOPE_PRIVATE) clscope_count(c, site, 0), clscope_note_access(c, site, kind, target, 0); \
        if (CLSCOPE_DEBUG && CLSCOPE_HAS_FRONT_END && c.own->events && kind & (CLSCOPE_READ | CLSCOPE_ATOMIC)) {                    \
            int bytes = target->region >= 0 && target->bytes <= CLSCOPE_MOST_VALUE_BYTES ? target->bytes : 0;                       \
            global uchar *value = clscope_note_access(c, site, CLSCOPE_READ, target, bytes);                                        \
            for (int i = 0; value && i < bytes; i++) value[i] = p[i];                                                               \
        }                                                                                                                           \
        return shift;                                                                                                               \
    }                                                                                                                               \
    CLSCOPE_HOOK space uchar *clscope_access(clscope_state c, int site, int region, int kind, int lanes, int bytes, int alignment,  \
                                             private clscope_target *target, space const volatile void *address) {                  \
        space uchar *p = CLSCOPE_AS_##space(address);                                                                               \
        if (!CLSCOPE_HAS_FRONT_END && (number == CLSCOPE_PRIVATE || number == CLSCOPE_CONSTANT)) return p;                          \
        target->lanes = lanes, target->bytes = bytes, target->alignment = alignment;                                                \
        bool is_only_guarded = !CLSCOPE_DEBUG && !CLSCOPE_PROFILE && c.log && region >= 0 && kind == CLSCOPE_READ;                  \
        if (is_only_guarded && clscope_gap(c.own, region, (long)p, bytes) == 0 && !((long)p & (alignment - 1))) return p;           \
        return p + clscope_access_##space(c, site, region, kind, p, target);                                                        \
    }
CLSCOPE_ACCESS_TO(global, CLSCOPE_GLOBAL)
CLSCOPE_ACCESS_TO(local, CLSCOPE_LOCAL)
CLSCOPE_ACCESS_TO(constant, CLSCOPE_CONSTANT)
CLSCOPE_ACCESS_TO(private, CLSCOPE_PRIVATE)

// `p`, or a harmless pointer in its place. `cast` names the address space of a generic pointer, and is otherwise empty.
#define CLSCOPE_POINTER_TO(target, site, region, kind, lanes, bytes, cast, p) \
    ({ __auto_type clscope_p = (p);                                           \
       (__typeof__(clscope_p))clscope_access(clscope, site, region, kind, lanes, bytes, __alignof__(__typeof__(*clscope_p)), &target, cast clscope_p); })
#define CLSCOPE_POINTER(site, region, kind, lanes, bytes, cast, p) \
    ({ clscope_target clscope_unused; CLSCOPE_POINTER_TO(clscope_unused, site, region, kind, lanes, bytes, cast, p); })

// For the instrumenter that has no front end, and so knows no types.
#define CLSCOPE_ACCESS(site, region, kind, lanes, x) (*CLSCOPE_POINTER(site, region, kind, lanes, sizeof(*clscope_p), , &(x)))
#define CLSCOPE_VECTOR(site, region, kind, count, offset, p) \
    0, CLSCOPE_POINTER(site, region, kind, 0, (count) * sizeof(*clscope_p), , (p) + (offset) * (count))
// For `&MACRO(i)`, which may point just past the end.
#define CLSCOPE_UNCHECKED(x) ({ clscope_state clscope = {0, 0}; x; })

// ---- Arrays, by name

CLSCOPE_CALLED void clscope_refuse_index(clscope_state c, int site, long index, long count) {
    clscope_report_here(c, CLSCOPE_OUTSIDE_ARRAY, site, -1, index, count);
}

// For a pointer that has `advanced` into an array of `count` elements. A negative count is one that is not known.
static inline long clscope_index(clscope_state c, int site, long advanced, long count, long index) {
    if (!c.log || count < 0 || (ulong)(advanced + index) < count) return index;
    clscope_refuse_index(c, site, advanced + index, count);
    return -advanced;
}

#define CLSCOPE_OF_ARRAY(a) \
    0, __builtin_types_compatible_p(__typeof__(a), __typeof__((a) + 0)) ? -1L : (long)(sizeof(a) / sizeof((a)[0]))
#define CLSCOPE_OF_ARGUMENT(p, index) \
    p - clscope_start_##index, clscope.log ? clscope.log->regions[index].bytes / (long)sizeof(*p) : -1L
