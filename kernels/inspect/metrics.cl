// How far a frame is from a reference: `sum_errors` for the errors, and `sum_ssim` for the structural similarity.
//
// The formats are arguments and not defines, so one build serves all pairs of them. Each work-group writes one partial
// result, and the host adds those in doubles. The host defines COLUMNS and ROWS, the work-group's size; SPAN;
// TILE_WIDTH and TILE_HEIGHT; WINDOW and its WEIGHTS; and the numbers of the sample types and the conversions.
#include "common.h"

#define ITEMS (COLUMNS * ROWS)
#define NOWHERE INT_MAX
// Added to a float from 0 to 2^23, it leaves the nearest integer.
#define INTEGER_BIAS 8388608.0f

// A pixel as red, green, blue and alpha. A float rounds 32-bit integers, so their lowest byte is kept apart.
typedef struct {
    float4 high, low;
} Pixel;

// Declares `stored`. Grey is three equal colours, and a missing alpha is opaque.
#define READ(type, white)                                        \
    type##4 stored;                                              \
    if (format.y == 1) stored = ((global const type *)frame)[i]; \
    else stored = ((global const type##4 *)frame)[i];            \
    if (format.y != 4) stored.w = white

// `format` is the sample type and the number of channels.
INLINE Pixel load(global const uchar *frame, int2 format, int i) {
    Pixel p = {(float4)0, (float4)0};
    if (format.x == U8) {
        READ(uchar, UCHAR_MAX);
        p.high = convert_float4(stored);
    } else if (format.x == U16) {
        READ(ushort, USHRT_MAX);
        p.high = convert_float4(stored);
    } else if (format.x == F32) {
        READ(float, 1);
        p.high = stored;
    } else {
        READ(uint, UINT_MAX);
        p.high = convert_float4(stored & ~0xffu), p.low = convert_float4(stored & 0xffu);
    }
    return p;
}

// A result as the reference's format would hold it. `scale` is the result's white, and the reference's over that.
// Each `fma` rounds only once, as the host's arithmetic in doubles does.
INLINE float4 converted(float4 v, int conversion, float2 scale) {
    if (conversion == TO_INTEGER) return select(fma(clamp(v, 0.0f, scale.x), scale.y, INTEGER_BIAS) - INTEGER_BIAS, v, isnan(v));
    if (conversion == TO_FLOAT) {
        float4 quotient = v * scale.y;
        return fma(fma(-quotient, scale.x, v), scale.y, quotient);
    }
    return v;
}

INLINE float4 subtract(Pixel a, Pixel b) {
    return (a.high - b.high) + (a.low - b.low);
}

INLINE bool is_finite(Pixel p) {
    return all(isfinite(p.high));
}

INLINE float largest_lane(float4 v) {
    return fmax(fmax(v.x, v.y), fmax(v.z, v.w));
}

// The pixel with the largest value, and of several the first.
typedef struct {
    float value;
    int pixel;
} Maximum;

INLINE Maximum larger(Maximum a, Maximum b) {
    bool takes_b = b.value > a.value || (b.value == a.value && b.pixel < a.pixel);
    return (Maximum){takes_b ? b.value : a.value, takes_b ? b.pixel : a.pixel};
}

// See its mirror in Rust. The odd number of words spreads an array of them over the banks.
typedef struct {
    float absolute, squared, lowest, highest;
    Maximum largest, worst;
    int first;
    uint samples, pixels, alphas, invalid, lost, over;
} Totals;
CHECK_SIZE(Totals, 60);

INLINE Totals merged(Totals a, Totals b) {
    return (Totals){
        a.absolute + b.absolute, a.squared + b.squared, fmin(a.lowest, b.lowest), fmax(a.highest, b.highest),
        larger(a.largest, b.largest), larger(a.worst, b.worst), min(a.first, b.first),
        a.samples + b.samples, a.pixels + b.pixels, a.alphas + b.alphas, a.invalid + b.invalid, a.lost + b.lost, a.over + b.over};
}

// Each work-group takes SPAN pixels. The errors are summed times `gain`, which keeps their squares within a float's range.
GROUP(ITEMS, 1)
kernel void sum_errors(global const uchar *restrict result, global const uchar *restrict reference, int4 formats,
                       int conversion, float2 scale, int count, int channels, float threshold, float gain,
                       global Totals *restrict totals) {
    local Totals shared[ITEMS];
    int item = get_local_id(0), start = get_group_id(0) * SPAN;
    int4 is_compared = (int4)(0, 1, 2, 3) < channels;
    bool has_signed_zeros = formats.x == F32 && formats.z == F32;
    Totals sum = {0, 0, INFINITY, -INFINITY, {0, NOWHERE}, {0, NOWHERE}, NOWHERE, 0, 0, 0, 0, 0, 0};
    for (int i = start + item; i < min(start + SPAN, count); i += ITEMS) {
        Pixel found = load(result, formats.xy, i), expected = load(reference, formats.zw, i);
        bool has_reference = is_finite(expected), is_valid = has_reference && is_finite(found);
        found.high = converted(found.high, conversion, scale);
        float4 error = fabs(subtract(found, expected));
        // The bits tell zeros apart, and also subnormals on a device that flushes them.
        int4 differs = has_signed_zeros ? (as_int4(found.high) != as_int4(expected.high)) & ~(isnan(found.high) & isnan(expected.high)) : error != 0;
        differs &= is_compared;
        // `fmin` turns the NaN of an undefined distance into infinity.
        error = select((float4)0, fmin(error, INFINITY), differs);
        float largest = largest_lane(error);
        if (any(differs)) {
            sum.samples -= differs.x + differs.y + differs.z + differs.w;
            sum.pixels++;
            sum.first = min(sum.first, i);
            sum.worst = larger(sum.worst, (Maximum){largest, i});
        }
        if (has_reference) {
            float3 colour = expected.high.xyz + expected.low.xyz;
            sum.lowest = fmin(sum.lowest, fmin(fmin(colour.x, colour.y), colour.z));
            sum.highest = fmax(sum.highest, fmax(fmax(colour.x, colour.y), colour.z));
        }
        if (is_valid) {
            float4 scaled = fmin(error, FLT_MAX) * gain, squared = scaled * scaled;
            sum.absolute += (scaled.x + scaled.y) + (scaled.z + scaled.w);
            sum.squared += (squared.x + squared.y) + (squared.z + squared.w);
            sum.largest = larger(sum.largest, (Maximum){fmin(largest, FLT_MAX), i});
            sum.alphas += error.w > 0;
            sum.over += largest > threshold;
        } else {
            sum.invalid++;
            sum.lost += has_reference;
        }
    }
#if ITEMS > 1
    shared[item] = sum;
    for (int step = ITEMS / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < step) shared[item] = sum = merged(sum, shared[item + step]);
    }
#endif
    if (item == 0) totals[get_group_id(0)] = sum;
}

#define WIDTH_READ (TILE_WIDTH + WINDOW - 1)
#define HEIGHT_READ (TILE_HEIGHT + WINDOW - 1)
// The windows that a work-item takes from one column. They share their reads.
#define STACK 3
// Wang's constants for a peak of 1.
#define C1 (0.01f * 0.01f)
#define C2 (0.03f * 0.03f)
// The squares of values up to this stay finite.
#define FARTHEST 1e15f

INLINE float lane(float4 v, int index) {
    return index == 0 ? v.x : index == 1 ? v.y : index == 2 ? v.z : v.w;
}

// SSIM as in Wang, Bovik, Sheikh and Simoncelli 2004. Each work-group takes a tile of windows, and writes the sum of
// 1 - SSIM over their `channels` and the number of its terms. An invalid pixel becomes a NaN, which drops its windows.
//
// It filters the sum and the difference of the two frames. That takes four moments in place of five, and equal windows
// give exactly 1. Values are taken from `centre`, since a variance in floats loses the bits that the mean takes.
GROUP(COLUMNS, ROWS)
kernel void sum_ssim(global const uchar *restrict result, global const uchar *restrict reference, int4 formats,
                     int conversion, float2 scale, int2 size, int channels, float centre, float per_peak,
                     global float2 *restrict totals) {
    local float sums[HEIGHT_READ][WIDTH_READ], differences[HEIGHT_READ][WIDTH_READ];
    local float moments[4][HEIGHT_READ][TILE_WIDTH];
    const float weights[WINDOW] = {WEIGHTS};
    int column = get_local_id(0), row = get_local_id(1), item = row * COLUMNS + column;
    int left = get_group_id(0) * TILE_WIDTH, top = get_group_id(1) * TILE_HEIGHT;
    // A total for each column lets a CPU's compiler vectorise the loops across.
    float losses[TILE_WIDTH / COLUMNS] = {0}, counts[TILE_WIDTH / COLUMNS] = {0};
    for (int channel = 0; channel < channels; channel++) {
        for (int i = item; i < HEIGHT_READ * WIDTH_READ; i += ITEMS) {
            int x = i % WIDTH_READ, y = i / WIDTH_READ;
            float sum = NAN, difference = NAN;
            if (left + x < size.x && top + y < size.y) {
                int at = (top + y) * size.x + left + x;
                Pixel found = load(result, formats.xy, at), expected = load(reference, formats.zw, at);
                if (is_finite(found) && is_finite(expected)) {
                    found.high = converted(found.high, conversion, scale);
                    difference = clamp(lane(subtract(found, expected), channel) * per_peak, -FARTHEST, FARTHEST);
                    sum = 2 * clamp(lane(expected.high - centre + expected.low, channel) * per_peak, -FARTHEST, FARTHEST) + difference;
                }
            }
            sums[y][x] = sum, differences[y][x] = difference;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int y = row; y < HEIGHT_READ; y += ROWS) {
            for (int x = column; x < TILE_WIDTH; x += COLUMNS) {
                float m[4] = {0};
                UNROLL for (int tap = 0; tap < WINDOW; tap++) {
                    float s = sums[y][x + tap], d = differences[y][x + tap], ws = weights[tap] * s, wd = weights[tap] * d;
                    m[0] += ws, m[1] += wd, m[2] += ws * s, m[3] += wd * d;
                }
                UNROLL for (int k = 0; k < 4; k++) moments[k][y][x] = m[k];
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int y = row * STACK; y < TILE_HEIGHT; y += ROWS * STACK) {
            for (int part = 0; part < TILE_WIDTH / COLUMNS; part++) {
                UNROLL for (int below = 0; below < STACK; below++) {
                    float m[4] = {0};
                    UNROLL for (int tap = 0; tap < WINDOW; tap++) {
                        UNROLL for (int k = 0; k < 4; k++) m[k] += weights[tap] * moments[k][y + below + tap][part * COLUMNS + column];
                    }
                    float mean = clamp(m[0] + 2 * centre * per_peak, -FARTHEST, FARTHEST), shift = m[1] * m[1];
                    float spread = fmax(m[2] - m[0] * m[0], 0.0f), noise = fmax(m[3] - shift, 0.0f);
                    float luminance_loss = shift / (0.5f * (mean * mean + shift) + C1);
                    float structure_loss = noise / (0.5f * (spread + noise) + C2);
                    bool is_valid = !isnan(m[0]);
                    losses[part] += is_valid ? luminance_loss + structure_loss - luminance_loss * structure_loss : 0.0f;
                    counts[part] += is_valid ? 1.0f : 0.0f;
                }
            }
        }
    }
    float2 total = 0;
    for (int part = 0; part < TILE_WIDTH / COLUMNS; part++) total += (float2)(losses[part], counts[part]);
#if ITEMS > 1
    local float2 shared[ITEMS];
    shared[item] = total;
    for (int step = ITEMS / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < step) shared[item] = total += shared[item + step];
    }
#endif
    if (item == 0) totals[get_group_id(1) * get_num_groups(0) + get_group_id(0)] = total;
}
