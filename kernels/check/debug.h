// What the debugger adds to the guards: a kernel's variables, its arithmetic and its stores come through here.
#include "guard.h"
#include "samplers.h"

// ---- Values as pictures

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
CLSCOPE_HOOK uint clscope_magnitude(double v) {
    ulong bits = as_ulong(v) & LONG_MAX, infinite = 0x7ffUL << 52;
    return bits < infinite ? 0 : CLSCOPE_INFINITE + (bits > infinite);
}
CLSCOPE_MAGNITUDES(double)
#endif

// The 16 bytes of the work-item's pixel, if this run of the site is the one that is watched.
static inline global uchar *clscope_watched_pixel(clscope_state c, int site) {
    if (!c.log || c.own->watched != CLSCOPE_INDEX(site)) return 0;
    if (c.own->occurrences++ != c.log->watched_occurrence && c.log->watched_occurrence >= 0) return 0;
    if (!clscope_is_inside(clscope_position_of(c.log, c.own->item), (int2)(c.log->width, c.log->height))) return 0;
    return CLSCOPE_SECTION(uchar, c.log, watch) + 16L * c.own->pixel;
}

CLSCOPE_CALLED void clscope_watch(clscope_state c, int site, float4 v) {
    global uchar *pixel = clscope_watched_pixel(c, site);
    if (pixel) *(global float4 *)pixel = v;
}

#define CLSCOPE_WATCH(site, x) ({ __auto_type clscope_v = (x); clscope_watch(clscope, site, clscope_widen(clscope_v)); clscope_v; })

// ---- Private variables

// By way of an integer, since NVIDIA's compiler gives no address space to a parameter that is declared as an array.
#define CLSCOPE_BYTES_OF(name) ((private const uchar *)(size_t)&name)
#define CLSCOPE_OFFSET(name, p) ((size_t)(p) - (size_t)&name)

// Part of a variable has been set.
CLSCOPE_CALLED void clscope_value(clscope_state c, int site, private const uchar *variable, int size, int offset, int lanes, int bytes) {
    global uchar *pixel = clscope_watched_pixel(c, site);
    for (int i = 0; pixel && i < 16 && c.log->watched_offset + i < size; i++) pixel[i] = variable[c.log->watched_offset + i];
    global int *event = clscope_event(c, site, 8 + bytes);
    if (!event) return;
    event[0] = offset, event[1] = lanes;
    for (int i = 0; i < bytes; i++) ((global uchar *)(event + 2))[i] = variable[offset + i];
}

#define CLSCOPE_VALUE(site, name, lanes, p) \
    clscope_value(clscope, site, CLSCOPE_BYTES_OF(name), sizeof(name), CLSCOPE_OFFSET(name, p), lanes, sizeof(*(p)))
// A variable with no value. Giving its address away also keeps the compiler from removing the code that reads it.
#define CLSCOPE_DECLARE(site, name) clscope_value(clscope, site, CLSCOPE_BYTES_OF(name), 0, 0, 0, 0)

// A variable that is declared with no value has a bit for each of its bytes, which says that it has been written.
CLSCOPE_CALLED void clscope_set_bits(private uint *bits, int offset, int lanes, int bytes) {
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes); i++) bits[i / 32] |= 1u << i % 32;
    }
}

CLSCOPE_CALLED void clscope_fill_bits(private uint *bits, int words, uint value) {
    for (int i = 0; i < words; i++) bits[i] = value;
}

// `is_whole` says that all lanes of a vector are read, and a kernel may well ignore some of them.
CLSCOPE_CALLED void clscope_require_bits(clscope_state c, int site, private uint *bits, int offset, int lanes, int bytes, bool is_whole) {
    int unset_parts = 0, parts = 0;
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        bool is_set = false;
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes) && !is_set; i++) is_set = bits[i / 32] >> i % 32 & 1;
        unset_parts += !is_set, parts++;
    }
    if (unset_parts == 0) return;
    bool is_partly_set = is_whole && unset_parts < parts;
    clscope_report_here(c, is_partly_set ? CLSCOPE_PARTLY_UNSET : CLSCOPE_UNSET, site, -1, unset_parts, parts);
    // Later reads have the same cause.
    if (!is_partly_set) clscope_set_bits(bits, offset, lanes, bytes);
}

// ---- Stores

CLSCOPE_CALLED void clscope_stored(clscope_state c, int site, private const clscope_target *target, private const uchar *value, int bytes, uint magnitude) {
    if (target->region < 0) return;
    if (c.log->regions[target->region].space != CLSCOPE_PRIVATE) clscope_shadow(c, site, CLSCOPE_WRITE, target, value, bytes);
    if (target->region == c.log->output && magnitude >= CLSCOPE_INFINITE) {
        int pixel = target->offset / c.log->regions[target->region].element_bytes % (c.log->width * c.log->height);
        clscope_check_finite(c, CLSCOPE_STORED_NOT_FINITE, site, magnitude, pixel);
    }
    if (bytes > CLSCOPE_MOST_VALUE_BYTES) bytes = 0;
    global uchar *copy = clscope_note_access(c, site, CLSCOPE_WRITE, target, bytes);
    for (int i = 0; copy && i < bytes; i++) copy[i] = value[i];
}

#define CLSCOPE_STORED(site, target, v, magnitude) clscope_stored(clscope, site, &target, (private const uchar *)&v, sizeof(v), magnitude)

// ---- Arithmetic

// Operands are only looked at, so that the compiler still fuses the operations between them as it would have.
#define CLSCOPE_OPERAND(worst, x) \
    ({ __auto_type clscope_v = (x); worst = clscope_larger(worst, clscope_magnitude(clscope_v)); clscope_v; })
#define CLSCOPE_FLOAT_RESULT(site, worst, x)                                          \
    ({ uint worst = 0;                                                                \
       __auto_type clscope_v = (x);                                                   \
       int clscope_made = clscope_class(clscope_magnitude(clscope_v));                \
       clscope.own->origins[clscope_made > clscope_class(worst) ? clscope_made : 0] = site; \
       clscope_v; })

static inline void clscope_check_narrowed(clscope_state c, int site, float4 v) {
    if (c.log) clscope_check_finite(c, CLSCOPE_NOT_FINITE, site, clscope_magnitude(v), c.own->pixel);
}

// For a value that is about to become a pixel's integer, where a NaN would vanish.
#define CLSCOPE_FINITE(site, x) ({ __auto_type clscope_v = (x); clscope_check_narrowed(clscope, site, clscope_widen(clscope_v)); clscope_v; })

CLSCOPE_CALLED long clscope_fit(clscope_state c, int site, long value, long least, long most) {
    if (value < least || value > most) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_SIGNED, value, 0);
    return value;
}

CLSCOPE_CALLED void clscope_fit_longs(clscope_state c, int site, private const long *values, int lanes, long least, long most) {
    for (int i = 0; i < lanes; i++) clscope_fit(c, site, values[i], least, most);
}

// A NaN is a fault of its own.
CLSCOPE_CALLED void clscope_fit_floats(clscope_state c, int site, private const float *values, int lanes, long least, long most) {
    for (int i = 0; i < lanes; i++) {
        bool is_outside = (values[i] < least && values[i] <= least - 1) || values[i] >= most + 1;
        if (is_outside) clscope_report_here(c, CLSCOPE_OVERFLOW, site, CLSCOPE_FLOATS, as_uint(values[i]), 0);
    }
}

// `wide` is `long` or `float`, and `width` the number of lanes, which is empty for a scalar.
#define CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, x) \
    ({ wide##width clscope_wide = (x); clscope_fit_##wide##s(clscope, site, (private const wide *)&clscope_wide, lanes, least, most); })
#define CLSCOPE_CONVERTED(site, wide, width, lanes, least, most, x) \
    ({ __auto_type clscope_v = (x); CLSCOPE_FIT_LANES(site, wide, width, lanes, least, most, convert_##wide##width(clscope_v)); clscope_v; })

// For an index that is a product and a column. It warns when a work-item near one edge runs into the other.
CLSCOPE_CALLED long clscope_column(clscope_state c, int site, int region, int element_bytes, long one_factor, long other_factor, long index) {
    long row = c.log->regions[region].row_bytes / element_bytes, column = index - one_factor * other_factor;
    if (row < 8 || (column >= 0 && column < row) || (one_factor != row && other_factor != row)) return index;
    bool is_at_left = c.own->pixel % c.log->width < c.log->width / 2;
    if (is_at_left ? column < 0 && column >= -row / 4 : column >= row && column < row + row / 4) {
        clscope_report_here(c, CLSCOPE_NEXT_ROW, site, region, column, row);
    }
    return index;
}

// ---- Searching for a work-item

static inline void clscope_search(clscope_state c, bool holds) {
    if (holds && c.own->item < c.log->found) atomic_min(&c.log->found, c.own->item);
}
