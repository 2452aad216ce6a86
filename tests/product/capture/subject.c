// A program to capture. Its first argument names a way of using OpenCL, and it prints a checksum of each result.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 61, HEIGHT = 47, COUNT = WIDTH * HEIGHT };

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_int status;

static void check(cl_int code, int line) {
    if (code == CL_SUCCESS) return;
    fprintf(stderr, "line %d: OpenCL error %d\n", line, code);
    exit(99);
}

#define CHECK(call) check(call, __LINE__)
#define SET(kernel, index, value) CHECK(clSetKernelArg(kernel, index, sizeof(value), &(value)))

static cl_program from_source(const char *source) {
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
    CHECK(status);
    return program;
}

static cl_kernel kernel_of(cl_program program, const char *name) {
    cl_kernel kernel = clCreateKernel(program, name, &status);
    CHECK(status);
    return kernel;
}

static cl_kernel build(const char *source, const char *options, const char *name) {
    cl_program program = from_source(source);
    CHECK(clBuildProgram(program, 1, &device, options, NULL, NULL));
    return kernel_of(program, name);
}

// A picture of floats from 0 to 1, which is also as good as any other bytes.
static float *pattern(void) {
    static float values[4 * COUNT];
    for (int i = 0; i < 4 * COUNT; i++) values[i] = (abs(i % WIDTH - 30) * 3 + abs(i / WIDTH % HEIGHT - 20) * 2 + 1) / 160.0f;
    return values;
}

static cl_mem buffer(cl_mem_flags flags, size_t bytes) {
    cl_mem memory = clCreateBuffer(context, flags & CL_MEM_USE_HOST_PTR ? flags : flags | CL_MEM_COPY_HOST_PTR, bytes, pattern(), &status);
    CHECK(status);
    return memory;
}

static void print_sum(cl_mem memory, size_t bytes) {
    static unsigned char contents[16 * COUNT];
    CHECK(clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, bytes, contents, 0, NULL, NULL));
    unsigned sum = 0;
    for (size_t i = 0; i < bytes; i++) sum = 31 * sum + contents[i];
    printf("%08x\n", sum);
}

static void run(cl_kernel kernel, size_t width, size_t height) {
    CHECK(clEnqueueNDRangeKernel(queue, kernel, height > 1 ? 2 : 1, NULL, (size_t[]){width, height}, NULL, 0, NULL, NULL));
}

static const char *const ARITHMETIC =
    "kernel void scale(global const float *src, global float *dst, int width, float gain) {\n"
    "    int at = get_global_id(1) * width + get_global_id(0);\n"
    "    dst[at] = src[at] * gain;\n"
    "}\n"
    "kernel void add(global float *sum, global const float *other) {\n"
    "    sum[get_global_id(0)] += other ? other[get_global_id(0)] : 1;\n"
    "}\n";

static void scale(cl_kernel kernel, cl_mem from, cl_mem to, float gain) {
    int width = WIDTH;
    SET(kernel, 0, from), SET(kernel, 1, to), SET(kernel, 2, width), SET(kernel, 3, gain);
    run(kernel, WIDTH, HEIGHT);
}

static cl_kernel adding(cl_mem sum, cl_mem other) {
    cl_kernel kernel = build(ARITHMETIC, "", "add");
    SET(kernel, 0, sum), SET(kernel, 1, other);
    return kernel;
}

// Launch 1 reads the result of launch 0, launch 2 reads a copy of that of launch 1, and launch 3 reads neither.
static void chain(void) {
    cl_kernel first = build(ARITHMETIC, "-DFIRST", "scale"), later = build(ARITHMETIC, NULL, "scale");
    cl_mem a = buffer(0, 4 * COUNT), b = buffer(0, 4 * COUNT), c = buffer(0, 4 * COUNT), d = buffer(0, 4 * COUNT);
    scale(first, a, b, 0.5f);
    scale(later, b, c, 1.5f);
    CHECK(clEnqueueCopyBuffer(queue, c, d, 0, 0, 4 * COUNT, 0, NULL, NULL));
    scale(later, d, c, 1.1f);
    scale(later, a, d, 0.25f);
    print_sum(c, 4 * COUNT);
}

static void buffers(void) {
    cl_mem whole = buffer(0, 4 * COUNT);
    cl_mem parts[2];
    for (size_t i = 0; i < 2; i++) {
        parts[i] = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){1024 + 2048 * i, 4096}, &status);
        CHECK(status);
    }
    run(adding(parts[0], buffer(CL_MEM_USE_HOST_PTR, 4 * COUNT)), 1024, 1);
    run(adding(whole, whole), COUNT, 1);
    run(adding(whole, NULL), COUNT, 1);
    cl_mem hidden = buffer(CL_MEM_HOST_NO_ACCESS, 4 * COUNT);
    run(adding(hidden, whole), COUNT, 1);
    run(adding(whole, hidden), COUNT, 1);
    // What it stores through one argument, it loads through the other.
    cl_kernel overlap = build("kernel void overlap(volatile global float *a, volatile global float *b) {\n"
                              "    int i = get_global_id(0);\n    a[512 + i] = i;\n    b[512 + i] = b[i] + 1;\n}\n", "", "overlap");
    SET(overlap, 0, parts[0]), SET(overlap, 1, parts[1]);
    run(overlap, 512, 1);
    print_sum(whole, 4 * COUNT);
}

static void values(void) {
    cl_kernel kernel = build(
        "#include \"types.h\"\n"
        "kernel void mix_all(global float *output, settings s, constant settings *t, float3 step, ulong big, real frame,\n"
        "                    char small, local float *tile) {\n"
        "    int id = get_local_id(1) * 4 + get_local_id(0);\n"
        "    tile[id] = get_global_id(0) + s.gain * s.shift + t->gain;\n"
        "    barrier(CLK_LOCAL_MEM_FENCE);\n"
        "    output[get_global_id(1) * PITCH + get_global_id(0)] = tile[7 - id] + step.z + (big >> 60) + isinf(frame) + small + TWICE(2);\n"
        "}\n",
        "-I include -D PITCH=61 -DTWICE(x)=(2*x) -cl-mad-enable", "mix_all");
    struct { cl_char shift; cl_float gain; } settings = {3, 0.1f};
    cl_mem output = buffer(0, 4 * COUNT), table = buffer(CL_MEM_READ_ONLY, sizeof settings);
    cl_float3 step = {{1, 2, 0.3f}};
    cl_ulong big = -1;
    cl_float infinite = 1e30f * 1e30f;
    cl_char small = -5;
    SET(kernel, 0, output), SET(kernel, 1, settings), SET(kernel, 2, table), SET(kernel, 3, step);
    SET(kernel, 4, big), SET(kernel, 5, infinite), SET(kernel, 6, small);
    CHECK(clSetKernelArg(kernel, 7, 8 * sizeof(float), NULL));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, (size_t[]){5, 3}, (size_t[]){48, 40}, (size_t[]){4, 2}, 0, NULL, NULL));
    print_sum(output, 4 * COUNT);
}

static cl_mem image(cl_image_format format, cl_image_desc description) {
    cl_mem_flags flags = description.buffer ? 0 : CL_MEM_COPY_HOST_PTR;
    cl_mem memory = clCreateImage(context, flags, &format, &description, flags ? pattern() : NULL, &status);
    CHECK(status);
    return memory;
}

// Every format that the device has, each read and written.
static void formats(void) {
    const char *source =
        "#define FLIP(name, read, write) kernel void name(read_only image2d_t src, write_only image2d_t dst) { \\\n"
        "    int2 at = (int2)(get_global_id(0), get_global_id(1)); write(dst, at, read(src, (int2)(at.y, at.x))); }\n"
        "FLIP(flip_f, read_imagef, write_imagef) FLIP(flip_i, read_imagei, write_imagei) FLIP(flip_u, read_imageui, write_imageui)\n";
    cl_kernel kernels[] = {build(source, "", "flip_f"), build(source, "", "flip_i"), build(source, "", "flip_u")};
    cl_image_format all[256];
    cl_uint count;
    CHECK(clGetSupportedImageFormats(context, CL_MEM_READ_WRITE, CL_MEM_OBJECT_IMAGE2D, 256, all, &count));
    for (cl_uint i = 0; i < count; i++) {
        cl_uint type = all[i].image_channel_data_type;
        cl_kernel kernel = kernels[type >= CL_SIGNED_INT8 && type <= CL_UNSIGNED_INT32 ? 1 + (type >= CL_UNSIGNED_INT8) : 0];
        cl_image_desc square = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 9, .image_height = 9};
        cl_mem from = image(all[i], square), to = image(all[i], square);
        SET(kernel, 0, from), SET(kernel, 1, to);
        run(kernel, 9, 9);
    }
    CHECK(clFinish(queue));
    printf("%u\n", count);
}

static void images(void) {
    cl_kernel kernel = build(
        "kernel void gather(global float4 *out, image2d_t flat, image3d_t deep, image2d_array_t layers, image1d_t row,\n"
        "                   image1d_array_t rows, image1d_buffer_t view, write_only image1d_buffer_t copy, sampler_t wrap) {\n"
        "    const sampler_t plain = CLK_ADDRESS_CLAMP_TO_EDGE;\n"
        "    int i = get_global_id(0);\n"
        "    out[i] = read_imagef(flat, wrap, (float2)(i * 0.13f, 0.4f)) + read_imagef(deep, plain, (int4)(i % 5, 1, i % 3, 0)) +\n"
        "             read_imagef(layers, plain, (int4)(i % 5, 2, i % 3, 0)) + read_imagef(row, plain, i % 5) +\n"
        "             read_imagef(rows, plain, (int2)(i % 5, i % 3)) + read_imagef(view, i);\n"
        "    write_imagef(copy, i, out[i]);\n"
        "}\n", "", "gather");
    cl_mem out = buffer(0, 16 * 32), behind = buffer(0, 16 * 32);
    SET(kernel, 0, out);
    cl_mem_object_type types[] = {CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE3D, CL_MEM_OBJECT_IMAGE2D_ARRAY, CL_MEM_OBJECT_IMAGE1D,
                                  CL_MEM_OBJECT_IMAGE1D_ARRAY, CL_MEM_OBJECT_IMAGE1D_BUFFER, CL_MEM_OBJECT_IMAGE1D_BUFFER};
    for (int i = 0; i < 7; i++) {
        cl_image_desc description = {.image_type = types[i], .image_width = i < 5 ? 5 : 32, .image_height = 4, .image_depth = 3, .image_array_size = 3};
        description.buffer = i == 5 ? buffer(0, 16 * 32) : i == 6 ? behind : NULL;
        cl_mem memory = image((cl_image_format){CL_RGBA, CL_FLOAT}, description);
        SET(kernel, 1 + i, memory);
    }
    cl_sampler wrap = clCreateSampler(context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, &status);
    SET(kernel, 8, wrap);
    run(kernel, 32, 1);
    run(adding(out, behind), 128, 1);
    print_sum(out, 16 * 32);
}

static void linked(void) {
    const char *sources[] = {
        "#include \"pair.h\"\ntypedef struct { float x; } box;\nfloat helper(pair p);\nstatic float own(float x) { return x + AMOUNT; }\n"
        "kernel void use(global float *data) {\n    int i = get_global_id(0);\n    box b = {own(data[i])};\n"
        "    data[i] = helper((pair){b.x, i});\n}\n",
        "#include \"pair.h\"\ntypedef struct { float x; } box;\nstatic float own(float x) { return x * AMOUNT; }\n"
        "float helper(pair p) { box b = {p.a}; return own(b.x) + p.b; }\n"};
    cl_program header = from_source("typedef struct { float a, b; } pair;\n"), units[2];
    for (int i = 0; i < 2; i++) {
        units[i] = from_source(sources[i]);
        CHECK(clCompileProgram(units[i], 1, &device, i ? "-DAMOUNT=3" : "-DAMOUNT=7", 1, &header, (const char *[]){"pair.h"}, NULL, NULL));
    }
    cl_program program = clLinkProgram(context, 1, &device, "", 2, units, NULL, NULL, &status);
    CHECK(status);
    cl_kernel kernel = kernel_of(program, "use");
    cl_mem data = buffer(0, 4 * COUNT);
    SET(kernel, 0, data);
    run(kernel, COUNT, 1);
    print_sum(data, 4 * COUNT);
}

// Three launches that wait for an event which is set only after they have all been enqueued.
static void events(void) {
    cl_command_queue unordered = clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, &status);
    CHECK(status);
    cl_mem sum = buffer(0, 4 * COUNT), other = buffer(0, 4 * COUNT);
    cl_event waits[4] = {clCreateUserEvent(context, &status)};
    for (int i = 0; i < 3; i++) {
        cl_kernel kernel = i == 1 ? adding(other, sum) : adding(sum, other);
        CHECK(clEnqueueNDRangeKernel(i == 2 ? queue : unordered, kernel, 1, NULL, (size_t[]){COUNT}, NULL, 1, waits + i, waits + i + 1));
    }
    CHECK(clSetUserEventStatus(waits[0], CL_COMPLETE));
    CHECK(clWaitForEvents(1, waits + 3));
    print_sum(sum, 4 * COUNT);
}

static void *add_five_times(void *kernel) {
    cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
    for (int i = 0; i < 5; i++) CHECK(clEnqueueNDRangeKernel(own, kernel, 1, NULL, (size_t[]){COUNT}, NULL, 0, NULL, NULL));
    CHECK(clFinish(own));
    return NULL;
}

static void threads(void) {
    pthread_t workers[3];
    cl_mem sums[3];
    for (int i = 0; i < 3; i++) {
        sums[i] = buffer(0, 4 * COUNT);
        pthread_create(workers + i, NULL, add_five_times, adding(sums[i], i ? buffer(0, 4 * COUNT) : NULL));
    }
    for (int i = 0; i < 3; i++) pthread_join(workers[i], NULL), print_sum(sums[i], 4 * COUNT);
}

static void unsupported(void) {
    cl_mem sum = buffer(0, 4 * COUNT);
    cl_kernel kernel = adding(sum, NULL);
    cl_kernel shared = adding(sum, NULL);
    float *other = clSVMAlloc(context, CL_MEM_READ_WRITE, 4 * COUNT, 0);
    CHECK(clEnqueueSVMMemcpy(queue, CL_TRUE, other, pattern(), 4 * COUNT, 0, NULL, NULL));
    CHECK(clEnqueueSVMMemcpy(queue, CL_TRUE, other, &other, sizeof other, 0, NULL, NULL));
    CHECK(clSetKernelArgSVMPointer(shared, 1, other));
    run(shared, COUNT, 1);
    CHECK(clSetKernelExecInfo(shared, CL_KERNEL_EXEC_INFO_SVM_PTRS, sizeof other, &other));
    run(shared, COUNT, 1);
    run(kernel, COUNT, 1);
    print_sum(sum, 4 * COUNT);
}

// The kernel of launch 1 is the second argument.
static void with_kernel(const char *source) {
    cl_mem data = buffer(0, 4 * COUNT), out = buffer(0, 4 * COUNT);
    run(adding(data, NULL), COUNT, 1);
    cl_kernel kernel = build(source, "", "k");
    SET(kernel, 0, data), SET(kernel, 1, out);
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, (size_t[]){2816}, (size_t[]){64}, 0, NULL, NULL));
    print_sum(out, 4 * COUNT);
}

// It also prints the microseconds that enqueuing a launch took, on stderr.
static void many(int count) {
    cl_mem sum = buffer(0, 1024);
    cl_kernel kernel = adding(sum, NULL);
    run(kernel, 256, 1);
    CHECK(clFinish(queue));
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int i = 1; i < count; i++) run(kernel, 256, 1);
    clock_gettime(CLOCK_MONOTONIC, &end);
    print_sum(sum, 1024);
    fprintf(stderr, "%.2f microseconds a launch\n", ((end.tv_sec - start.tv_sec) * 1e6 + (end.tv_nsec - start.tv_nsec) / 1e3) / count);
}

static void end_at_once(void) { _exit(0); }

// It exits without waiting for its launch. The exit handler stands for one of the driver's, which the launch would not survive.
static void hasty(void) {
    run(adding(buffer(0, 1024), NULL), 256, 1);
    atexit(end_at_once);
}

int main(int count, char **words) {
    const char *mode = count > 1 ? words[1] : "";
    if (!strcmp(mode, "children")) {
        if (fork() == 0) execl(words[0], words[0], "chain", NULL);
        wait(NULL);
        mode = "chain";
    }
    cl_platform_id platform;
    CHECK(clGetPlatformIDs(1, &platform, NULL));
    CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    queue = clCreateCommandQueue(context, device, 0, &status);
    CHECK(status);
    const struct { const char *name; void (*run)(void); } modes[] = {
        {"chain", chain}, {"buffers", buffers}, {"values", values}, {"formats", formats}, {"images", images},
        {"linked", linked}, {"events", events}, {"threads", threads}, {"unsupported", unsupported}, {"hasty", hasty}};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (!strcmp(mode, modes[i].name)) modes[i].run();
    }
    if (!strcmp(mode, "kernel")) with_kernel(words[2]);
    if (!strcmp(mode, "many")) many(atoi(words[2]));
    return strcmp(mode, "idle") ? 0 : 7;
}
