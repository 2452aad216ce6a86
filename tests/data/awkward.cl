// A correct kernel, written in every way that could mislead the instrumentation.
// @param w = 1 2 3
#include "pixel.h"

#define FIRST src[0]
#define AT(i) src[i]
#define SCALED(i) gain * src[i]
#define SWAP(a, b) do { float kept = a; a = b; b = kept; } while (0)

typedef struct { float v[2]; int src; } pair;
constant float taps[] = {0.25f, 0.5f, 0.25f}, more[2][2] = {{1, 2}, {3, 4}};

float sum(const float taps[3], int count) {
    float total = 0;
    while (count--) total += taps[count];
    return total;
}

float twice(float src, pair *p) {
    return 2.f * src + (src + 1) * src + p->v[1] + p->src + (*p).v[0];
}

#define CHOSEN first
#define CALL(function, argument) function(argument)
float first(global const float *);

void bump(local int *counts, int place) {
    atomic_inc(counts + place);
}

#ifdef NEVER
float first(global const float *from) {
#else
float first(global const float *from) {
#endif
    return *from;
}

kernel void k(global const float *restrict src, global float dst[], global const float *previous, int width, int height,
              constant float *w, local float *shared) {
    int i = get_global_id(1) * width + get_global_id(0), own = get_local_id(1) * get_local_size(0) + get_local_id(0);
    global const float *end = &src[width * height], *next = src + i, *either = i % 2 ? src : previous;
    float gain = 2, taps[4], rest[2] = {gain * src[i], *next}, *last = &taps[4];
    pair p = {{1, 2}, 3};
    local int counts[2], alone;

    UNROLL for (int n = 0; n < 4; n++) taps[n] = w[n % 3] * more[n / 2][n % 2] + more[0][n];
#pragma unroll
    for (int n = 0; n < 2; ++n)
        rest[n] *= sizeof(taps) / sizeof(taps[0]);
    SWAP(taps[0], rest[1]);
    if (own == 0) counts[0] = counts[1] = alone = 0;
    shared += own;
    shared[0] = either[i] + CHOSEN(either) + CALL(first, either) + last[-1] + *(&(rest[2]) - 1) + *(&AT(width * height) - 1);
    for (int step = 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        atomic_inc(&counts[step - 1]);
        bump(counts, step - 1);
        bump(&alone, 0);
    }
#if 0
    while (1) {
#else
    for (;;) {
#endif
        break;
    }
    if (i < 0) goto done;
    else dst[i] = FIRST + AT(i) + SCALED(i) + end[-1] + *next++ + (float)*--next + (own && src[i] > 0);
    if (i >= 0) *(dst + i) += sum(taps, 3) + twice(src[i], &p) + shared[-own + own] + vload2(0, rest).y;
done:;
}
