kernel void scale(global const float *src, global float *dst, int width, float gain) {
    int at = get_global_id(1) * width + get_global_id(0);
    dst[at] = src[at] * gain;
}
kernel void add(global float *sum, global const float *other) {
    sum[get_global_id(0)] += other ? other[get_global_id(0)] : 1;
}
