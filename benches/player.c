// player SECONDS ROUNDS [FPS]: a program to watch while it runs. For each frame it uploads a picture of 1920x1080, puts
// it through ten launches that each work for so many ROUNDS, and reads the result back. With FPS it then sleeps until
// the next frame is due. After three seconds of warming up it prints the mean time for which a frame kept it busy, in ms.
#define _POSIX_C_SOURCE 200809L
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WIDTH = 1920, HEIGHT = 1080, BYTES = 4 * WIDTH * HEIGHT, LAUNCHES = 10, WARM_UP_SECONDS = 3 };

static const char *source =
    "kernel void shade(global const uchar4 *src, global uchar4 *dst, int width, int height, int rounds, float gain) {\n"
    "    int x = get_global_id(0), y = get_global_id(1);\n"
    "    float4 sum = 0;\n"
    "    for (int i = 0; i < rounds; i++) sum += convert_float4(src[y * width + min(x + i % 2, width - 1)]);\n"
    "    dst[y * width + x] = convert_uchar4_sat_rte(gain * sum / rounds);\n"
    "}\n";

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int count, char **words) {
    if (count < 3) return 2;
    const int rounds = atoi(words[2]), width = WIDTH, height = HEIGHT;
    const double seconds = atof(words[1]), period = count > 3 ? 1 / atof(words[3]) : 0;
    const float gain = 1;
    static unsigned char picture[2 * BYTES], result[BYTES];
    for (int i = 0; i < 2 * BYTES; i++) picture[i] = i % 4 == 3 ? 255 : (i / 4 % WIDTH ^ i / 4 / WIDTH) / (1 + i % 4);

    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_kernel kernel = clCreateKernel(program, "shade", NULL);
    cl_mem buffers[2];
    for (int i = 0; i < 2; i++) buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, NULL);
    clSetKernelArg(kernel, 2, sizeof width, &width);
    clSetKernelArg(kernel, 3, sizeof height, &height);
    clSetKernelArg(kernel, 4, sizeof rounds, &rounds);
    clSetKernelArg(kernel, 5, sizeof gain, &gain);

    double busy = 0, counted_from = now() + WARM_UP_SECONDS;
    int frames = 0;
    for (int frame = 0; !status && now() < counted_from + seconds; frame++) {
        double start = now();
        status |= clEnqueueWriteBuffer(queue, buffers[0], CL_FALSE, 0, BYTES, picture + 4 * WIDTH * (frame % HEIGHT), 0, NULL, NULL);
        for (int i = 0; i < LAUNCHES; i++) {
            clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffers[i % 2]);
            clSetKernelArg(kernel, 1, sizeof(cl_mem), &buffers[1 - i % 2]);
            status |= clEnqueueNDRangeKernel(queue, kernel, 2, NULL, (size_t[]){WIDTH, HEIGHT}, NULL, 0, NULL, NULL);
        }
        status |= clEnqueueReadBuffer(queue, buffers[0], CL_TRUE, 0, BYTES, result, 0, NULL, NULL);
        double took = now() - start;
        if (start >= counted_from) busy += took, frames++;
        if (took < period) nanosleep(&(struct timespec){0, 1e9 * (period - took)}, NULL);
    }
    printf("%.4f\n", 1e3 * busy / (frames ? frames : 1));
    return status != CL_SUCCESS;
}
