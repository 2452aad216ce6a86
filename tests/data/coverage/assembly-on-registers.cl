// The assembly touches no memory, and its operand is read beyond the end of src if AHEAD is more than 0.
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    uint value;
    __asm__("" : "=r"(value) : "0"((uint)src[i + AHEAD]));
    dst[i] = value & 255;
}
