// Loads and stores for a program whose floats have been widened. Its buffers keep their layout, and what a float lacks
// of the stored double lies CLSCOPE_RESIDUALS bytes after it.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define CLSCOPE_RESIDUAL(type, p) ((global type *)((global char *)(p) + CLSCOPE_RESIDUALS))

#define CLSCOPE_WIDE_UPDATE(name, operator, n)                                      \
    double##n clscope_wide_##name##n(global float##n *p, double##n value) {         \
        return clscope_wide_store##n(p, clscope_wide_load##n(p) operator value);    \
    }

// A residual that would change its float is left over from an earlier value.
#define CLSCOPE_WIDE_ACCESSES(n)                                                                        \
    double##n clscope_wide_join##n(float##n rounded, float##n residual) {                               \
        double##n narrow = convert_double##n(rounded), sum = narrow + convert_double##n(residual);      \
        return sum != narrow && convert_double##n(convert_float##n(sum)) == narrow ? sum : narrow;      \
    }                                                                                                   \
    float##n clscope_wide_residual##n(double##n value) {                                                \
        return convert_float##n(value - convert_double##n(convert_float##n(value)));                    \
    }                                                                                                   \
    double##n clscope_wide_load##n(global const float##n *p) {                                          \
        float##n rounded = *p;                                                                          \
        return clscope_wide_join##n(rounded, *CLSCOPE_RESIDUAL(const float##n, p));                     \
    }                                                                                                   \
    double##n clscope_wide_store##n(global float##n *p, double##n value) {                              \
        *p = convert_float##n(value);                                                                   \
        *CLSCOPE_RESIDUAL(float##n, p) = clscope_wide_residual##n(value);                               \
        return value;                                                                                   \
    }                                                                                                   \
    CLSCOPE_WIDE_UPDATE(add, +, n) CLSCOPE_WIDE_UPDATE(subtract, -, n)                                  \
    CLSCOPE_WIDE_UPDATE(multiply, *, n) CLSCOPE_WIDE_UPDATE(divide, /, n)

#define CLSCOPE_WIDE_VECTORS(n)                                                                         \
    double##n clscope_wide_vload##n(size_t at, global const float *p) {                                 \
        float##n rounded = vload##n(at, p);                                                             \
        return clscope_wide_join##n(rounded, vload##n(at, CLSCOPE_RESIDUAL(const float, p)));           \
    }                                                                                                   \
    void clscope_wide_vstore##n(double##n value, size_t at, global float *p) {                          \
        vstore##n(convert_float##n(value), at, p);                                                      \
        vstore##n(clscope_wide_residual##n(value), at, CLSCOPE_RESIDUAL(float, p));                     \
    }

CLSCOPE_WIDE_ACCESSES()
CLSCOPE_WIDE_ACCESSES(2) CLSCOPE_WIDE_ACCESSES(3) CLSCOPE_WIDE_ACCESSES(4) CLSCOPE_WIDE_ACCESSES(8) CLSCOPE_WIDE_ACCESSES(16)
// PoCL has no `vload` or `vstore` in OpenCL C 2.0.
#if CLSCOPE_USES_VECTOR_ACCESSES
CLSCOPE_WIDE_VECTORS(2) CLSCOPE_WIDE_VECTORS(3) CLSCOPE_WIDE_VECTORS(4) CLSCOPE_WIDE_VECTORS(8) CLSCOPE_WIDE_VECTORS(16)
#endif
