kernel void input_first(read_only image2d_t src, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, at).zyxw);
}

__kernel void output_first(__write_only image2d_t dst, __read_only image2d_t src) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, (int2)(get_image_width(src) - 1 - at.x, at.y)));
}
