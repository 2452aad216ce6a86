kernel void k(global const uchar *a, global uchar *b, int width, int gain) {
    int i = get_global_id(1) * width + get_global_id(0);
    b[i] = a[i] * gain;
}
