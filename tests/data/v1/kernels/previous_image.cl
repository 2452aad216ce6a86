kernel void k(read_only image2d_t src, write_only image2d_t dst, read_only image2d_t previous) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, at) + 2 * read_imagef(previous, at));
}
