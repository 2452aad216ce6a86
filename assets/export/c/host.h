// A small OpenCL 1.2 host. A function that fails says why and exits with 1.
#ifndef HOST_H
#define HOST_H

#define CL_TARGET_OPENCL_VERSION 120
#ifdef __APPLE__
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct Host Host;

// A buffer or an image.
typedef struct {
    cl_mem handle;
    size_t bytes;
    // All zero for a buffer.
    size_t region[3];
} Memory;

// The size is rounded up to whole work-groups. Without a group, the driver chooses one.
typedef struct {
    cl_uint dimensions;
    size_t size[3], group[3], offset[3];
} Range;

typedef struct {
    size_t bytes;
    const void *value;
} Argument;

// A NumPy array that takes the first `kept` of every `lanes` samples. `dtype` is such as "|u1" or "<f4", and the axes
// that it lacks are 0.
typedef struct {
    const char *dtype;
    size_t shape[3], kept, lanes;
} Array;

#define MEMORY(memory) {sizeof(cl_mem), &(memory).handle}
#define VALUE(variable) {sizeof(variable), &(variable)}
#define LOCAL(bytes) {(size_t)(bytes), NULL}
#define END {0, NULL}

// Takes the device that OPENCL_DEVICE names, by number or by part of its name; else the first GPU; else the first
// device. Files are in the folder of `executable`.
Host *host_open(const char *executable);
// Releases all that the host has made.
void host_close(Host *host);
_Noreturn void host_fail(const char *message);

cl_program host_program(Host *host, const char *file, const char *options);
cl_kernel host_kernel(Host *host, cl_program program, const char *name);
cl_sampler host_sampler(Host *host, bool is_normalized, cl_addressing_mode addressing, cl_filter_mode filter);

// New memory holds zeros. An array's layers are its last dimension.
Memory host_buffer(Host *host, size_t bytes);
Memory host_image(Host *host, cl_mem_object_type type, cl_channel_order order, cl_channel_type sample, size_t width,
                  size_t height, size_t depth);

// The file holds the memory's bytes and nothing else.
void host_load(Host *host, Memory memory, const char *file);
void host_clear(Host *host, Memory memory);
void host_copy(Host *host, Memory from, Memory to);
bool host_is_zero(Host *host, Memory memory);

// The last argument is END.
void host_launch(Host *host, cl_kernel kernel, Range range, const Argument *arguments);

void host_save(Host *host, Memory memory, const char *file, Array array);

static inline void swap(Memory *one, Memory *other) {
    Memory first = *one;
    *one = *other;
    *other = first;
}

static inline int64_t min_int(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_int(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t abs_int(int64_t a) {
    return a < 0 ? -a : a;
}

static inline int64_t ceil_div(int64_t a, int64_t b) {
    return a / b + (a % b != 0 && (a < 0) == (b < 0));
}

#endif
