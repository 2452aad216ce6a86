// A program to check. Each argument names a way of using OpenCL: a mistake, or something sound that looks like one.
// A comment such as `at: race` marks the line that a finding must name.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_ENABLE_BETA_EXTENSIONS
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COUNT = 256, BYTES = 4 * COUNT, HALF = COUNT / 2 };

static const char *const SOURCE =
    "typedef struct { char shift; float gain; } settings;\n"
    "kernel void fill(global float *to, int first, float value) {\n"  // at: fill
    "    to[first + get_global_id(0)] = value;\n"  // at: store
    "}\n"
    "kernel void twice(global const float *from, global float *to, int first) {\n"
    "    float value = from[first + get_global_id(0)];\n"  // at: load
    "    to[first + get_global_id(0)] = 2 * value;\n"
    "}\n"
    "kernel void apply(global float *to, settings given) { to[0] = given.gain; }\n"  // at: apply
    "kernel void sneak(global const float *to) { ((global float *)to)[0] += 1; }\n";

static cl_platform_id platform;
static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_mem a, b;
static float host[COUNT], large[4096];

static cl_program build(const char *source, const char *options) {
    cl_program built = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    printf("build %d\n", clBuildProgram(built, 1, &device, options, NULL, NULL));  // at: build
    return built;
}

static cl_mem buffer(cl_mem_flags flags) {
    return clCreateBuffer(context, flags, BYTES, flags & CL_MEM_COPY_HOST_PTR ? host : NULL, NULL);
}

static cl_command_queue new_queue(cl_command_queue_properties flags) { return clCreateCommandQueue(context, device, flags, NULL); }

static cl_kernel with(const char *name, cl_mem first, const void *second, size_t bytes, const void *third) {
    cl_kernel kernel = clCreateKernel(program, name, NULL);
    clSetKernelArg(kernel, 0, sizeof first, &first);
    if (second) clSetKernelArg(kernel, 1, bytes, second);  // at: argument
    if (third) clSetKernelArg(kernel, 2, 4, third);
    return kernel;
}

static cl_kernel fill(cl_mem to, int first) { return with("fill", to, &first, 4, &(float){1.5f}); }
static cl_kernel twice(cl_mem from, cl_mem to, int first) { return with("twice", from, &to, sizeof to, &first); }

static cl_uint count_of(const cl_event *wait) { return wait != NULL; }

// A macro, so that each launch has its own line.
#define RUN(on, kernel, count, wait, event) clEnqueueNDRangeKernel(on, kernel, 1, NULL, &(size_t){count}, NULL, count_of(wait), wait, event)
#define WHOLE(kernel) RUN(queue, kernel, COUNT, NULL, NULL)
#define EXTENSION(name) name##_fn name = (name##_fn)clGetExtensionFunctionAddressForPlatform(platform, #name)

static void sound(void) { WHOLE(fill(a, 0)), WHOLE(twice(a, b, 0)); }
static void argument_size(void) { with("fill", a, &(double){1}, 8, NULL); }
static void struct_size(void) { RUN(queue, with("apply", a, "packed", 5, NULL), 1, NULL, NULL); }  // at: struct_size
static void integer(void) { WHOLE(with("fill", a, &(int){0}, 4, &(int){3})); }                     // at: integer
static void outside(void) { RUN(queue, twice(a, b, 1), COUNT, NULL, NULL); }
static void long_read(void) { clEnqueueReadBuffer(queue, a, CL_TRUE, 4, BYTES, host, 0, NULL, NULL); }  // at: long_read
static void probe(void) { clCreateKernel(program, "optional", NULL); }                                  // at: probe
static void bad_build(void) { build("kernel void broken(global int *p) {\n p[0] = undeclared_in_this_program;\n}", ""); }  // at: undeclared
static void rebuild(void) { build("kernel void k(global int *p) { *p = N; }", ""), build("kernel void k(global int *p) { *p = N; }", "-DN=1"); }

static void large_group(void) {
    clEnqueueNDRangeKernel(queue, fill(a, 0), 1, NULL, &(size_t){COUNT}, &(size_t){1 << 20}, 0, NULL, NULL);  // at: large_group
}
static void smaller_group(void) { large_group(), WHOLE(fill(a, 0)); }

static void unwritten(void) { WHOLE(twice(buffer(0), b, 0)); }  // at: unwritten

// The second half has had no value, and a copy gives it none.
static void half_written(void) {
    cl_mem fresh = buffer(0), copy = buffer(0);
    RUN(queue, fill(fresh, 0), HALF, NULL, NULL);
    clEnqueueCopyBuffer(queue, fresh, copy, 0, 0, BYTES, 0, NULL, NULL);
    RUN(queue, twice(copy, b, 0), HALF, NULL, NULL);
    WHOLE(twice(copy, b, 0));  // at: half_written
}

static void written_in_parts(void) {
    cl_mem fresh = buffer(0);
    RUN(queue, fill(fresh, 0), HALF, NULL, NULL);
    clEnqueueFillBuffer(queue, fresh, host, 4, BYTES / 2, BYTES / 4, 0, NULL, NULL);
    float *mapped = clEnqueueMapBuffer(queue, fresh, CL_TRUE, CL_MAP_WRITE, BYTES * 3 / 4, BYTES / 4, 0, NULL, NULL, NULL);
    memset(mapped, 0, BYTES / 4);
    clEnqueueUnmapMemObject(queue, fresh, mapped, 0, NULL, NULL);
    WHOLE(twice(fresh, b, 0));
}

static void read_only(void) { WHOLE(fill(buffer(CL_MEM_READ_ONLY), 0)); }                                // at: read_only
static void write_only(void) { WHOLE(twice(buffer(CL_MEM_WRITE_ONLY | CL_MEM_COPY_HOST_PTR), b, 0)); }  // at: write_only

static void map_first_half(cl_map_flags flags) { clEnqueueMapBuffer(queue, a, CL_TRUE, flags, 0, BYTES / 2, 0, NULL, NULL, NULL); }
static void mapped(void) { map_first_half(CL_MAP_READ), WHOLE(fill(a, 0)); }  // at: mapped
static void mapped_for_reading(void) { map_first_half(CL_MAP_READ), WHOLE(twice(a, b, 0)); }
static void mapped_elsewhere(void) { map_first_half(CL_MAP_WRITE), RUN(queue, fill(a, HALF), HALF, NULL, NULL); }

static void leak(void) {
    for (int i = 0; i < 12; i++) clCreateUserEvent(context, NULL);  // at: leak
}

// The result is right, since the first launch has long finished.
static void race(void) {
    WHOLE(fill(a, 0)), clFlush(queue), usleep(20000);
    cl_command_queue other = new_queue(0);
    RUN(other, twice(a, b, 0), COUNT, NULL, NULL), clFinish(other);  // at: race
}

// Only the repeats that are not checked race.
static void late_race(void) {
    cl_command_queue other = new_queue(0);
    cl_kernel first = fill(a, 0), second = twice(a, b, 0);
    for (int i = 0; i < 9; i++) {
        WHOLE(first);
        if (i != 7) clFinish(queue);
        RUN(other, second, COUNT, NULL, NULL), clFinish(other), clFinish(queue);  // at: late_race
    }
}

static void early_read(void) {
    WHOLE(fill(a, 0));
    clEnqueueReadBuffer(new_queue(0), a, CL_TRUE, 0, 4, host, 0, NULL, NULL);  // at: early_read
}

static void halves(void) {
    cl_command_queue other = new_queue(0);
    RUN(queue, fill(a, 0), HALF, NULL, NULL), RUN(other, fill(a, HALF), HALF, NULL, NULL), clFinish(other);
}

static void waited(void) {
    cl_event filled = NULL;
    cl_command_queue other = new_queue(0);
    RUN(queue, fill(a, 0), COUNT, NULL, &filled), clFlush(queue);
    RUN(other, twice(a, b, 0), COUNT, &filled, NULL), clFinish(other);
}

// The launch is enqueued before its input is written.
static void user_event(void) {
    cl_event go = clCreateUserEvent(context, NULL);
    cl_mem fresh = buffer(0);
    RUN(queue, twice(fresh, b, 0), COUNT, &go, NULL);
    clEnqueueWriteBuffer(new_queue(0), fresh, CL_TRUE, 0, BYTES, host, 0, NULL, NULL);
    clSetUserEventStatus(go, CL_COMPLETE);
}

// These two need the layer in `fake_gl.c`.
static void acquired(void) {
    cl_mem shared = clCreateFromGLBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL);
    clEnqueueAcquireGLObjects(queue, 1, &shared, 0, NULL, NULL), WHOLE(fill(shared, 0));
    clEnqueueReleaseGLObjects(queue, 1, &shared, 0, NULL, NULL);
    a = shared;
}
static void not_acquired(void) { acquired(), WHOLE(fill(a, 0)); }  // at: not_acquired

static void nothing(void *unused) { (void)unused; }
static void native(void) { clEnqueueNativeKernel(queue, nothing, NULL, 0, 0, NULL, NULL, 0, NULL, NULL); }  // at: native

static void repeats(void) {
    cl_kernel kernel = twice(a, b, 0);
    for (int i = 0; i < 100; i++) WHOLE(kernel);
}

static void cast(void) {
    for (int i = 0; i < 2; i++) RUN(queue, with("sneak", b, NULL, 0, NULL), 1, NULL, NULL);
}

// The kernel's bytes land on floats, and make what would be NaNs if they were floats too.
static void bytes_over_floats(void) {
    for (int i = 0; i < 4096; i++) large[i] = 1 + i % 64 + i / 64;
    program = build("kernel void k(global uchar *to, int width, int height) { to[get_global_id(0)] = 255; }", "");
    cl_mem reused = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof large, large, NULL);
    RUN(queue, with("k", reused, &(int){64}, 4, &(int){64}), COUNT, NULL, NULL);
}

static void store_floats(const char *value) {
    program = build("kernel void k(global TYPE *to, int width, int height) { ((global float *)to)[get_global_id(0)] = VALUE; }", value);
    RUN(queue, with("k", buffer(0), &(int){16}, 4, &(int){16}), COUNT, NULL, NULL);  // at: store_floats
    program = build(SOURCE, "");
}
static void sentinels(void) { store_floats("-DTYPE=float -DVALUE=INFINITY"); }
static void passes_on(void) {
    for (int i = 0; i < COUNT; i++) host[i] = i == HALF ? 0 / 0.0f : 1 / 0.0f;
    program = build("kernel void k(global const float *from, global float *to, int width) { to[get_global_id(0)] = from[get_global_id(0)]; }", "");
    RUN(queue, with("k", buffer(CL_MEM_COPY_HOST_PTR), &b, sizeof b, &(int){16}), COUNT, NULL, NULL);  // at: passes_on
    program = build(SOURCE, "");
}
static void floats_over_bytes(void) { store_floats("-DTYPE=uchar -DVALUE=sqrt(-1.0f*width)"); }

static void round_trips(void) {
    for (int i = 0; i < 3; i++) {
        sound();
        clEnqueueReadBuffer(queue, b, CL_TRUE, 0, BYTES, host, 0, NULL, NULL);
        clEnqueueWriteBuffer(queue, a, CL_TRUE, 0, BYTES, host, 0, NULL, NULL);
        WHOLE(twice(a, b, 0));
    }
}

// Two buffers come to hold the same bytes, and the last launch reads the one that no kernel has written.
static void lookalike(void) {
    for (int i = 0; i < COUNT; i++) host[i] = i;
    WHOLE(twice(buffer(CL_MEM_COPY_HOST_PTR), b, 0));
    for (int i = 0; i < COUNT; i++) host[i] *= 2;
    WHOLE(twice(buffer(CL_MEM_COPY_HOST_PTR), a, 0));
}

// It takes its binary from the file `cached`, or else writes that.
static void cached(void) {
    static unsigned char binary[1 << 22];
    FILE *file = fopen("cached", "rb");
    size_t bytes = 0;
    if (file) {
        bytes = fread(binary, 1, sizeof binary, file), fclose(file);
    } else {
        program = build("kernel void fill(global float *to, int first, float value) { to[get_global_id(0)] = value; }", "");
        clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL);
        clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof(void *), &(unsigned char *){binary}, NULL);
        file = fopen("cached", "wb");
        if (!file) exit(99);
        fwrite(binary, 1, bytes, file), fclose(file);
    }
    program = clCreateProgramWithBinary(context, 1, &device, &bytes, &(const unsigned char *){binary}, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    WHOLE(fill(b, 0));
}

static void variables(void) {
    program = build("global int calls = 7;\nkernel void count(global float *to) { calls++, to[calls - 8] = calls; }", "-cl-std=CL2.0");
    cl_kernel kernels[2];
    cl_uint count = 0;
    clCreateKernelsInProgram(program, 2, kernels, &count);
    printf("%u kernel\n", count);
    clSetKernelArg(kernels[0], 0, sizeof b, &b);
    for (int i = 0; i < 3; i++) RUN(queue, kernels[0], 1, NULL, NULL);
}

static void command_buffer(void) {
    EXTENSION(clCreateCommandBufferKHR);
    EXTENSION(clCommandNDRangeKernelKHR);
    EXTENSION(clFinalizeCommandBufferKHR);
    EXTENSION(clEnqueueCommandBufferKHR);
    cl_command_buffer_khr commands = clCreateCommandBufferKHR(1, &queue, NULL, NULL);
    cl_kernel kernel = twice(b, b, 0);
    WHOLE(fill(b, 0));
    clCommandNDRangeKernelKHR(commands, NULL, NULL, kernel, 1, NULL, &(size_t){COUNT}, NULL, 0, NULL, NULL, NULL);
    clFinalizeCommandBufferKHR(commands);
    for (int i = 0; i < 2; i++) clEnqueueCommandBufferKHR(0, NULL, commands, 0, NULL, NULL), clFinish(queue);
}

static void shared_memory(void) {
    float *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, BYTES, 0);
    cl_kernel first = fill(a, 0), second = twice(a, b, 0);
    clSetKernelArgSVMPointer(first, 0, shared), clSetKernelArgSVMPointer(second, 0, shared);
    WHOLE(first), WHOLE(second);
}

// The argument is first a buffer that has been released.
static void unified_memory(void) {
    EXTENSION(clSharedMemAllocINTEL);
    EXTENSION(clSetKernelArgMemPointerINTEL);
    float *shared = clSharedMemAllocINTEL(context, device, NULL, BYTES, 0, NULL);
    for (int i = 0; i < COUNT; i++) shared[i] = i + 1;
    cl_kernel kernel = twice(a, b, 0);
    clReleaseMemObject(a);
    clSetKernelArgMemPointerINTEL(kernel, 0, shared);
    WHOLE(kernel);
}

static void local_size(void) {
    program = build("kernel void k(global float *to) { to[get_global_id(0) % 256] = get_local_size(0); }", "");
    RUN(queue, with("k", b, NULL, 0, NULL), 8192, NULL, NULL);
}

// With no -cl-std, PoCL compiles OpenCL C 3.0.
static const char *const BY_VERSION =
    "kernel void k(global float *to, int shift) {\n"
    "#if __OPENCL_C_VERSION__ >= 200\n"
    "    to[get_global_linear_id() + shift] = 3;\n"  // at: later_store
    "#else\n"
    "    to[get_global_id(0)] = 1;\n"
    "#endif\n"
    "}\n";

static cl_kernel by_version(int shift) { return program = build(BY_VERSION, ""), with("k", b, &shift, 4, NULL); }
static void later_version(void) { WHOLE(by_version(0)); }
static void later_outside(void) { WHOLE(by_version(1)); }

// A capture needs a launch.
static void fence(void) { clFinish(queue), RUN(queue, with("apply", b, &(cl_float2){{0}}, 8, NULL), 1, NULL, NULL); }
static void child(void) { fflush(stdout), printf("child %d\n", system("./host sound")); }
static void line(void) { clFinish(queue), puts("waiting"), fflush(stdout), getchar(); }
static void fail(void) { clFinish(queue), exit(5); }

#define MODE(name) {#name, name}
static const struct { const char *name; void (*run)(void); } MODES[] = {
    MODE(sound), MODE(argument_size), MODE(struct_size), MODE(integer), MODE(outside), MODE(long_read), MODE(probe),
    MODE(bad_build), MODE(rebuild), MODE(large_group), MODE(smaller_group), MODE(unwritten), MODE(half_written),
    MODE(written_in_parts), MODE(read_only), MODE(write_only), MODE(mapped), MODE(mapped_for_reading),
    MODE(mapped_elsewhere), MODE(leak), MODE(race), MODE(late_race), MODE(early_read), MODE(halves), MODE(waited),
    MODE(user_event), MODE(acquired), MODE(not_acquired), MODE(native), MODE(repeats), MODE(cast), MODE(round_trips),
    MODE(lookalike), MODE(cached), MODE(variables), MODE(command_buffer), MODE(shared_memory), MODE(unified_memory),
    MODE(bytes_over_floats), MODE(sentinels), MODE(passes_on), MODE(floats_over_bytes),
    MODE(local_size), MODE(later_version), MODE(later_outside), MODE(fence), MODE(child), MODE(line), MODE(fail)};

int main(int count, char **words) {
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = new_queue(0), program = build(SOURCE, "");
    a = buffer(CL_MEM_COPY_HOST_PTR), b = buffer(CL_MEM_COPY_HOST_PTR);
    for (int word = 1; word < count; word++) {
        for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
            if (!strcmp(words[word], MODES[i].name)) MODES[i].run();
        }
    }
    clEnqueueReadBuffer(queue, b, CL_TRUE, 0, BYTES, host, 0, NULL, NULL);
    printf("%g %g\n", host[0], host[2]);
}
