// Mended: the divisor is tested.
/* @launch
version = 1
options = "-cl-fast-relaxed-math"
*/
kernel void k(global const float *src, global float *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    float v = floor(src[i] * 2.0f), w = floor(src[i] * 1.9f);
    dst[i] = v + w > 0.0f ? v * w / (v + w) : 0.0f;
}
