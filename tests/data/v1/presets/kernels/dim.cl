kernel void quarter(global const uchar *a, global uchar *b, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    b[i] = a[i] / 4;
}

kernel void flat(global const uchar *a, global uchar *b, int width) {
    b[get_global_id(1) * width + get_global_id(0)] = 77;
}
