// A kind of expression that the instrumenter does not know.
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = __builtin_choose_expr(1, src[i], 0);
}
