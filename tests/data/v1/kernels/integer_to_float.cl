kernel void k(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, convert_float4(read_imageui(src, at) + 3) / 255);
}
