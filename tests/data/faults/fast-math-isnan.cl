// A NaN test guards 0/0, but the build options let the compiler assume that there are no NaNs.
/* @launch
version = 1
options = "-cl-fast-relaxed-math"
*/
kernel void k(global const float *src, global float *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    float v = floor(src[i] * 2.0f), w = floor(src[i] * 1.9f);
    float ratio = v * w / (v + w);
    dst[i] = isnan(ratio) ? 0.0f : ratio;
}
