// What an instrumented kernel is built with. `instrument.rs` gives every function a `clscope`, and sends its image
// calls, buffer accesses, WATCH and printf through here. Nothing that would be out of bounds is carried out.

#define CLSCOPE_HOOK static inline __attribute__((overloadable))
#define CLSCOPE_TRACE_ROOM 4096

// In the order of `Fault`.
enum { CLSCOPE_UNWRITTEN, CLSCOPE_TWICE, CLSCOPE_NOT_FINITE, CLSCOPE_READ_OUTSIDE, CLSCOPE_WRITE_OUTSIDE, CLSCOPE_STRAY };

// The mirror of `Log`. Then come a float4 for each pixel to watch, and for each pixel its fault bits, the rival of its
// writer, and the writer of each of its four lanes. Work-items are counted from 1.
typedef struct {
    int spare[32]; // takes the stores that go astray
    int width, height, sample_bytes, lanes, input_pixel_bytes;
    int traced, watched, reads;
    int first_item[8];  // the lowest work-item with each fault
    int2 places[8];     // where that one went
    int2 read_places[CLSCOPE_TRACE_ROOM];
} clscope_log;

typedef struct {
    global clscope_log *log;
    global const uchar *input;
    global uchar *output;
} clscope_state;

// Functions that macros define cannot be given the real one, and go unobserved.
constant clscope_state clscope = {0, 0, 0};

static inline int clscope_item(void) {
    return get_global_id(1) * get_global_size(0) + get_global_id(0) + 1;
}

static inline global int *clscope_plane(clscope_state c, int plane) {
    return (global int *)(c.log + 1) + (size_t)(4 + plane) * c.log->width * c.log->height;
}

static inline bool clscope_is_inside(clscope_state c, int2 at) {
    return at.x >= 0 && at.y >= 0 && at.x < c.log->width && at.y < c.log->height;
}

static inline bool clscope_is_traced(clscope_state c) {
    return c.log && c.log->traced == clscope_item();
}

static inline int clscope_own_pixel(clscope_state c) {
    return min((int)get_global_id(1), c.log->height - 1) * c.log->width + min((int)get_global_id(0), c.log->width - 1);
}

static inline void clscope_fault(clscope_state c, int fault, int pixel, int2 place) {
    atomic_or(clscope_plane(c, 0) + pixel, 1 << fault);
    int first = atomic_min(&c.log->first_item[fault], clscope_item());
    // The host runs the kernel twice, so the second time the lowest is known from the start.
    if (first == clscope_item() && c.log->places[fault].x == INT_MIN) c.log->places[fault] = place;
}

static inline void clscope_note_read(clscope_state c, int2 at) {
    if (clscope_is_traced(c) && c.log->reads++ < CLSCOPE_TRACE_ROOM) c.log->read_places[c.log->reads - 1] = at;
}

static inline void clscope_claim(clscope_state c, int pixel, int lane) {
    int own = clscope_item(), other = atomic_max(clscope_plane(c, 2 + lane) + pixel, own);
    if (other != 0 && other != own) atomic_max(clscope_plane(c, 1) + pixel, min(other, own));
}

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

static inline void clscope_check(clscope_state c, float4 v) {
    if (c.log && !all(isfinite(v))) clscope_fault(c, CLSCOPE_NOT_FINITE, clscope_own_pixel(c), (int2)0);
}

#define CLSCOPE_WATCH(number, x) ({ __auto_type clscope_v = (x); clscope_watch(clscope, number, clscope_widen(clscope_v)); clscope_v; })
// For a value that is about to become an integer, where a NaN would vanish.
#define CLSCOPE_CHECKED(x) ({ __auto_type clscope_v = (x); clscope_check(clscope, clscope_widen(clscope_v)); clscope_v; })

// ---- Images. Samplers have become their flags, since a sampler cannot be asked for them.

#define CLSCOPE_ADDRESSING (CLK_ADDRESS_NONE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_ADDRESS_CLAMP | CLK_ADDRESS_REPEAT | CLK_ADDRESS_MIRRORED_REPEAT)

static inline bool clscope_may_read(clscope_state c, int flags, int2 at) {
    if (!c.log) return true;
    clscope_note_read(c, at);
    if ((flags & CLSCOPE_ADDRESSING) != CLK_ADDRESS_NONE || clscope_is_inside(c, at)) return true;
    clscope_fault(c, CLSCOPE_READ_OUTSIDE, clscope_own_pixel(c), at);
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

#define CLSCOPE_IMAGE_CALLS(type, read, write)                                                           \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, read_only image2d_t image, int2 at) {              \
        return clscope_may_read(c, CLK_ADDRESS_NONE, at) ? read(image, at) : (type)0;                    \
    }                                                                                                    \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, read_only image2d_t image, int flags, int2 at) {   \
        if (!clscope_may_read(c, flags, at)) return (type)0;                                             \
        flags = (flags & CLSCOPE_ADDRESSING) | CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;         \
        CLSCOPE_IF_CLAMPED(read, CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST)                       \
        return (type)0;                                                                                  \
    }                                                                                                    \
    CLSCOPE_HOOK type clscope_##read(clscope_state c, read_only image2d_t image, int flags, float2 at) { \
        float2 scale = flags & CLK_NORMALIZED_COORDS_TRUE ? convert_float2(get_image_dim(image)) : (float2)1; \
        if (!clscope_may_read(c, flags, convert_int2_sat_rtn(at * scale))) return (type)0;               \
        flags = clscope_complete(flags);                                                                 \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_NEAREST)                                                    \
        CLSCOPE_IF_FILTERED(read, CLK_FILTER_LINEAR)                                                     \
        return (type)0;                                                                                  \
    }                                                                                                    \
    CLSCOPE_HOOK void clscope_##write(clscope_state c, write_only image2d_t image, int2 at, type v) {    \
        if (c.log && !clscope_is_inside(c, at)) return clscope_fault(c, CLSCOPE_WRITE_OUTSIDE, clscope_own_pixel(c), at); \
        if (c.log) clscope_claim(c, at.y * c.log->width + at.x, 0);                                      \
        if (c.log && !all(isfinite(convert_float4(v)))) clscope_fault(c, CLSCOPE_NOT_FINITE, at.y * c.log->width + at.x, at); \
        write(image, at, v);                                                                             \
    }
CLSCOPE_IMAGE_CALLS(float4, read_imagef, write_imagef)
CLSCOPE_IMAGE_CALLS(uint4, read_imageui, write_imageui)
CLSCOPE_IMAGE_CALLS(int4, read_imagei, write_imagei)

// ---- Buffers

// Rows go on above and below the frame.
static inline int2 clscope_place(clscope_state c, long offset, int pixel_bytes) {
    long row_bytes = (long)c.log->width * pixel_bytes, y = (offset >= 0 ? offset : offset - row_bytes + 1) / row_bytes;
    return (int2)((offset - y * row_bytes) / pixel_bytes, clamp(y, (long)-INT_MAX, (long)INT_MAX));
}

// `claims` is false for a store to some lanes of a vector, since other work-items may rightly take the rest.
CLSCOPE_HOOK global void *clscope_store(clscope_state c, global void *address, int bytes, bool claims) {
    if (!c.log || !c.output) return address;
    int pixel_bytes = c.log->sample_bytes * c.log->lanes;
    long offset = (long)address - (long)c.output, end = (long)c.log->width * c.log->height * pixel_bytes;
    if (offset < 0 || offset + bytes > end) {
        clscope_fault(c, CLSCOPE_STRAY, clscope_own_pixel(c), clscope_place(c, offset < 0 ? offset : max(offset, end), pixel_bytes));
        return c.log->spare;
    }
    for (int at = 0; claims && at < bytes; at += c.log->sample_bytes) {
        clscope_claim(c, (offset + at) / pixel_bytes, (offset + at) / c.log->sample_bytes % c.log->lanes);
    }
    return address;
}

// Only a pointer that `is_input` by its name is known to have gone astray; another may point to some other buffer.
CLSCOPE_HOOK global const void *clscope_load(clscope_state c, global const void *address, int bytes, bool is_input) {
    if (!c.log || !c.input) return address;
    long offset = (long)address - (long)c.input, end = (long)c.log->width * c.log->height * c.log->input_pixel_bytes;
    bool is_inside = offset >= 0 && offset + bytes <= end;
    if (!is_inside && !is_input) return address;
    int2 at = clscope_place(c, is_inside || offset < 0 ? offset : max(offset, end), c.log->input_pixel_bytes);
    clscope_note_read(c, at);
    if (is_inside) return address;
    clscope_fault(c, CLSCOPE_READ_OUTSIDE, clscope_own_pixel(c), at);
    return c.log->spare;
}

// The same name may stand for other memory in another function.
#define CLSCOPE_LEAVE_ALONE(space)                                                                                    \
    CLSCOPE_HOOK space void *clscope_store(clscope_state c, space void *address, int bytes, bool claims) { return address; } \
    CLSCOPE_HOOK space const void *clscope_load(clscope_state c, space const void *address, int bytes, bool is_input) { return address; }
CLSCOPE_LEAVE_ALONE(local)
CLSCOPE_LEAVE_ALONE(private)
CLSCOPE_HOOK constant void *clscope_load(clscope_state c, constant void *address, int bytes, bool is_input) { return address; }

#define CLSCOPE_ACCESS(hook, flag, x) (*(__typeof__(&(x)))hook(clscope, &(x), sizeof(x), flag))
#define CLSCOPE_VECTOR(hook, flag, lanes, offset, p) \
    0, (__typeof__((p) + 0))hook(clscope, (p) + (offset) * (lanes), (lanes) * sizeof(*(p)), flag)
