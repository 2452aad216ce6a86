#include "lib/report.h"

kernel void k(global const float *src, global float *dst, int width, float real, char tiny, uchar byte, short small,
              ushort word, int whole, uint natural, long large, float2 pair, float3 triple, int4 quad) {
    REPORT(real, tiny, byte, small, word, whole, natural, large, pair.x, pair.y, triple.z, quad.x, quad.w);
}
