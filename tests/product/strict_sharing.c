// An OpenCL layer that gives any driver a strict cl_khr_gl_sharing, so that the acquire and release path can be
// tested without a GPU. Breaking a rule of the extension aborts the process.
//
// Pixels reach GL only when the queue is finished after a release, and RGBA8 arrives as BGRA.
// SHARING_FAULT makes it a bad driver: `refuse` no shared context, `blank` no pixels, `egl-only` no GLX,
// `small-memory` no large buffers, `lost` the first context dies. SHARING_COUNTS prints object counts at each release.
#define CL_TARGET_OPENCL_VERSION 300
#define GL_GLEXT_PROTOTYPES
#include <CL/cl_layer.h>
#include <EGL/egl.h>
#include <GL/glx.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_IMAGES = 8 };

typedef struct {
    cl_mem image;
    GLuint texture, vertices;
    GLint width, height;
    bool is_float, is_acquired, is_pending;
    cl_kernel user;
} Shared;

static cl_icd_dispatch driver, layer;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Shared shared[MOST_IMAGES];
static void *gl_context;
static cl_context sharing_context;
static int acquires, releases;
static atomic_int memories, kernels, queues, contexts, finishes;

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "strict sharing: broken rule: %s\n", rule);
    abort();
}

static bool has_fault(const char *name) {
    const char *fault = getenv("SHARING_FAULT");
    return fault && strcmp(fault, name) == 0;
}

static bool is_gl_current(void) {
    return gl_context && (gl_context == glXGetCurrentContext() || gl_context == eglGetCurrentContext());
}

// With NULL, finds a free slot.
static Shared *find(cl_mem image) {
    for (int i = 0; i < MOST_IMAGES; i++) {
        if (shared[i].image == image) return &shared[i];
    }
    return NULL;
}

static cl_int get_device_info(cl_device_id device, cl_device_info what, size_t capacity, void *result, size_t *length) {
    if (what != CL_DEVICE_EXTENSIONS) return driver.clGetDeviceInfo(device, what, capacity, result, length);
    char names[8192] = "cl_khr_gl_sharing ";
    cl_int status = driver.clGetDeviceInfo(device, what, sizeof names - strlen(names), names + strlen(names), NULL);
    if (length) *length = strlen(names) + 1;
    if (result) snprintf(result, capacity, "%s", names);
    return status;
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *status) {
    cl_context_properties platform[3] = {0};
    void *context = NULL, *glx = NULL, *egl = NULL;
    for (; properties && properties[0]; properties += 2) {
        if (properties[0] == CL_CONTEXT_PLATFORM) memcpy(platform, properties, 2 * sizeof *properties);
        if (properties[0] == CL_GL_CONTEXT_KHR) context = (void *)properties[1];
        if (properties[0] == CL_GLX_DISPLAY_KHR) glx = (void *)properties[1];
        if (properties[0] == CL_EGL_DISPLAY_KHR) egl = (void *)properties[1];
    }
    contexts++;
    if (!context) return driver.clCreateContext(platform, count, devices, notify, data, status);
    require(platform[0] && !glx != !egl, "a shared context names its platform and exactly one display");
    require(glx ? context == glXGetCurrentContext() && glx == glXGetCurrentDisplay()
                : context == eglGetCurrentContext() && egl == eglGetCurrentDisplay(),
            "the handles are those of the current GL context");
    if (has_fault("refuse") || (has_fault("egl-only") && glx)) {
        *status = -9999;
        return NULL;
    }
    gl_context = context;
    return sharing_context = driver.clCreateContext(platform, count, devices, notify, data, status);
}

static GLint bind_texture(GLuint texture) {
    GLint before;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &before);
    glBindTexture(GL_TEXTURE_2D, texture);
    return before;
}

static Shared describe(GLuint texture) {
    require(is_gl_current() && glIsTexture(texture), "the texture exists, and this thread holds its context");
    GLint before = bind_texture(texture), format, filter;
    Shared found = {.texture = texture};
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &found.width);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &found.height);
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    bind_texture(before);
    require(found.width > 0 && (filter == GL_NEAREST || filter == GL_LINEAR), "a shared texture is complete");
    require(format == GL_RGBA8 || format == GL_RGBA32F, "a shared texture has a format that OpenCL knows");
    found.is_float = format == GL_RGBA32F;
    return found;
}

// A vertex buffer counts as one row of bytes.
static Shared describe_vertices(GLuint vertices) {
    require(is_gl_current() && glIsBuffer(vertices), "the vertex buffer exists, and this thread holds its context");
    Shared found = {.vertices = vertices, .height = 1};
    glBindBuffer(GL_COPY_WRITE_BUFFER, vertices);
    glGetBufferParameteriv(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE, &found.width);
    return found;
}

static Shared describe_again(const Shared *own) {
    return own->vertices ? describe_vertices(own->vertices) : describe(own->texture);
}

static cl_mem register_shared(Shared made) {
    memories++;
    pthread_mutex_lock(&lock);
    require(find(NULL), "shared images are freed");
    *find(NULL) = made;
    pthread_mutex_unlock(&lock);
    return made.image;
}

static cl_mem create_from_vertices(cl_context context, cl_mem_flags flags, cl_GLuint vertices, cl_int *status) {
    require(context == sharing_context, "the context was made for sharing");
    Shared made = describe_vertices(vertices);
    made.image = driver.clCreateBuffer(context, flags, made.width, NULL, status);
    return register_shared(made);
}

static cl_mem create_from_texture(cl_context context, cl_mem_flags flags, cl_GLenum target, cl_GLint level,
                                  cl_GLuint texture, cl_int *status) {
    require(context == sharing_context && target == GL_TEXTURE_2D && level == 0, "the context was made for sharing");
    Shared made = describe(texture);
    cl_image_format format = {made.is_float ? CL_RGBA : CL_BGRA, made.is_float ? CL_FLOAT : CL_UNORM_INT8};
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = made.width, .image_height = made.height};
    made.image = driver.clCreateImage(context, flags, &format, &shape, NULL, status);
    return register_shared(made);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t bytes, void *host, cl_int *status) {
    if (has_fault("small-memory") && bytes > 8 << 20) {
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return NULL;
    }
    memories++;
    return driver.clCreateBuffer(context, flags, bytes, host, status);
}

static cl_kernel create_kernel(cl_program program, const char *name, cl_int *status) {
    kernels++;
    return driver.clCreateKernel(program, name, status);
}

static cl_int create_all_kernels(cl_program program, cl_uint room, cl_kernel *made, cl_uint *count) {
    cl_uint own_count = 0;
    cl_int status = driver.clCreateKernelsInProgram(program, room, made, &own_count);
    if (status == CL_SUCCESS && made) kernels += own_count;
    if (count) *count = own_count;
    return status;
}

static cl_int free_kernel(cl_kernel kernel) {
    kernels--;
    return driver.clReleaseKernel(kernel);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device, cl_command_queue_properties how, cl_int *status) {
    queues++;
    return driver.clCreateCommandQueue(context, device, how, status);
}

static cl_int free_queue(cl_command_queue queue) {
    queues--;
    return driver.clReleaseCommandQueue(queue);
}

static void print_object_counts(void) {
    int textures = 0, buffers = 0;
    for (GLuint name = 1; name < 2000; name++) textures += glIsTexture(name), buffers += glIsBuffer(name);
    fprintf(stderr, "objects: %d memories, %d kernels, %d queues, %d textures, %d buffers\n", memories, kernels, queues, textures, buffers);
}

static cl_int transfer_ownership(cl_command_queue queue, cl_uint count, const cl_mem *images, cl_event *event, bool to_opencl) {
    pthread_mutex_lock(&lock);
    for (cl_uint i = 0; i < count; i++) {
        Shared *own = find(images[i]);
        require(own && own->is_acquired != to_opencl && !own->is_pending, "acquire, release and finish come in that order");
        Shared now = describe_again(own);
        require(now.width == own->width && now.height == own->height, "a shared texture is never redefined");
        own->is_acquired = to_opencl;
        own->is_pending = !to_opencl;
        ++*(to_opencl ? &acquires : &releases);
    }
    pthread_mutex_unlock(&lock);
    return driver.clEnqueueMarkerWithWaitList(queue, 0, NULL, event);
}

static cl_int acquire(cl_command_queue queue, cl_uint count, const cl_mem *images, cl_uint waits, const cl_event *list, cl_event *event) {
    (void)waits, (void)list;
    return transfer_ownership(queue, count, images, event, true);
}

static cl_int release(cl_command_queue queue, cl_uint count, const cl_mem *images, cl_uint waits, const cl_event *list, cl_event *event) {
    (void)waits, (void)list;
    if (getenv("SHARING_COUNTS")) print_object_counts();
    return transfer_ownership(queue, count, images, event, false);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    cl_mem image = NULL;
    if (value && size == sizeof image) memcpy(&image, value, size);
    pthread_mutex_lock(&lock);
    if (image && find(image)) find(image)->user = kernel;
    pthread_mutex_unlock(&lock);
    return driver.clSetKernelArg(kernel, index, size, value);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *offset, const size_t *range,
                     const size_t *group, cl_uint waits, const cl_event *list, cl_event *event) {
    pthread_mutex_lock(&lock);
    for (Shared *own = shared; own < shared + MOST_IMAGES; own++) {
        if (own->user != kernel) continue;
        require(own->is_acquired, "a kernel uses a shared image only while it is acquired");
        own->user = NULL;
    }
    pthread_mutex_unlock(&lock);
    return driver.clEnqueueNDRangeKernel(queue, kernel, axes, offset, range, group, waits, list, event);
}

static cl_int copy_buffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t start, size_t end, size_t bytes,
                          cl_uint waits, const cl_event *list, cl_event *event) {
    pthread_mutex_lock(&lock);
    require(!find(to) || find(to)->is_acquired, "a shared buffer is written only while it is acquired");
    pthread_mutex_unlock(&lock);
    return driver.clEnqueueCopyBuffer(queue, from, to, start, end, bytes, waits, list, event);
}

static void copy_vertices_to_gl(cl_command_queue queue, const Shared *own) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, own->vertices);
    void *bytes = glMapBuffer(GL_COPY_WRITE_BUFFER, GL_WRITE_ONLY);
    require(driver.clEnqueueReadBuffer(queue, own->image, CL_TRUE, 0, own->width, bytes, 0, NULL, NULL) == CL_SUCCESS,
            "the buffer can be read");
    glUnmapBuffer(GL_COPY_WRITE_BUFFER);
}

static void copy_image_to_gl(cl_command_queue queue, const Shared *own) {
    size_t origin[3] = {0}, region[3] = {own->width, own->height, 1};
    void *pixels = calloc(region[0] * region[1], 16);
    require(driver.clEnqueueReadImage(queue, own->image, CL_TRUE, origin, region, 0, 0, pixels, 0, NULL, NULL) == CL_SUCCESS,
            "the image can be read");
    GLint before = bind_texture(own->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, own->width, own->height, own->is_float ? GL_RGBA : GL_BGRA,
                    own->is_float ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
    bind_texture(before);
    free(pixels);
}

static cl_int unless_lost(cl_int status) {
    return has_fault("lost") && contexts == 1 && ++finishes > 30 ? CL_INVALID_COMMAND_QUEUE : status;
}

static cl_int wait_for_events(cl_uint count, const cl_event *events) {
    return unless_lost(driver.clWaitForEvents(count, events));
}

// Only the thread that holds the GL context changes which images are pending.
static cl_int finish(cl_command_queue queue) {
    for (Shared *own = shared; is_gl_current() && own < shared + MOST_IMAGES; own++) {
        if (own->is_pending && !has_fault("blank")) (own->vertices ? copy_vertices_to_gl : copy_image_to_gl)(queue, own);
        own->is_pending = false;
    }
    return unless_lost(driver.clFinish(queue));
}

static cl_int free_memory(cl_mem memory) {
    memories--;
    pthread_mutex_lock(&lock);
    Shared *own = memory ? find(memory) : NULL;
    if (own) {
        require(!own->is_acquired && !own->is_pending, "an image is released and finished before it is freed");
        describe_again(own);
        *own = (Shared){0};
    }
    pthread_mutex_unlock(&lock);
    return driver.clReleaseMemObject(memory);
}

__attribute__((destructor)) static void report(void) {
    int left = 0;
    for (int i = 0; i < MOST_IMAGES; i++) left += shared[i].image != NULL;
    if (acquires) fprintf(stderr, "strict sharing: %d acquires, %d releases, %d images left\n", acquires, releases, left);
}

cl_int clGetLayerInfo(cl_layer_info what, size_t capacity, void *result, size_t *length) {
    cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (what != CL_LAYER_API_VERSION || (result && capacity < sizeof version)) return CL_INVALID_VALUE;
    if (result) memcpy(result, &version, sizeof version);
    if (length) *length = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *below, cl_uint *own_count, const cl_icd_dispatch **own) {
    const size_t entry_bytes = sizeof(uintptr_t), known = sizeof driver / entry_bytes;
    *own_count = count < known ? count : known;
    memcpy(&driver, below, *own_count * entry_bytes);
    layer = driver;
    layer.clGetDeviceInfo = get_device_info;
    layer.clCreateContext = create_context;
    layer.clCreateFromGLTexture = create_from_texture;
    layer.clEnqueueAcquireGLObjects = acquire;
    layer.clEnqueueReleaseGLObjects = release;
    layer.clSetKernelArg = set_argument;
    layer.clEnqueueNDRangeKernel = launch;
    layer.clCreateFromGLBuffer = create_from_vertices;
    layer.clEnqueueCopyBuffer = copy_buffer;
    layer.clCreateBuffer = create_buffer;
    layer.clCreateKernel = create_kernel;
    layer.clCreateKernelsInProgram = create_all_kernels;
    layer.clReleaseKernel = free_kernel;
    layer.clCreateCommandQueue = create_queue;
    layer.clReleaseCommandQueue = free_queue;
    layer.clFinish = finish;
    layer.clWaitForEvents = wait_for_events;
    layer.clReleaseMemObject = free_memory;
    *own = &layer;
    return CL_SUCCESS;
}
