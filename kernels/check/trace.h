// What a trace records beside the steps: watched values, variables and stores.
#include "bounds.h"
#include "not_finite.h"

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
#endif

// The 16 bytes of the work-item's pixel, if this run of the site is the one that is watched.
static inline global uchar *clscope_watched_pixel(clscope_state c, int site) {
    if (c.own->watched != CLSCOPE_INDEX(site)) return 0;
    if (c.own->occurrences++ != c.log->watched_occurrence && c.log->watched_occurrence >= 0) return 0;
    if (!clscope_is_inside(clscope_position_of(c.log, c.own->item), (int2)(c.log->width, c.log->height))) return 0;
    return CLSCOPE_SECTION(uchar, c.log, watch) + 16L * c.own->pixel;
}

CLSCOPE_CALLED void clscope_watch(clscope_state c, int site, float4 v) {
    global uchar *pixel = clscope_watched_pixel(c, site);
    if (pixel) *(global float4 *)pixel = v;
}

// What a function returns, or the value of a watched expression.
CLSCOPE_CALLED void clscope_note_result(clscope_state c, int site, private const uchar *value, int bytes) {
    CLSCOPE_ESCAPE(value);
    global uchar *copy = (global uchar *)clscope_event(c, site, bytes);
    for (int i = 0; copy && i < bytes; i++) copy[i] = value[i];
}

#if CLSCOPE_TRACE
#define CLSCOPE_RESULT(site, x)                                                                                        \
    ({ __auto_type clscope_r = ((void)0, (x));                                                                         \
       if (clscope.own->events) clscope_note_result(clscope, site, (private const uchar *)&clscope_r, sizeof(clscope_r)); \
       clscope_r; })
#else
#define CLSCOPE_RESULT(site, x) (x)
#endif

#define CLSCOPE_WATCH(site, x) ({ __auto_type clscope_v = CLSCOPE_RESULT(site, x); if (CLSCOPE_TRACE) clscope_watch(clscope, site, clscope_widen(clscope_v)); clscope_v; })

// ---- Private variables

// By way of an integer, since NVIDIA's compiler gives no address space to a parameter that is declared as an array.
#define CLSCOPE_BYTES_OF(name) ((private const uchar *)(size_t)&name)
#define CLSCOPE_OFFSET(name, p) ((size_t)(p) - (size_t)&name)

// Part of a variable has been set.
CLSCOPE_CALLED void clscope_value(clscope_state c, int site, private const uchar *variable, int size, int offset, int lanes, int bytes) {
    CLSCOPE_ESCAPE(variable);
    global uchar *pixel = clscope_watched_pixel(c, site);
    for (int i = 0; pixel && i < 16 && c.log->watched_offset + i < size; i++) pixel[i] = variable[c.log->watched_offset + i];
    global int *event = clscope_event(c, site, 8 + bytes);
    if (!event) return;
    event[0] = offset, event[1] = lanes;
    for (int i = 0; i < bytes; i++) ((global uchar *)(event + 2))[i] = variable[offset + i];
}

#if CLSCOPE_TRACE
#define CLSCOPE_VALUE(site, name, lanes, p) \
    clscope_value(clscope, site, CLSCOPE_BYTES_OF(name), sizeof(name), CLSCOPE_OFFSET(name, p), lanes, sizeof(*(p)))
// A variable with no value.
#define CLSCOPE_DECLARE(site, name) clscope_value(clscope, site, CLSCOPE_BYTES_OF(name), 0, 0, 0, 0)
#else
#define CLSCOPE_VALUE(site, name, lanes, p) (void)0
#define CLSCOPE_DECLARE(site, name) (void)0
#endif

// ---- Stores

// The target comes in pieces, so that the caller need not keep it in memory.
CLSCOPE_CALLED void clscope_stored(clscope_state c, int site, int region, int target_bytes, int lanes, long offset, private const uchar *value, int bytes, uint magnitude) {
    CLSCOPE_ESCAPE(value);
    if (region < 0) return;
    clscope_target whole = {.region = region, .bytes = target_bytes, .lanes = lanes, .offset = offset};
    private const clscope_target *target = &whole;
    if (CLSCOPE_CHECKS) clscope_shadow(c, site, CLSCOPE_WRITE, target, value, bytes);
    if (CLSCOPE_CHECKS && magnitude >= CLSCOPE_INFINITE) clscope_check_stored(c, site, target->region, target->offset, magnitude);
    if (CLSCOPE_TRACE) clscope_note_write(c, site, region, offset, lanes, target_bytes);
    if (bytes > CLSCOPE_MOST_VALUE_BYTES) bytes = 0;
    global uchar *copy = clscope_note_access(c, site, CLSCOPE_WRITE, target, bytes);
    for (int i = 0; copy && i < bytes; i++) copy[i] = value[i];
}

#define CLSCOPE_STORED(site, target, v, magnitude) \
    clscope_stored(clscope, site, target.region, target.bytes, target.lanes, target.offset, (private const uchar *)&v, sizeof(v), magnitude)

// ---- Searching for a work-item

// A work-item keeps the first run of the statement at which the condition holds, counted from 1.
static inline void clscope_search(clscope_state c, bool holds) {
    global int *match = CLSCOPE_SECTION(int, c.log, matches) + (c.own->item - 1);
    c.own->searches++;
    if (holds && c.log->matches && !*match) *match = c.own->searches;
}
