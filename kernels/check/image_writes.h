// A hook for each form of `write_image`. It writes only if `clscope_may_write` agrees.

// `apply` gets a texel's type, its class, the end of its functions' names, and the rest.
#if CLSCOPE_HALF_IMAGES
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CLSCOPE_IF_HALF(x) x
#else
#define CLSCOPE_IF_HALF(x)
#endif
#define CLSCOPE_EACH_TEXEL(apply, a, b, c, d)                                                     \
    apply(float4, CLSCOPE_FLOATS, f, a, b, c, d) apply(uint4, CLSCOPE_UNSIGNED, ui, a, b, c, d) \
    apply(int4, CLSCOPE_SIGNED, i, a, b, c, d) CLSCOPE_IF_HALF(apply(half4, CLSCOPE_FLOATS, h, a, b, c, d))
#define CLSCOPE_BITS_f(v) as_int4(v)
#define CLSCOPE_BITS_ui(v) as_int4(v)
#define CLSCOPE_BITS_i(v) (v)
#define CLSCOPE_BITS_h(v) as_int4(convert_float4(v))

// The slices of an image with three dimensions count as lying below one another.
static inline int2 clscope_flat(int4 at, int height) {
    return (int2)(at.x, at.y < 0 || at.y >= height ? -1 : at.z * height + at.y);
}

#define CLSCOPE_CHANNEL_TYPE (CLSCOPE_DEBUG ? get_image_channel_data_type(image) : 0)
#define CLSCOPE_IMAGE_WRITE(type, used, suffix, kind, coordinates, position, size)                                                      \
    CLSCOPE_HOOK void clscope_write_image##suffix(clscope_state c, CLSCOPE_IMAGE_SITE, kind image, coordinates at, type v) {                   \
        if (clscope_may_write(c, site, position, size, CLSCOPE_CHANNEL_TYPE, used, CLSCOPE_BITS_##suffix(v))) write_image##suffix(image, at, v); \
    }
#define CLSCOPE_STACKED(layers) ((int2)(get_image_width(image), get_image_height(image) * (int)layers(image)))

CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image2d_t, int2, at, get_image_dim(image))
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, read_write image2d_t, int2, at, get_image_dim(image))
#endif
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_t, int, ((int2)(at, 0)), ((int2)(get_image_width(image), 1)))
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_array_t, int2, at, ((int2)(get_image_width(image), (int)get_image_array_size(image))))
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image2d_array_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_array_size))
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image3d_t, int4, clscope_flat(at, get_image_height(image)), CLSCOPE_STACKED(get_image_depth))
#endif

// PoCL has no queries for a buffer image.
#undef CLSCOPE_CHANNEL_TYPE
#define CLSCOPE_CHANNEL_TYPE 0
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_buffer_t, int, ((int2)(at, 0)), ((int2)(CLSCOPE_BUFFER_IMAGE_WIDTH, 1)))
#endif
