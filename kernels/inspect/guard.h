// Keeps a kernel from harming its device. `instrument.rs` gives every function a `clscope`, and sends its loops and
// its accesses through here: a loop ends when its allowance does, and nothing out of bounds is carried out.
//
// The host defines CLSCOPE_ARGUMENTS and CLSCOPE_LOCALS, the most arguments and pieces of local memory that a kernel
// has; CLSCOPE_TRACES if the log has its planes; and which kinds of image the source names.

#define CLSCOPE_HOOK static inline __attribute__((overloadable))
// Inlined at every access, these would slow the compiler. PoCL inlines whatever asks for ids, so they are given them.
#define CLSCOPE_RARE static __attribute__((noinline))
#define CLSCOPE_MOST_READS 4096
// Loops are charged against their allowance in strides of so many iterations, which keeps the atomics rare.
#define CLSCOPE_STRIDE 4096

#define CLSCOPE_ARGUMENT(index) (((index) + 1) << 23)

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
    int traced, watched, reads;
    int input, output; // indices of arguments, or -1
    int margin;        // the bytes that lie before the output
    int claims;        // whether the writers of the output's pixels are recorded
    int padding[3];
    uint allowed[2], spent[2]; // strides: of the longest work-item, and of all together
    int stopped_item, stopped_line;
    int first_item[8]; // the lowest work-item with each fault
    int lines[8];      // where in the text it was, plus CLSCOPE_ARGUMENT of the buffer
    int2 positions[8]; // and where it went
    long argument_bytes[256];
    int row_bytes[256], element_bytes[256]; // plain data has no rows
    int is_writable[256];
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
} clscope_state;

// Functions that macros define cannot be given the real one, and go unobserved.
constant clscope_state clscope = {0, 0};

static inline int clscope_id(int axis) {
    return get_global_id(axis) - get_global_offset(axis);
}

static inline int clscope_item(void) {
    return (clscope_id(2) * get_global_size(1) + clscope_id(1)) * get_global_size(0) + clscope_id(0) + 1;
}

static inline global int *clscope_plane(global clscope_log *log, int plane) {
    return (global int *)(log + 1) + (size_t)(4 + plane) * log->width * log->height;
}

static inline bool clscope_is_inside(int2 at, int2 size) {
    return at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
}

static inline bool clscope_is_traced(clscope_state c) {
    return CLSCOPE_TRACES && c.log && c.log->traced == clscope_item();
}

// A range of one dimension runs through the pixels row by row.
static inline int2 clscope_own_position(clscope_state c) {
    int2 id = (int2)(get_global_id(0), get_global_id(1));
    return get_work_dim() == 1 ? (int2)(id.x % c.log->width, id.x / c.log->width) : id;
}

static inline int clscope_own_pixel(clscope_state c) {
    int2 at = min(clscope_own_position(c), (int2)(c.log->width, c.log->height) - 1);
    return at.y * c.log->width + at.x;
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

static inline bool clscope_may_write(clscope_state c, int line, int2 at, int2 size, float4 v) {
    if (!c.log) return true;
    if (!clscope_is_inside(at, size)) return clscope_fault(c, line, CLSCOPE_WRITE_OUTSIDE, clscope_own_pixel(c), at), false;
    bool is_output = c.log->claims && size.x == c.log->width && size.y == c.log->height;
    int pixel = is_output ? at.y * size.x + at.x : clscope_own_pixel(c);
    if (CLSCOPE_TRACES && is_output) clscope_claim(c.log, clscope_item(), (long)pixel * c.log->lanes, 1);
    if (CLSCOPE_TRACES && !all(isfinite(v))) clscope_fault(c, line, CLSCOPE_NOT_FINITE, pixel, at);
    return true;
}

// The slices of an image with three dimensions count as lying below one another.
static inline int2 clscope_flat(int4 at, int height) {
    return (int2)(at.x, at.y < 0 || at.y >= height ? -1 : at.z * height + at.y);
}

#define CLSCOPE_IMAGE_WRITE(type, write, kind, coordinates, position, size)                           \
    CLSCOPE_HOOK void clscope_##write(clscope_state c, int line, kind image, coordinates at, type v) { \
        if (clscope_may_write(c, line, position, size, convert_float4(v))) write(image, at, v);        \
    }
#define CLSCOPE_IMAGE_WRITES(kind, coordinates, position, size)                 \
    CLSCOPE_IMAGE_WRITE(float4, write_imagef, kind, coordinates, position, size) \
    CLSCOPE_IMAGE_WRITE(uint4, write_imageui, kind, coordinates, position, size) \
    CLSCOPE_IMAGE_WRITE(int4, write_imagei, kind, coordinates, position, size)
#define CLSCOPE_STACKED(layers) (int2)(get_image_width(image), get_image_height(image) * (int)layers(image))

CLSCOPE_IMAGE_WRITES(write_only image2d_t, int2, at, get_image_dim(image))
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_IMAGE_WRITES(read_write image2d_t, int2, at, get_image_dim(image))
#endif
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_IMAGE_WRITES(write_only image1d_t, int, (int2)(at, 0), (int2)(get_image_width(image), 1))
CLSCOPE_IMAGE_WRITES(write_only image1d_array_t, int2, at, (int2)(get_image_width(image), (int)get_image_array_size(image)))
CLSCOPE_IMAGE_WRITES(write_only image2d_array_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_array_size))
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
CLSCOPE_IMAGE_WRITES(write_only image3d_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_depth))
#endif
#endif

// ---- Buffers

// Where an access first leaves an argument's memory, or else where it begins. Rows go on above and below.
CLSCOPE_RARE int2 clscope_position(global clscope_log *log, int argument, long offset, int bytes) {
    long end = log->argument_bytes[argument], row_bytes = log->row_bytes[argument], element_bytes = max(log->element_bytes[argument], 1);
    if (offset >= 0 && offset + bytes > end) offset = max(offset, end);
    long step = row_bytes > 0 ? row_bytes : element_bytes, steps = (offset >= 0 ? offset : offset - step + 1) / step;
    return convert_int2_sat(row_bytes > 0 ? (long2)((offset - steps * step) / element_bytes, steps) : (long2)(steps, 0));
}

typedef struct {
    int argument;
    long offset, gap; // from the argument's start; and how far the access lies outside it
} clscope_target;

// A pointer that is known by an argument's name must stay in that argument. Any other is held to the nearest.
static inline clscope_target clscope_locate(clscope_state c, long address, int bytes, int named, bool is_store) {
    clscope_target nearest = {0, address, LONG_MAX};
#pragma unroll
    for (int i = 0; i < CLSCOPE_ARGUMENTS; i++) {
        if (c.own->starts[i] == 0 || (named >= 0 && i != named) || (is_store && !c.log->is_writable[i])) continue;
        long offset = address - c.own->starts[i], gap = max(max(-offset, offset + bytes - c.log->argument_bytes[i]), 0L);
        if (gap < nearest.gap) nearest.argument = i, nearest.offset = offset, nearest.gap = gap;
    }
    return nearest;
}

static inline global void *clscope_refuse(clscope_state c, int line, int fault, clscope_target target, int bytes) {
    int2 position = clscope_position(c.log, target.argument, target.offset, bytes);
    clscope_fault(c, line + CLSCOPE_ARGUMENT(target.argument), fault, clscope_own_pixel(c), position);
    return c.log->spare;
}

// `claims` is false for a store to some lanes of a vector, since other work-items may take the rest.
CLSCOPE_HOOK global void *clscope_store(clscope_state c, int line, global const volatile void *address, int bytes, int named, bool claims) {
    if (!c.log) return (global void *)address;
    clscope_target target = clscope_locate(c, (long)address, bytes, named, true);
    if (target.gap > 0) return clscope_refuse(c, line, CLSCOPE_STRAY, target, bytes);
    if (CLSCOPE_TRACES && claims && c.log->claims && target.argument == c.log->output) {
        clscope_claim(c.log, clscope_item(), target.offset / c.log->sample_bytes, max(bytes / c.log->sample_bytes, 1));
    }
    return (global void *)address;
}

CLSCOPE_HOOK global void *clscope_load(clscope_state c, int line, global const volatile void *address, int bytes, int named, bool unused) {
    if (!c.log) return (global void *)address;
    clscope_target target = clscope_locate(c, (long)address, bytes, named, false);
    if (target.argument == c.log->input && clscope_is_traced(c)) {
        clscope_note_read(c.log, clscope_position(c.log, target.argument, target.offset, bytes));
    }
    return target.gap > 0 ? clscope_refuse(c, line, CLSCOPE_READ_OUTSIDE, target, bytes) : (global void *)address;
}

// ---- Pointers to local memory, which are held to the nearest piece of it

// Through a volatile, since PoCL's compiler crashes on a local array's address as a constant number.
static inline long clscope_local_address(local const volatile void *address) {
    local const volatile void *volatile hidden = address;
    return (long)hidden;
}

#define CLSCOPE_ADD_LOCAL(index, start, bytes) \
    clscope_mine.local_starts[index] = (local uchar *)(start), clscope_mine.local_bytes[index] = bytes;

CLSCOPE_HOOK local void *clscope_load(clscope_state c, int line, local const volatile void *address, int bytes, int named, bool flag) {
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

CLSCOPE_HOOK local void *clscope_store(clscope_state c, int line, local const volatile void *address, int bytes, int named, bool flag) {
    return clscope_load(c, line, address, bytes, named, flag);
}

// The same name may stand for other memory in another function.
#define CLSCOPE_LEAVE_ALONE(hook, space)                                                                                 \
    CLSCOPE_HOOK space void *hook(clscope_state c, int line, space const volatile void *address, int bytes, int named, bool flag) { \
        return (space void *)address; \
    }
CLSCOPE_LEAVE_ALONE(clscope_store, private) CLSCOPE_LEAVE_ALONE(clscope_load, private) CLSCOPE_LEAVE_ALONE(clscope_load, constant)

#define CLSCOPE_ACCESS(hook, line, named, flag, x) (*(__typeof__(&(x)))hook(clscope, line, &(x), sizeof(x), named, flag))
#define CLSCOPE_VECTOR(hook, line, named, flag, lanes, offset, p) \
    0, (__typeof__((p) + 0))hook(clscope, line, (p) + (offset) * (lanes), (lanes) * sizeof(*(p)), named, flag)

// For `&MACRO(i)`, which may point just past the end.
#define CLSCOPE_UNCHECKED(x) ({ clscope_state clscope = {0, 0}; x; })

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
