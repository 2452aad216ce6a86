// What the assembly does with the pointer cannot be seen.
kernel void k(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    __asm__ volatile("" : : "r"(dst + i) : "memory");
    dst[i] = src[i];
}
