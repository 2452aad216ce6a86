#define STORE(image, at, colour) write_imageui(image, at, colour)

uint4 load(read_only image2d_t image, int2 at) {
    return read_imageui(image, at);
}

kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    STORE(dst, at, load(src, at) + 3);
}
