// The product of a 16 x 8 and an 8 x 8 matrix of words, by 32 work-items together, as NVIDIA's matrix units take it.
// A word is four bytes or two halves along the inner dimension. Work-item 4 g + t of the 32 holds
//   of `a`      word t of rows g and g + 8, and then word t + 4 of those rows
//   of `b`      words t and t + 4 of column g
//   of `sums`   columns 2 t and 2 t + 1 of row g, and then of row g + 8
//
// Without MATRIX_UNITS the operands are exchanged through local memory. That is slow, but runs on any device.
// Either way, all ITEMS work-items must make the same calls.
#include "common.h"

#if MATRIX_UNITS

#define UNROLL_PRODUCTS UNROLL
#define DECLARE_EXCHANGE(name) local uint4 *name = 0
// Volatile keeps the compiler from moving it into a branch that only some work-items take.
// Floats are passed as words, since the debugger's front end knows no other kind of register.
#define MMA(shape)                                                                                            \
    asm volatile("mma.sync.aligned." shape " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
        : "+r"(s0), "+r"(s1), "+r"(s2), "+r"(s3) : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b.x), "r"(b.y))

INLINE int4 add_byte_product(int4 sums, uint4 a, uint2 b, local uint4 *exchange) {
    int s0 = sums.x, s1 = sums.y, s2 = sums.z, s3 = sums.w;
    MMA("m16n8k32.row.col.s32.u8.s8.s32");
    return (int4)(s0, s1, s2, s3);
}

INLINE float4 add_half_product(float4 sums, uint4 a, uint2 b, local uint4 *exchange) {
    int s0 = as_int(sums.x), s1 = as_int(sums.y), s2 = as_int(sums.z), s3 = as_int(sums.w);
    MMA("m16n8k16.row.col.f32.f16.f16.f32");
    return as_float4((int4)(s0, s1, s2, s3));
}

INLINE uint to_halves(float2 pair) {
    uint word;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "r"(as_uint(pair.y)), "r"(as_uint(pair.x)));
    return word;
}

#else

#define UNROLL_PRODUCTS _Pragma("unroll 1")
#define DECLARE_EXCHANGE(name) local uint4 name[2 * ITEMS]

// The bytes of `a` are unsigned, and those of `b` signed.
INLINE int dot_bytes(uint2 a, uint2 b) {
    int8 products = convert_int8(as_uchar8(a)) * convert_int8(as_char8(b));
    int4 pairs = products.lo + products.hi;
    return pairs.x + pairs.y + pairs.z + pairs.w;
}

// Both halves are finite. A half's bits, moved to where a float has them, are 2^-112 of its value, unless it is
// subnormal.
INLINE float4 from_halves(uint2 words) {
    uint4 bits = (uint4)(words.x, words.x >> 16, words.y, words.y >> 16), magnitude = bits & 0x7fff;
    float4 value = select(as_float4(magnitude << 13) * 0x1p112f, convert_float4(magnitude) * 0x1p-24f, magnitude < 0x400);
    return as_float4(as_uint4(value) | (bits & 0x8000) << 16);
}

INLINE float dot_halves(uint2 a, uint2 b) {
    return dot(from_halves(a), from_halves(b));
}

#define PRODUCT(name, type, dot_words)                                                                             \
    INLINE type name(type sums, uint4 a, uint2 b, local uint4 *exchange) {                                         \
        int item = get_local_id(0), first_of_row = item / 4 * 4, first_of_column = item / 32 * 32 + item % 4 * 8;  \
        exchange[item] = a;                                                                                        \
        exchange[ITEMS + item] = (uint4)(b, 0, 0);                                                                 \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                              \
        UNROLL for (int t = 0; t < 4; t++) {                                                                       \
            uint4 rows = exchange[first_of_row + t];                                                               \
            uint2 left = exchange[ITEMS + first_of_column + t].xy;                                                 \
            uint2 right = exchange[ITEMS + first_of_column + 4 + t].xy;                                            \
            sums += (type)(dot_words(rows.xz, left), dot_words(rows.xz, right), dot_words(rows.yw, left),          \
                           dot_words(rows.yw, right));                                                             \
        }                                                                                                          \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                              \
        return sums;                                                                                               \
    }
PRODUCT(add_byte_product, int4, dot_bytes)
PRODUCT(add_half_product, float4, dot_halves)

INLINE uint to_halves(float2 pair) {
    ushort bits[2];
    vstore_half2(pair, 0, (half *)bits);
    return bits[0] | (uint)bits[1] << 16;
}

#endif
