kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imageui(dst, at, convert_uint4_rte(read_imagef(src, at) * 255) + 3);
}
