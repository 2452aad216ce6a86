#include "host.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLATFORMS = 16, MOST_DEVICES = 64, LONGEST_NAME = 1024 };

static const size_t ORIGIN[3] = {0, 0, 0};

// One object to release.
typedef struct Owned {
    cl_program program;
    cl_kernel kernel;
    cl_sampler sampler;
    cl_mem memory;
    struct Owned *next;
} Owned;

struct Host {
    const char *executable;
    cl_device_id device;
    cl_context context;
    cl_command_queue queue;
    Owned *owned;
};

_Noreturn void host_fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

static _Noreturn void fail_on_file(const char *file, const char *cause) {
    fprintf(stderr, "%s: %s\n", file, cause);
    exit(EXIT_FAILURE);
}

static void check(cl_int status, const char *action) {
    if (status == CL_SUCCESS) return;
    fprintf(stderr, "OpenCL error %d while %s\n", status, action);
    exit(EXIT_FAILURE);
}

static void *zeros(size_t bytes) {
    void *memory = calloc(bytes, 1);
    if (!memory) host_fail("out of memory");
    return memory;
}

static void own(Host *host, Owned object) {
    object.next = host->owned;
    host->owned = zeros(sizeof object);
    *host->owned = object;
}

static FILE *open_file(const Host *host, const char *name, const char *mode) {
    const char *slash = strrchr(host->executable, '/');
    size_t folder_length = slash ? (size_t)(slash - host->executable) + 1 : 0;
    char *path = zeros(folder_length + strlen(name) + 1);
    memcpy(path, host->executable, folder_length);
    strcpy(path + folder_length, name);
    FILE *file = fopen(path, mode);
    if (!file) fail_on_file(path, strerror(errno));
    free(path);
    return file;
}

// A zero byte follows the contents.
static char *read_file(const Host *host, const char *name, size_t *bytes) {
    FILE *file = open_file(host, name, "rb");
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (length < 0) fail_on_file(name, strerror(errno));
    rewind(file);
    *bytes = (size_t)length;
    char *contents = zeros(*bytes + 1);
    if (fread(contents, 1, *bytes, file) != *bytes) fail_on_file(name, "it cannot be read");
    fclose(file);
    return contents;
}

static cl_uint list_devices(cl_device_id devices[MOST_DEVICES]) {
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint platform_count = 0, count = 0;
    if (clGetPlatformIDs(MOST_PLATFORMS, platforms, &platform_count) != CL_SUCCESS) return 0;
    for (cl_uint i = 0; i < platform_count && i < MOST_PLATFORMS && count < MOST_DEVICES; i++) {
        cl_uint found = 0, room = MOST_DEVICES - count;
        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, room, devices + count, &found) != CL_SUCCESS) continue;
        count += found < room ? found : room;
    }
    return count;
}

static bool is_named(cl_device_id device, cl_uint number, const char *wanted) {
    char *end;
    unsigned long wanted_number = strtoul(wanted, &end, 10);
    if (*end == '\0') return wanted_number == number;
    char name[LONGEST_NAME];
    check(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL), "asking for a device's name");
    return strstr(name, wanted) != NULL;
}

static bool is_gpu(cl_device_id device) {
    cl_device_type type;
    check(clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, NULL), "asking for a device's type");
    return (type & CL_DEVICE_TYPE_GPU) != 0;
}

static cl_device_id choose_device(void) {
    cl_device_id devices[MOST_DEVICES];
    cl_uint count = list_devices(devices);
    if (count == 0) host_fail("no OpenCL device was found");
    const char *wanted = getenv("OPENCL_DEVICE");
    bool is_given = wanted && *wanted;
    for (cl_uint i = 0; i < count; i++) {
        if (is_given ? is_named(devices[i], i, wanted) : is_gpu(devices[i])) return devices[i];
    }
    if (is_given) host_fail("OPENCL_DEVICE names no device");
    return devices[0];
}

Host *host_open(const char *executable) {
    Host *host = zeros(sizeof *host);
    host->executable = executable;
    host->device = choose_device();
    cl_int status;
    host->context = clCreateContext(NULL, 1, &host->device, NULL, NULL, &status);
    check(status, "creating a context");
    host->queue = clCreateCommandQueue(host->context, host->device, 0, &status);
    check(status, "creating a queue");
    return host;
}

void host_close(Host *host) {
    check(clFinish(host->queue), "running the kernels");
    while (host->owned) {
        Owned *object = host->owned;
        if (object->program) clReleaseProgram(object->program);
        if (object->kernel) clReleaseKernel(object->kernel);
        if (object->sampler) clReleaseSampler(object->sampler);
        if (object->memory) clReleaseMemObject(object->memory);
        host->owned = object->next;
        free(object);
    }
    clReleaseCommandQueue(host->queue);
    clReleaseContext(host->context);
    free(host);
}

// PoCL 7 declares the image functions only if this OpenCL C 3.0 macro is defined, also for version 1.2.
static const char *driver_options(cl_device_id device) {
    cl_platform_id platform;
    char name[LONGEST_NAME];
    check(clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL), "asking for the platform");
    check(clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL), "asking for the platform's name");
    return strstr(name, "Portable") ? " -D__opencl_c_images=1" : "";
}

static void print_build_log(cl_program program, cl_device_id device) {
    size_t bytes;
    check(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &bytes), "reading the build log");
    char *log = zeros(bytes + 1);
    check(clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, bytes, log, NULL), "reading the build log");
    fprintf(stderr, "%s\n", log);
    free(log);
}

cl_program host_program(Host *host, const char *file, const char *options) {
    size_t bytes;
    char *text = read_file(host, file, &bytes);
    cl_int status;
    cl_program program = clCreateProgramWithSource(host->context, 1, (const char **)&text, &bytes, &status);
    check(status, "loading a program");
    free(text);
    own(host, (Owned){.program = program});

    const char *extra = driver_options(host->device);
    char *all_options = zeros(strlen(options) + strlen(extra) + 1);
    strcat(strcpy(all_options, options), extra);
    status = clBuildProgram(program, 1, &host->device, all_options, NULL, NULL);
    free(all_options);
    if (status != CL_SUCCESS) print_build_log(program, host->device);
    check(status, "building a program");
    return program;
}

cl_kernel host_kernel(Host *host, cl_program program, const char *name) {
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    if (status != CL_SUCCESS) fprintf(stderr, "%s: ", name);
    check(status, "creating a kernel");
    own(host, (Owned){.kernel = kernel});
    return kernel;
}

cl_sampler host_sampler(Host *host, bool is_normalized, cl_addressing_mode addressing, cl_filter_mode filter) {
    cl_int status;
    cl_sampler sampler = clCreateSampler(host->context, is_normalized, addressing, filter, &status);
    check(status, "creating a sampler");
    own(host, (Owned){.sampler = sampler});
    return sampler;
}

static bool is_image(Memory memory) {
    return memory.region[0] != 0;
}

static void write_memory(Host *host, Memory to, const void *bytes) {
    cl_int status = is_image(to)
        ? clEnqueueWriteImage(host->queue, to.handle, CL_TRUE, ORIGIN, to.region, 0, 0, bytes, 0, NULL, NULL)
        : clEnqueueWriteBuffer(host->queue, to.handle, CL_TRUE, 0, to.bytes, bytes, 0, NULL, NULL);
    check(status, "sending data to the device");
}

static unsigned char *read_memory(Host *host, Memory from) {
    unsigned char *bytes = zeros(from.bytes);
    cl_int status = is_image(from)
        ? clEnqueueReadImage(host->queue, from.handle, CL_TRUE, ORIGIN, from.region, 0, 0, bytes, 0, NULL, NULL)
        : clEnqueueReadBuffer(host->queue, from.handle, CL_TRUE, 0, from.bytes, bytes, 0, NULL, NULL);
    check(status, "reading from the device");
    return bytes;
}

Memory host_buffer(Host *host, size_t bytes) {
    cl_int status;
    Memory buffer = {.handle = clCreateBuffer(host->context, CL_MEM_READ_WRITE, bytes, NULL, &status), .bytes = bytes};
    check(status, "allocating a buffer");
    own(host, (Owned){.memory = buffer.handle});
    host_clear(host, buffer);
    return buffer;
}

Memory host_image(Host *host, cl_mem_object_type type, cl_channel_order order, cl_channel_type sample, size_t width,
                  size_t height, size_t depth) {
    cl_image_format format = {order, sample};
    cl_image_desc description = {
        .image_type = type,
        .image_width = width,
        .image_height = height,
        .image_depth = depth,
        .image_array_size = type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? height : depth,
    };
    cl_int status;
    cl_mem handle = clCreateImage(host->context, CL_MEM_READ_WRITE, &format, &description, NULL, &status);
    check(status, "allocating an image");
    own(host, (Owned){.memory = handle});
    size_t pixel_bytes;
    check(clGetImageInfo(handle, CL_IMAGE_ELEMENT_SIZE, sizeof pixel_bytes, &pixel_bytes, NULL), "measuring an image");
    Memory image = {handle, width * height * depth * pixel_bytes, {width, height, depth}};
    host_clear(host, image);
    return image;
}

void host_load(Host *host, Memory memory, const char *file) {
    size_t bytes;
    char *contents = read_file(host, file, &bytes);
    if (bytes != memory.bytes) {
        fprintf(stderr, "%s has %zu bytes, and should have %zu\n", file, bytes, memory.bytes);
        exit(EXIT_FAILURE);
    }
    write_memory(host, memory, contents);
    free(contents);
}

void host_clear(Host *host, Memory memory) {
    void *bytes = zeros(memory.bytes);
    write_memory(host, memory, bytes);
    free(bytes);
}

void host_copy(Host *host, Memory from, Memory to) {
    cl_command_queue queue = host->queue;
    cl_int status;
    if (is_image(from) && is_image(to)) {
        status = clEnqueueCopyImage(queue, from.handle, to.handle, ORIGIN, ORIGIN, to.region, 0, NULL, NULL);
    } else if (is_image(from)) {
        status = clEnqueueCopyImageToBuffer(queue, from.handle, to.handle, ORIGIN, from.region, 0, 0, NULL, NULL);
    } else if (is_image(to)) {
        status = clEnqueueCopyBufferToImage(queue, from.handle, to.handle, 0, ORIGIN, to.region, 0, NULL, NULL);
    } else {
        status = clEnqueueCopyBuffer(queue, from.handle, to.handle, 0, 0, to.bytes, 0, NULL, NULL);
    }
    check(status, "copying on the device");
}

bool host_is_zero(Host *host, Memory memory) {
    unsigned char *bytes = read_memory(host, memory);
    size_t count = 0;
    while (count < memory.bytes && bytes[count] == 0) count++;
    free(bytes);
    return count == memory.bytes;
}

void host_launch(Host *host, cl_kernel kernel, Range range, const Argument *arguments) {
    for (cl_uint i = 0; arguments[i].bytes != 0; i++) {
        check(clSetKernelArg(kernel, i, arguments[i].bytes, arguments[i].value), "setting an argument");
    }
    const size_t *group = range.group[0] != 0 ? range.group : NULL;
    for (cl_uint axis = 0; group && axis < range.dimensions; axis++) {
        range.size[axis] = (range.size[axis] + group[axis] - 1) / group[axis] * group[axis];
    }
    cl_int status =
        clEnqueueNDRangeKernel(host->queue, kernel, range.dimensions, range.offset, range.size, group, 0, NULL, NULL);
    check(status, "launching a kernel");
}

void host_save(Host *host, Memory memory, const char *file, Array array) {
    // The magic, the version, and the length of the text that fills the header to 128 bytes.
    static const char PREFIX[] = "\x93NUMPY\x01\x00\x76\x00";
    char text[192];
    size_t samples = 1, sample_bytes = (size_t)(array.dtype[2] - '0');
    int length = snprintf(text, sizeof text, "{'descr': '%.3s', 'fortran_order': False, 'shape': (", array.dtype);
    for (int axis = 0; axis < 3 && array.shape[axis] > 0; axis++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%zu, ", array.shape[axis]);
        samples *= array.shape[axis];
    }
    snprintf(text + length, sizeof text - (size_t)length, "), }");
    unsigned char *bytes = read_memory(host, memory);
    FILE *out = open_file(host, file, "wb");
    fwrite(PREFIX, 1, sizeof PREFIX - 1, out);
    fprintf(out, "%-117s\n", text);
    for (size_t element = 0; element < samples / array.kept; element++) {
        fwrite(bytes + element * array.lanes * sample_bytes, sample_bytes, array.kept, out);
    }
    free(bytes);
    if (ferror(out) || fclose(out) != 0) fail_on_file(file, "it cannot be written");
}
