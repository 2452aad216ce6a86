// What every instrumented build begins with: the numbers of work-items, and the kinds of memory, access and texel.

enum { CLSCOPE_PRIVATE, CLSCOPE_GLOBAL, CLSCOPE_LOCAL, CLSCOPE_CONSTANT, CLSCOPE_GENERIC, CLSCOPE_IMAGE };
enum {
    CLSCOPE_READ = 1,
    CLSCOPE_WRITE = 2,
    CLSCOPE_ATOMIC = 4,
    CLSCOPE_UNKNOWN_VALUE = 8, // no later hook gives the value that is written
    CLSCOPE_CONDITIONAL = 16,  // a compare-and-swap, which writes only if it succeeds
    CLSCOPE_COPY = 32,         // part of an async copy
    CLSCOPE_PADDED = 64,       // of a type with bytes that need never be written
};
enum { CLSCOPE_FLOATS, CLSCOPE_UNSIGNED, CLSCOPE_SIGNED };

// Loops are charged in strides of so many iterations, which keeps the atomics rare. A work-item's first is free.
#define CLSCOPE_STRIDE 4096

// The work-items carry out async copies themselves, so an event is only a number.
#define event_t uint

static inline bool clscope_is_inside(int2 at, int2 size) {
    return (uint)at.x < (uint)size.x && (uint)at.y < (uint)size.y;
}

// Work-items are counted from 1, along the whole range.
static inline int clscope_item(void) {
    int z = get_global_id(2) - get_global_offset(2), y = get_global_id(1) - get_global_offset(1);
    return (z * get_global_size(1) + y) * get_global_size(0) + get_global_id(0) - get_global_offset(0) + 1;
}

static inline int clscope_group(void) {
    return (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
}

static inline int clscope_local_index(void) {
    return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

static inline int clscope_local_items(void) {
    return get_local_size(0) * get_local_size(1) * get_local_size(2);
}
