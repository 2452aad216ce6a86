// An OpenCL layer that makes the device behave like one that the tests do not have. The variable DEVICE_IS names its ways:
//
//   gpu          a small GPU: 256 work-items in a group, 64 KB of local memory, no doubles
//   flat         work-groups of one row only, as on Apple's CPU device
//   crowded      no kernel has the registers for more than 64 work-items
//   old          OpenCL C 1.1 and no images, as on Mesa's Clover
//   llvmpipe     the name of Mesa's CPU device
//   coarse       event times in ticks of 42 nanoseconds, as on Apple's GPUs
//
// Kernels whose names begin with WRONG_KERNELS do nothing, and each program is written to PROGRAM_FOLDER.
// Each launch adds its kernel's name and its number of arguments to the file LAUNCH_LOG.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cl_icd_dispatch *driver;

static int is(const char *way) {
    const char *ways = getenv("DEVICE_IS");
    return ways && strstr(ways, way);
}

static size_t most_items(size_t own) {
    size_t most = is("crowded") ? 64 : is("gpu") ? 256 : own;
    return most < own ? most : own;
}

static cl_int describe_device(cl_device_id device, cl_device_info name, size_t room, void *value, size_t *bytes) {
    cl_int status = driver->clGetDeviceInfo(device, name, room, value, bytes);
    if (status != CL_SUCCESS || !value) return status;
    size_t *sizes = value;
    char *text;
    if (is("flat") && name == CL_DEVICE_MAX_WORK_ITEM_SIZES) sizes[1] = sizes[2] = 1;
    if (is("old") && name == CL_DEVICE_IMAGE_SUPPORT) *(cl_bool *)value = CL_FALSE;
    if (is("old") && name == CL_DEVICE_OPENCL_C_VERSION) memcpy(value, "OpenCL C 1.1", 12);
    if (is("llvmpipe") && name == CL_DEVICE_NAME) memcpy(value, "llvmpipe", 8);
    if (!is("gpu")) return status;
    switch (name) {
    case CL_DEVICE_TYPE: *(cl_device_type *)value = CL_DEVICE_TYPE_GPU; break;
    case CL_DEVICE_MAX_WORK_GROUP_SIZE: *sizes = 256; break;
    case CL_DEVICE_LOCAL_MEM_SIZE:
    case CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: *(cl_ulong *)value = 1 << 16; break;
    case CL_DEVICE_EXTENSIONS:
        if ((text = strstr(value, "khr_fp64"))) memcpy(text, "no", 2);
    }
    return status;
}

static cl_int describe_kernel(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name, size_t room, void *value, size_t *bytes) {
    cl_int status = driver->clGetKernelWorkGroupInfo(kernel, device, name, room, value, bytes);
    if (status == CL_SUCCESS && value && name == CL_KERNEL_WORK_GROUP_SIZE) *(size_t *)value = most_items(*(size_t *)value);
    return status;
}

static cl_int read_time(cl_event event, cl_profiling_info name, size_t room, void *value, size_t *bytes) {
    cl_int status = driver->clGetEventProfilingInfo(event, name, room, value, bytes);
    if (status == CL_SUCCESS && value && is("coarse")) *(cl_ulong *)value /= 42;
    return status;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *offset, const size_t *range,
                     const size_t *group, cl_uint wait_count, const cl_event *waits, cl_event *event) {
    size_t items = 1;
    for (cl_uint axis = 0; group && axis < axes; axis++) {
        if (axis > 0 && group[axis] > 1 && is("flat")) return CL_INVALID_WORK_ITEM_SIZE;
        items *= group[axis];
    }
    if (items > most_items(items)) return CL_INVALID_WORK_GROUP_SIZE;
    char name[256] = "";
    driver->clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
    const char *log = getenv("LAUNCH_LOG");
    if (log) {
        cl_uint arguments = 0;
        driver->clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof arguments, &arguments, NULL);
        FILE *file = fopen(log, "a");
        if (!file) abort();
        fprintf(file, "%s %u\n", name, arguments);
        fclose(file);
    }
    const char *wrong = getenv("WRONG_KERNELS");
    if (wrong && !strncmp(name, wrong, strlen(wrong)))
        return driver->clEnqueueMarkerWithWaitList(queue, wait_count, waits, event);
    return driver->clEnqueueNDRangeKernel(queue, kernel, axes, offset, range, group, wait_count, waits, event);
}

// clscope gives each program as one string.
static cl_program load(cl_context context, cl_uint count, const char **texts, const size_t *lengths, cl_int *status) {
    const char *folder = getenv("PROGRAM_FOLDER");
    if (folder) {
        unsigned long hash = 0;
        for (size_t at = 0; at < lengths[0]; at++) hash = hash * 1000003 + texts[0][at];
        char path[4096];
        snprintf(path, sizeof path, "%s/%016lx.cl", folder, hash);
        FILE *file = fopen(path, "w");
        if (!file) abort();
        fwrite(texts[0], 1, lengths[0], file);
        fclose(file);
    }
    return driver->clCreateProgramWithSource(context, count, texts, lengths, status);
}

cl_int clGetLayerInfo(cl_layer_info name, size_t room, void *value, size_t *bytes) {
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (name != CL_LAYER_API_VERSION || (value && room < sizeof version)) return CL_INVALID_VALUE;
    if (value) memcpy(value, &version, sizeof version);
    if (bytes) *bytes = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *below, cl_uint *own_count, const cl_icd_dispatch **own) {
    static cl_icd_dispatch table = {
        .clGetDeviceInfo = describe_device,
        .clGetKernelWorkGroupInfo = describe_kernel,
        .clGetEventProfilingInfo = read_time,
        .clEnqueueNDRangeKernel = launch,
        .clCreateProgramWithSource = load,
    };
    driver = below;
    *own = &table;
    *own_count = count;
    return CL_SUCCESS;
}
