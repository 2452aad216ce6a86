// An OpenCL layer whose GL buffers are ordinary ones, for a driver that cannot share. A buffer's name is its size.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

static cl_icd_dispatch driver, layer;

static cl_mem create(cl_context context, cl_mem_flags flags, cl_GLuint name, cl_int *status) {
    return driver.clCreateBuffer(context, flags, name, NULL, status);
}

static cl_int hand_over(cl_command_queue queue, cl_uint count, const cl_mem *objects, cl_uint waits, const cl_event *list, cl_event *event) {
    return count && objects ? driver.clEnqueueMarkerWithWaitList(queue, waits, list, event) : CL_INVALID_VALUE;
}

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *needed) {
    if (name != CL_LAYER_API_VERSION || (value && size < sizeof(cl_layer_api_version))) return CL_INVALID_VALUE;
    if (value) *(cl_layer_api_version *)value = CL_LAYER_API_VERSION_100;
    if (needed) *needed = sizeof(cl_layer_api_version);
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *next, cl_uint *layer_count, const cl_icd_dispatch **table) {
    driver = *next;
    layer.clCreateFromGLBuffer = create;
    layer.clEnqueueAcquireGLObjects = layer.clEnqueueReleaseGLObjects = hand_over;
    *layer_count = count, *table = &layer;
    return CL_SUCCESS;
}
