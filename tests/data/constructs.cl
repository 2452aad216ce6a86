// Sound code in many of C's forms, all of which must come through instrumenting unchanged.
#define SQUARE(v) ({ int kept = (v); kept * kept; })
#define DEFINE_SCALE(name, by) int name(int v) { return v * by; }
DEFINE_SCALE(twice, 2)

typedef struct { float2 at; int levels[3]; } sample;
typedef struct __attribute__((packed)) { uchar tag; int value; } record;
typedef enum { DARK, LIGHT = 3 } shade;
typedef union { uint whole; uchar4 bytes; } pun;
constant int taps[2][3] = {{1, 2, 1}, {0, 1, 0}};

int forward(int v);
__attribute__((overloadable)) int widen(uchar v) { return v; }
__attribute__((overloadable)) int widen(float v) { return (int)v; }
void swap(int *a, int *b) { int kept = *a; *a = *b; *b = kept; }
int total(const int *values, int count) { int sum = 0; while (count--) sum += *values++; return sum; }
global const uchar4 *row(global const uchar4 *picture, int y, int width) { return &picture[y * width]; }
sample shifted(sample from) { from.at.yx += (float2)(1, 2); return from; }
void unused(global int *never) { never[1 << 30] = 0; }

kernel void k(global const uchar4 *src, global uchar4 *dst, int width, int height) {
    const int radius = 1, side = 2 * radius + 1;
    int x = get_global_id(0), y = get_global_id(1), window[side];
    global const uchar4 *own = row(src, y, width), *end = own + width;
#pragma unroll
    for (int i = 0; i < side; i++) window[i] = (own + clamp(x + i - radius, 0, width - 1))->x * taps[0][i];
    if (window[0] > window[2]) swap(window, &window[2]);

    sample first = {.levels = {[2] = window[1]}, .at = {x, y}}, second = shifted(first), *chosen = x & 1 ? &first : &second;
    ++chosen->levels[0];
    record packed = {1, end[-1].y};
    packed.value += packed.tag;
    pun word;
    word.bytes = x[own];
    float whole, part = modf(second.at.x / 4, &whole);
    float8 wide = (float8)(convert_float4(own[x]), (float4)(part));
    wide.hi.even = wide.s01 * 0.5f + as_float(as_int(whole));
    int4 lanes;
    lanes.lo = convert_int2(wide.s46), lanes.zw = (int2)(sizeof(forward(x)), vec_step(wide));

    int sum = total(window, side) ?: 7, count = 0;
    switch ((shade)(y % 4)) {
    case DARK: sum += twice(x);
    case LIGHT: sum ^= SQUARE(y); break;
    default: sum = -sum;
    }
    do { if (++count == 2) continue; sum += count; } while (count < 3);
again:
    if (count-- > 0) goto again;
    bool is_bright = word.whole >> 8 & 128;
    sum += widen(own[x].z) + widen(part * 8) + forward(is_bright) + chosen->levels[0] + packed.value + lanes.x + lanes.w;
    uchar bytes[4];
    vstore4((uchar4)(sum & 255, lanes.y & 255, lanes.z, 255), 0, bytes);
    dst[y * width + x] = vload4(0, bytes);
    dst[y * width + x].zy ^= (uchar2)(FLT_MAX > 1, M_PI_F > 3);
}

int forward(int v) { return v + LIGHT; }
