// Keeps a kernel from harming its device. `instrument.rs` gives every function a `clscope`, and sends its loops and
// its accesses through here: a loop ends when its allowance does, and nothing out of bounds is carried out.
//
// The host defines CLSCOPE_ARGUMENTS and CLSCOPE_LOCALS, the most arguments and pieces of local memory that a kernel
// has, and CLSCOPE_TRACES if the log has its planes.

#define CLSCOPE_HOOK static inline __attribute__((overloadable))
// Inlined at every access, these would slow the compiler. PoCL inlines whatever asks for ids, so they are given them.
#define CLSCOPE_RARE static __attribute__((noinline))
#define CLSCOPE_MOST_READS 4096
// Loops are charged against their allowance in strides of so many iterations, which keeps the atomics rare.
#define CLSCOPE_STRIDE 4096

// In the order of `Fault`.
enum {
    CLSCOPE_UNWRITTEN, CLSCOPE_TWICE, CLSCOPE_NOT_FINITE, CLSCOPE_READ_OUTSIDE, CLSCOPE_WRITE_OUTSIDE, CLSCOPE_STRAY,
    CLSCOPE_OUTSIDE_ARRAY
};

// It has the layout of `Log`. Then come a float4 for each pixel to watch, and for each pixel its fault bits, its second
// writer, and the writer of each of its four lanes. Work-items are counted from 1.
typedef struct {
    int spare[64]; // out-of-bounds accesses are redirected here
    int width, height, sample_bytes, lanes;
    int traced, watched, reads, padding[3];
    uint allowed[2], spent[2]; // strides: of the longest work-item, and of all together
    int stopped_item, stopped_line;
    int first_item[8]; // the lowest work-item with each fault
    int lines[8];      // where in the text it was
    int2 positions[8]; // and where it went
    long argument_bytes[256];
    int2 read_positions[CLSCOPE_MOST_READS];
} clscope_log;

// Private to one work-item.
typedef struct {
    long starts[CLSCOPE_ARGUMENTS]; // 0 for any argument but a global pointer
    local uchar *local_starts[CLSCOPE_LOCALS];
    int local_bytes[CLSCOPE_LOCALS];
    uint iterations_left, strides;
    int suspect; // the line of the outermost loop that is still running
    bool suspect_has_iterated;
} clscope_own;

typedef struct {
    global clscope_log *log;
    private clscope_own *own;
    int input, output; // indices of arguments, or -1
} clscope_state;

// Functions that macros define cannot be given the real one, and go unobserved.
constant clscope_state clscope = {0, 0, -1, -1};

static inline int clscope_item(void) {
    return (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0) + 1;
}

static inline global int *clscope_plane(global clscope_log *log, int plane) {
    return (global int *)(log + 1) + (size_t)(4 + plane) * log->width * log->height;
}

static inline bool clscope_is_inside(clscope_state c, int2 at) {
    return at.x >= 0 && at.y >= 0 && at.x < c.log->width && at.y < c.log->height;
}

static inline bool clscope_is_traced(clscope_state c) {
    return CLSCOPE_TRACES && c.log && c.log->traced == clscope_item();
}

static inline int clscope_own_pixel(clscope_state c) {
    return min((int)get_global_id(1), c.log->height - 1) * c.log->width + min((int)get_global_id(0), c.log->width - 1);
}

CLSCOPE_RARE void clscope_report(global clscope_log *log, int item, int line, int fault, int pixel, int2 position) {
    if (CLSCOPE_TRACES) atomic_or(clscope_plane(log, 0) + pixel, 1 << fault);
    int first = atomic_min(&log->first_item[fault], item);
    // The host runs the kernel twice, so the second time the lowest is known from the start.
    if (first == item && log->lines[fault] == 0) log->lines[fault] = line, log->positions[fault] = position;
}

static inline void clscope_fault(clscope_state c, int line, int fault, int pixel, int2 position) {
    clscope_report(c.log, clscope_item(), line, fault, pixel, position);
}

CLSCOPE_RARE void clscope_note_read(global clscope_log *log, int2 at) {
    if (log->reads++ < CLSCOPE_MOST_READS) log->read_positions[log->reads - 1] = at;
}

// So many samples, counted from the output's first.
CLSCOPE_RARE void clscope_claim(global clscope_log *log, int item, long first, int count) {
    for (long sample = first; sample < first + count; sample++) {
        int pixel = sample / log->lanes, other = atomic_max(clscope_plane(log, 2 + sample % log->lanes) + pixel, item);
        if (other != 0 && other != item) atomic_max(clscope_plane(log, 1) + pixel, min(other, item));
    }
}

// ---- Loops

// Charges a work-item's latest stride, if it has made any. Once one has exceeded the allowance, all loops end.
CLSCOPE_RARE bool clscope_charge(volatile global clscope_log *log, int item, int line, uint strides) {
    if (strides > 0 && log->stopped_item == 0) {
        atomic_max(&log->spent[0], strides);
        bool is_overspent = atomic_inc(&log->spent[1]) >= log->allowed[1] || strides > log->allowed[0];
        if (is_overspent && atomic_cmpxchg(&log->stopped_item, 0, item) == 0) log->stopped_line = line;
    }
    return log->stopped_item == 0;
}

// Given a loop's own condition. The allowance mostly runs out in an inner loop, which may well be sound.
static inline bool clscope_loop_condition(clscope_state c, int line, bool wants) {
    if (c.log && (c.own->suspect == 0 || c.own->suspect == line)) c.own->suspect = wants ? line : 0, c.own->suspect_has_iterated = true;
    return wants;
}

static inline bool clscope_may_iterate(clscope_state c, int line) {
    if (!c.log || c.own->iterations_left-- > 0) return true;
    if (!c.own->suspect_has_iterated) c.own->suspect = 0;
    c.own->suspect_has_iterated = false;
    bool goes_on = clscope_charge(c.log, clscope_item(), c.own->suspect ? c.own->suspect : line, c.own->strides++);
#ifdef __NV_CL_C_VERSION
    // Work-items that left a loop at different iterations would go on to different barriers. None waits for one that has ended.
    if (!goes_on) asm volatile("exit;");
#endif
    c.own->iterations_left = goes_on ? CLSCOPE_STRIDE : 0;
    return goes_on;
}

// ---- Images. A read outside is harmless, but NVIDIA's compiler asks for a trap on a write.

static inline bool clscope_may_write(clscope_state c, int line, int2 at, float4 v) {
    if (!c.log) return true;
    if (!clscope_is_inside(c, at)) return clscope_fault(c, line, CLSCOPE_WRITE_OUTSIDE, clscope_own_pixel(c), at), false;
    int pixel = at.y * c.log->width + at.x;
    if (CLSCOPE_TRACES) clscope_claim(c.log, clscope_item(), (long)pixel * c.log->lanes, 1);
    if (CLSCOPE_TRACES && !all(isfinite(v))) clscope_fault(c, line, CLSCOPE_NOT_FINITE, pixel, at);
    return true;
}

#define CLSCOPE_IMAGE_WRITE(type, write)                                                                        \
    CLSCOPE_HOOK void clscope_##write(clscope_state c, int line, write_only image2d_t image, int2 at, type v) { \
        if (clscope_may_write(c, line, at, convert_float4(v))) write(image, at, v);                             \
    }
CLSCOPE_IMAGE_WRITE(float4, write_imagef) CLSCOPE_IMAGE_WRITE(uint4, write_imageui) CLSCOPE_IMAGE_WRITE(int4, write_imagei)

// ---- Buffers

// Where an access first leaves a frame of so many bytes, or else where it begins. Rows go on above and below.
CLSCOPE_RARE int2 clscope_position(global clscope_log *log, long offset, int bytes, long end) {
    if (offset >= 0 && offset + bytes > end) offset = max(offset, end);
    long pixel_bytes = max(end / log->width / log->height, 1L), row_bytes = log->width * pixel_bytes;
    long y = (offset >= 0 ? offset : offset - row_bytes + 1) / row_bytes;
    return (int2)((offset - y * row_bytes) / pixel_bytes, clamp(y, (long)-INT_MAX, (long)INT_MAX));
}

// `claims` is false for a store to some lanes of a vector, since other work-items may rightly take the rest.
CLSCOPE_HOOK global void *clscope_store(clscope_state c, int line, global const volatile void *address, int bytes, bool claims) {
    if (!c.log) return (global void *)address;
    long offset = (long)address, end = 0;
    if (c.output >= 0) offset -= c.own->starts[c.output], end = c.log->argument_bytes[c.output];
    if (offset < 0 || offset > end - bytes) {
        clscope_fault(c, line, CLSCOPE_STRAY, clscope_own_pixel(c), clscope_position(c.log, offset, bytes, end));
        return c.log->spare;
    }
    int sample_bytes = c.log->sample_bytes;
    if (CLSCOPE_TRACES && claims) clscope_claim(c.log, clscope_item(), offset / sample_bytes, max(bytes / sample_bytes, 1));
    return (global void *)address;
}

// A pointer that `is_input` by its name must stay in the input. Any other is held to the buffer that is nearest.
CLSCOPE_HOOK global void *clscope_load(clscope_state c, int line, global const volatile void *address, int bytes, bool is_input) {
    if (!c.log) return (global void *)address;
    long least_gap = LONG_MAX, offset = 0, end = 0;
    bool is_of_input = false;
#pragma unroll
    for (int i = 0; i < CLSCOPE_ARGUMENTS; i++) {
        if (c.own->starts[i] == 0 || (is_input && i != c.input)) continue;
        long from_start = (long)address - c.own->starts[i], length = c.log->argument_bytes[i];
        long gap = max(max(-from_start, from_start + bytes - length), 0L);
        if (gap < least_gap) least_gap = gap, offset = from_start, end = length, is_of_input = i == c.input;
    }
    if (is_of_input && clscope_is_traced(c)) clscope_note_read(c.log, clscope_position(c.log, offset, bytes, end));
    if (least_gap == 0) return (global void *)address;
    clscope_fault(c, line, CLSCOPE_READ_OUTSIDE, clscope_own_pixel(c), clscope_position(c.log, offset, bytes, end));
    return c.log->spare;
}

// ---- Pointers to local memory, which are held to the nearest piece of it

// Through a volatile, since PoCL's compiler crashes on a local array's address as a constant number.
static inline long clscope_local_address(local const volatile void *address) {
    local const volatile void *volatile hidden = address;
    return (long)hidden;
}

#define CLSCOPE_ADD_LOCAL(index, start, bytes) \
    clscope_mine.local_starts[index] = (local uchar *)(start), clscope_mine.local_bytes[index] = bytes;

CLSCOPE_HOOK local void *clscope_load(clscope_state c, int line, local const volatile void *address, int bytes, bool flag) {
    if (!c.log) return (local void *)address;
    long at = clscope_local_address(address), least_gap = LONG_MAX, offset = 0, length = 0;
    local uchar *nearest = 0;
#pragma unroll
    for (int i = 0; i < CLSCOPE_LOCALS; i++) {
        if (c.own->local_bytes[i] == 0) continue;
        long from_start = (int)(at - clscope_local_address(c.own->local_starts[i]));
        long gap = max(max(-from_start, from_start + bytes - c.own->local_bytes[i]), 0L);
        if (gap < least_gap) least_gap = gap, offset = from_start, length = c.own->local_bytes[i], nearest = c.own->local_starts[i];
    }
    if (least_gap == 0 || length == 0) return (local void *)address;
    clscope_fault(c, line, CLSCOPE_OUTSIDE_ARRAY, clscope_own_pixel(c), (int2)(offset / bytes, length / bytes));
    return nearest;
}

CLSCOPE_HOOK local void *clscope_store(clscope_state c, int line, local const volatile void *address, int bytes, bool flag) {
    return clscope_load(c, line, address, bytes, flag);
}

// The same name may stand for other memory in another function.
#define CLSCOPE_LEAVE_ALONE(hook, space)                                                                                 \
    CLSCOPE_HOOK space void *hook(clscope_state c, int line, space const volatile void *address, int bytes, bool flag) { \
        return (space void *)address;                                                                                    \
    }
CLSCOPE_LEAVE_ALONE(clscope_store, private) CLSCOPE_LEAVE_ALONE(clscope_load, private) CLSCOPE_LEAVE_ALONE(clscope_load, constant)

#define CLSCOPE_ACCESS(hook, line, flag, x) (*(__typeof__(&(x)))hook(clscope, line, &(x), sizeof(x), flag))
#define CLSCOPE_VECTOR(hook, line, flag, lanes, offset, p) \
    0, (__typeof__((p) + 0))hook(clscope, line, (p) + (offset) * (lanes), (lanes) * sizeof(*(p)), flag)

// For `&MACRO(i)`, which may point just past the end.
#define CLSCOPE_UNCHECKED(x) ({ clscope_state clscope = {0, 0, -1, -1}; x; })

// ---- Arrays, by name

// For a pointer that has `advanced` into an array of `count` elements. A negative count is one that is not known.
static inline long clscope_index(clscope_state c, int line, long advanced, long count, long index) {
    if (!c.log || count < 0 || (ulong)(advanced + index) < count) return index;
    clscope_fault(c, line, CLSCOPE_OUTSIDE_ARRAY, clscope_own_pixel(c), convert_int2_sat((long2)(advanced + index, count)));
    return -advanced;
}

#define CLSCOPE_OF_ARRAY(a) \
    0, __builtin_types_compatible_p(__typeof__(a), __typeof__((a) + 0)) ? -1L : (long)(sizeof(a) / sizeof((a)[0]))
#define CLSCOPE_OF_ARGUMENT(p, index) \
    p - clscope_start_##index, clscope.log ? clscope.log->argument_bytes[index] / (long)sizeof(*p) : -1L
