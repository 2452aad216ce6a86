// frames COUNT SIDE: a program to check, time and capture. For each frame it uploads a picture of floats, blurs,
// sharpens and thresholds it in three launches, and reads the result back.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char *source =
    "#define AT(dx, dy) src[clamp(y + dy, 0, side - 1) * side + clamp(x + dx, 0, side - 1)]\n"
    "#define PIXEL int x = get_global_id(0), y = get_global_id(1); dst[y * side + x]\n"
    "kernel void blur(global const float *src, global float *dst, int side) {\n"
    "    PIXEL = (AT(-1, 0) + AT(1, 0) + AT(0, -1) + AT(0, 1) + 4 * AT(0, 0)) / 8;\n"
    "}\n"
    "kernel void sharpen(global const float *src, global float *dst, int side) {\n"
    "    PIXEL = 3 * AT(0, 0) - AT(-1, 0) - AT(1, 0);\n"
    "}\n"
    "kernel void threshold(global const float *src, global float *dst, int side) { PIXEL = step(0.5f, AT(0, 0)); }\n";

int main(int count, char **words) {
    if (count != 3) return 2;
    int frames = atoi(words[1]), side = atoi(words[2]);
    size_t pixels = (size_t)side * side, bytes = pixels * sizeof(float);
    float *picture = malloc(2 * bytes);
    if (!picture) return 1;
    float *result = picture + pixels;
    for (size_t i = 0; i < pixels; i++) picture[i] = 0.5f + 0.4f * sinf(i % side / 9.0f + i / side / 7.0f);

    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_mem buffers[4];
    cl_kernel kernels[3];
    for (int i = 0; i < 4; i++) buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
    for (int i = 0; i < 3; i++) {
        kernels[i] = clCreateKernel(program, (const char *[]){"blur", "sharpen", "threshold"}[i], NULL);
        clSetKernelArg(kernels[i], 0, sizeof(cl_mem), &buffers[i]);
        clSetKernelArg(kernels[i], 1, sizeof(cl_mem), &buffers[i + 1]);
        clSetKernelArg(kernels[i], 2, sizeof side, &side);
    }
    double sum = 0;
    for (int frame = 0; frame < frames; frame++) {
        picture[frame % pixels] += 0.25f;
        status |= clEnqueueWriteBuffer(queue, buffers[0], CL_FALSE, 0, bytes, picture, 0, NULL, NULL);
        for (int i = 0; i < 3; i++) status |= clEnqueueNDRangeKernel(queue, kernels[i], 2, NULL, (size_t[]){side, side}, NULL, 0, NULL, NULL);
        status |= clEnqueueReadBuffer(queue, buffers[3], CL_TRUE, 0, bytes, result, 0, NULL, NULL);
        sum += result[frame % pixels];
    }
    printf("%g\n", sum);
    free(picture);
    return status != CL_SUCCESS;
}
