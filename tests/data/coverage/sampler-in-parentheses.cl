// Clang's tree leaves out the parentheses around a sampler's value.
const sampler_t edge = ((CLK_NORMALIZED_COORDS_FALSE) | (CLK_ADDRESS_CLAMP_TO_EDGE)), border = (CLK_ADDRESS_CLAMP);
kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, fmax(read_imagef(src, edge, at + 1), read_imagef(src, border, at - 1)));
}
