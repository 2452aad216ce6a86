constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
#define LOAD(at) read_imageui(src, nearest, at)

void store(write_only image2d_t image, int2 at, uint4 colour) {
    write_imageui(image, at, colour);
}

kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    store(dst, at, LOAD(at) + 3);
}
