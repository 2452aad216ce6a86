// player FRAMES [MODE]: a program to watch and change while it runs. With 0 frames it plays while a file
// `playing` exists. It prints a line whenever its result is not that of the frame before.
//
// A frame uploads 0.25, scales it by 2 and then by 1.5, and tints it into an image, whose first pixel is the result.
// From frame 20 on, `nan` gives the second launch a negative root to take, and `crash` a wild index. `event` leaves a
// user event unset, `probe` and `crash` begin with a launch that the driver refuses, and `lock` enqueues under a lock that a
// callback takes. `twin` takes its second `scale` from another program, whose text differs.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 64, HEIGHT = 48, PIXELS = WIDTH * HEIGHT };

static const char *source =
    "kernel void scale(global const float *src, global float *dst, int width, int height, float gain, float root, int shift) {\n"
    "    int at = get_global_id(1) * width + get_global_id(0);\n"
    "    dst[at + shift] = src[at] * gain * sqrt(root) + LIFT;\n"
    "}\n"
    "kernel void tint(global const float *grey, write_only image2d_t picture, float4 colour, int rounds) {\n"
    "    int2 at = (int2)(get_global_id(0), get_global_id(1));\n"
    "    float value = grey[at.y * get_global_size(0) + at.x];\n"
    "    for (int i = 0; i != rounds; i += 2) value = at.x + at.y == 0 ? value * 0.5f + 0.25f : value;\n"
    "    write_imagef(picture, at, (float4)(value * colour.xyz, colour.w));\n"
    "}\n";

#define SET(kernel, index, value) (status |= clSetKernelArg(kernel, index, sizeof(value), &(value)))

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void CL_CALLBACK take_lock(cl_event event, cl_int status, void *unused) {
    pthread_mutex_lock(&lock);
    pthread_mutex_unlock(&lock);
}

static cl_program build(cl_context context, const char *first_line) {
    cl_program program = clCreateProgramWithSource(context, 2, (const char *[]){first_line, source}, NULL, NULL);
    if (clBuildProgram(program, 0, NULL, "-DLIFT=0.0f -DUNUSED=0.125f", NULL, NULL)) exit(2);
    return program;
}

int main(int count, char **words) {
    int frames = count > 1 ? atoi(words[1]) : 0;
    const char *mode = count > 2 ? words[2] : "";
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, NULL);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
    cl_int status = CL_SUCCESS;
    cl_program program = build(context, ""), second = strcmp(mode, "twin") ? program : build(context, "typedef int twin;\n");
    cl_kernel scales[] = {clCreateKernel(program, "scale", NULL), clCreateKernel(second, "scale", NULL)};
    cl_kernel tint = clCreateKernel(program, "tint", NULL);
    cl_mem buffers[3];
    for (int i = 0; i < 3; i++) buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, PIXELS * sizeof(float), NULL, NULL);
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = WIDTH, .image_height = HEIGHT};
    cl_mem picture = clCreateImage(context, CL_MEM_WRITE_ONLY, &(cl_image_format){CL_RGBA, CL_UNORM_INT8}, &shape, NULL, NULL);
    if (!strcmp(mode, "event")) clCreateUserEvent(context, NULL);

    static float input[PIXELS];
    for (int i = 0; i < PIXELS; i++) input[i] = 0.25f;
    const int width = WIDTH, height = HEIGHT, rounds = 0;
    const cl_float4 colour = {{1.0f, 0.8f, 0.5f, 1.0f}};
    const size_t range[] = {WIDTH, HEIGHT};
    unsigned char pixel[4], last[4] = {0};
    for (int frame = 0; !status && (frames ? frame < frames : !access("playing", F_OK)); frame++) {
        status |= clEnqueueWriteBuffer(queue, buffers[0], CL_FALSE, 0, sizeof input, input, 0, NULL, NULL);
        for (int turn = 0; turn < 2; turn++) {
            cl_kernel scale = scales[turn];
            int is_wrong = turn == 1 && frame >= 20, shift = is_wrong && !strcmp(mode, "crash") ? 1 << 30 : 0;
            float gain = turn ? 1.5f : 2.0f, root = is_wrong && !strcmp(mode, "nan") ? -1.0f : 1.0f;
            SET(scale, 0, buffers[turn]), SET(scale, 1, buffers[turn + 1]), SET(scale, 2, width), SET(scale, 3, height);
            SET(scale, 4, gain), SET(scale, 5, root), SET(scale, 6, shift);
            if (frame + turn == 0 && (!strcmp(mode, "probe") || !strcmp(mode, "crash")))
                clEnqueueNDRangeKernel(queue, scale, 2, NULL, range, (size_t[]){7, 7}, 0, NULL, NULL);
            status |= clEnqueueNDRangeKernel(queue, scale, 2, NULL, range, NULL, 0, NULL, NULL);
        }
        SET(tint, 0, buffers[2]), SET(tint, 1, picture), SET(tint, 2, colour), SET(tint, 3, rounds);
        cl_event done;
        pthread_mutex_lock(&lock);
        if (!strcmp(mode, "lock")) {
            // It is still running when it gets its callback, which would otherwise be called on this thread.
            SET(tint, 3, (int){200000});
            status |= clEnqueueNDRangeKernel(queue, tint, 2, NULL, range, NULL, 0, NULL, &done);
            status |= clSetEventCallback(done, CL_COMPLETE, take_lock, NULL) | clReleaseEvent(done);
            status |= clEnqueueNDRangeKernel(queue, scales[1], 2, NULL, range, NULL, 0, NULL, NULL);
            SET(tint, 3, rounds);
        }
        status |= clEnqueueNDRangeKernel(queue, tint, 2, NULL, range, NULL, 0, NULL, &done);
        pthread_mutex_unlock(&lock);
        status |= clEnqueueReadImage(queue, picture, CL_TRUE, (size_t[]){0, 0, 0}, (size_t[]){1, 1, 1}, 0, 0, pixel, 1, &done, NULL);
        clReleaseEvent(done);
        if (memcmp(pixel, last, sizeof pixel)) printf("%d %d %d\n", pixel[0], pixel[1], pixel[2]), fflush(stdout);
        memcpy(last, pixel, sizeof pixel);
        if (!frames) usleep(20000);
    }
    puts("done");
    return status != CL_SUCCESS;
}
