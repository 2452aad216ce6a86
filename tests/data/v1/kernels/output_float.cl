kernel void k(read_only image2d_t src, write_only image2d_t dst) { // @output float
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, 4 * read_imagef(src, at) - 1);
}
