// Reads any memory as samples of any scalar type. The type is an argument, so one build serves them all.
//
// The host defines ITEMS.
#include "common.h"

typedef struct {
    ulong offsets[4]; // of each lane, within an element
    ulong stride;     // from one element to the next, in bytes
    ulong count;      // of the elements that the memory has
    uint bytes, lanes, is_float, is_signed;
} Samples;
CHECK_SIZE(Samples, 64);

// Keys sort as the values do. A position is four times an element's index, plus the lane.
typedef struct {
    ulong low_key, low_at, high_key, high_at, first_nan, nans, first_infinity, infinities;
} Extremes;
CHECK_SIZE(Extremes, 64);

#define NOWHERE ULONG_MAX

INLINE ulong load_bits(global const uchar *memory, ulong at, uint bytes) {
    global const uchar *from = memory + at;
    if (bytes == 1) return *from;
    if ((at & (bytes - 1)) == 0) {
        return bytes == 2 ? *(global const ushort *)from : bytes == 4 ? *(global const uint *)from : *(global const ulong *)from;
    }
    // The members of a packed struct are not aligned.
    ulong bits = 0;
    for (uint i = 0; i < bytes; i++) bits |= (ulong)from[i] << 8 * i;
    return bits;
}

INLINE void store_bits(global uchar *memory, ulong index, uint bytes, ulong bits) {
    if (bytes == 1) memory[index] = bits;
    else if (bytes == 2) ((global ushort *)memory)[index] = bits;
    else if (bytes == 4) ((global uint *)memory)[index] = bits;
    else ((global ulong *)memory)[index] = bits;
}

INLINE int fraction_bits(uint bytes) {
    return bytes == 2 ? 10 : bytes == 4 ? 23 : 52;
}

// For integers, halves and doubles. It needs no extension.
INLINE float to_float(ulong bits, uint bytes, bool is_float, bool is_signed) {
    int width = 8 * bytes;
    if (!is_float) return is_signed ? (float)(as_long(bits << (64 - width)) >> (64 - width)) : (float)bits;
    int places = fraction_bits(bytes), top = (1 << (width - 1 - places)) - 1, exponent = (bits >> places) & top;
    ulong fraction = bits & ((1ul << places) - 1);
    float size = exponent == top ? (fraction == 0 ? INFINITY : NAN)
                                 : ldexp((float)(fraction | (ulong)(exponent != 0) << places), max(exponent, 1) - top / 2 - places);
    return bits >> (width - 1) ? -size : size;
}

// Makes a picture of the elements `first + x * steps.x + y * steps.y`. A fourth lane that the memory lacks is `opaque`.
kernel void slice(global const uchar *restrict memory, Samples samples, ulong first, ulong2 steps, int2 size,
                  global uchar *restrict picture, uint picture_lanes, uint to_floats, ulong opaque) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= size.x || y >= size.y) return;
    ulong element = first + x * steps.x + y * steps.y, pixel = (ulong)y * size.x + x;
    UNROLL for (uint lane = 0; lane < 4; lane++) {
        ulong bits = lane == 3 && lane >= samples.lanes ? opaque : 0;
        if (lane < samples.lanes && element < samples.count) {
            bits = load_bits(memory, element * samples.stride + samples.offsets[lane], samples.bytes);
            if (to_floats) bits = as_uint(to_float(bits, samples.bytes, samples.is_float, samples.is_signed));
        }
        if (lane < picture_lanes) store_bits(picture, pixel * picture_lanes + lane, to_floats ? 4 : samples.bytes, bits);
    }
}

// Copies chosen samples, so that only they cross the bus. Each is given by its offset and its size.
kernel void gather(global const uchar *restrict memory, global const ulong2 *restrict wanted, global ulong *restrict bits, int count) {
    int i = get_global_id(0);
    if (i < count) bits[i] = load_bits(memory, wanted[i].x, wanted[i].y);
}

// Of equal values, the first in memory wins.
INLINE void merge(Extremes *into, Extremes other) {
    if (other.low_key < into->low_key || (other.low_key == into->low_key && other.low_at < into->low_at)) {
        into->low_key = other.low_key, into->low_at = other.low_at;
    }
    if (other.high_key > into->high_key || (other.high_key == into->high_key && other.high_at < into->high_at)) {
        into->high_key = other.high_key, into->high_at = other.high_at;
    }
    into->first_nan = min(into->first_nan, other.first_nan), into->nans += other.nans;
    into->first_infinity = min(into->first_infinity, other.first_infinity), into->infinities += other.infinities;
}

// Searches `count` elements from `first` on. After each `row.x` of them, `row.y` elements of padding are skipped.
// Each work-group takes one stretch, and writes its own result. A fourth lane is alpha, and has no part in the range.
GROUP(ITEMS, 1)
kernel void find_extremes(global const uchar *restrict memory, Samples samples, ulong first, ulong2 row, ulong count,
                          global Extremes *restrict results) {
    local Extremes shared[ITEMS];
    Extremes found = {ULONG_MAX, NOWHERE, 0, NOWHERE, NOWHERE, 0, NOWHERE, 0};
    ulong sign = 1ul << (8 * samples.bytes - 1), magnitude = sign - 1;
    ulong infinity = samples.is_float ? magnitude >> fraction_bits(samples.bytes) << fraction_bits(samples.bytes) : ULONG_MAX;
    ulong positive_flip = samples.is_signed ? sign : 0, negative_flip = samples.is_float ? sign | magnitude : positive_flip;
    ulong stretch = (count + get_num_groups(0) - 1) / get_num_groups(0), start = get_group_id(0) * stretch;
    ulong end = min(count, start + stretch);
    for (ulong i = start + get_local_id(0); i < end; i += ITEMS) {
        ulong element = first + i;
        if (row.y != 0) element += i / row.x * row.y;
        UNROLL for (uint lane = 0; lane < 4; lane++) {
            if (lane >= samples.lanes) continue;
            ulong bits = load_bits(memory, element * samples.stride + samples.offsets[lane], samples.bytes), at = 4 * element + lane;
            ulong key = bits ^ (bits & sign ? negative_flip : positive_flip);
            if ((bits & magnitude) > infinity) {
                found.first_nan = min(found.first_nan, at), found.nans++;
            } else if ((bits & magnitude) == infinity) {
                found.first_infinity = min(found.first_infinity, at), found.infinities++;
            } else if (lane < 3) {
                if (key < found.low_key || found.low_at == NOWHERE) found.low_key = key, found.low_at = at;
                if (key > found.high_key || found.high_at == NOWHERE) found.high_key = key, found.high_at = at;
            }
        }
    }
    shared[get_local_id(0)] = found;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) != 0) return;
    for (int i = 1; i < ITEMS; i++) merge(&found, shared[i]);
    results[get_group_id(0)] = found;
}
