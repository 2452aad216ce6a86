kernel void k(global const uchar4 *src, global uchar4 *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    printf("item %d\n", i);
    dst[i] = WATCH(src[i]) + (uchar4)(WATCH(0.5f + 1) * 2);
}
