kernel void k(global uchar *first, global uchar *second, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    second[i] = first[i] + 3;
}
