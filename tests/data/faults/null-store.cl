// A helper returns a null pointer for dark pixels, and the caller stores through it.
global uchar *slot(global uchar *row, int i, int v) { return v < 8 ? 0 : row + i; }
kernel void k(global const uchar *src, global uchar *dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    global uchar *p = slot(dst, i, src[i]);
    dst[i] = 0;
    *p = src[i];
}
