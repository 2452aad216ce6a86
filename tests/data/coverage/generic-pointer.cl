// The address spaces of `view.cells` and `either` are known only at run time. With REACH=1 a read is far outside.
typedef struct { int *cells; int count; } span;
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0), pair[2] = {src[i], 7};
    span view = {pair, 2};
    uchar *either = i & 1 ? (uchar *)pair : (uchar *)(dst + i);
    *either = 3;
    dst[i] = *either + view.cells[(i & 1) * (1 + REACH * 100000)];
}
