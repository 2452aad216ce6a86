// A hook for each form of `write_image`. It writes only if `clscope_may_write` agrees.

// `apply` gets a texel's type, its class, the end of its functions' names, and the rest.
#if CLSCOPE_HALF_IMAGES
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CLSCOPE_IF_HALF(x) x
#else
#define CLSCOPE_IF_HALF(x)
#endif
#define CLSCOPE_EACH_TEXEL(apply, a, b, c)                                                \
    apply(float4, CLSCOPE_FLOATS, f, a, b, c) apply(uint4, CLSCOPE_UNSIGNED, ui, a, b, c) \
    apply(int4, CLSCOPE_SIGNED, i, a, b, c) CLSCOPE_IF_HALF(apply(half4, CLSCOPE_FLOATS, h, a, b, c))
#define CLSCOPE_BITS_f(v) as_int4(v)
#define CLSCOPE_BITS_ui(v) as_int4(v)
#define CLSCOPE_BITS_i(v) (v)
#define CLSCOPE_BITS_h(v) as_int4(convert_float4(v))

// The slices of an image with three dimensions count as lying below one another.
static inline int2 clscope_flat(int4 at, int height) {
    return (int2)(at.x, at.y < 0 || at.y >= height ? -1 : at.z * height + at.y);
}

#define CLSCOPE_IMAGE_WRITE(type, used, suffix, kind, coordinates, position)                                                      \
    CLSCOPE_HOOK void clscope_write_image##suffix(clscope_state c, int site, int region, kind image, coordinates at, type v) { \
        if (clscope_may_write(c, site, region, position, used, CLSCOPE_BITS_##suffix(v))) write_image##suffix(image, at, v);   \
    }

CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image2d_t, int2, at)
#if CLSCOPE_READ_WRITE_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, read_write image2d_t, int2, at)
#endif
#if CLSCOPE_OTHER_IMAGES
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_t, int, ((int2)(at, 0)))
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_buffer_t, int, ((int2)(at, 0)))
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image1d_array_t, int2, at)
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image2d_array_t, int4, clscope_flat(at, get_image_height(image)))
#ifdef cl_khr_3d_image_writes
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
CLSCOPE_EACH_TEXEL(CLSCOPE_IMAGE_WRITE, write_only image3d_t, int4, clscope_flat(at, get_image_height(image)))
#endif
#endif
