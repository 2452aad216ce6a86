kernel void twice(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = 2 * src[i];
}

kernel void unused(global const uchar *src, global uchar *dst, int width) {
    dst[get_global_id(1) * width + get_global_id(0)] = 0;
}

// @passes add twice add
kernel void add(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + 1;
}
