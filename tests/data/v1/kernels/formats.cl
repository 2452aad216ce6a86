// Each pass takes another format than the one before it gave.
kernel void bytes_to_floats(global const uchar4 *src, global float4 *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = convert_float4(src[i]) / 255 / 2;
}

kernel void shorts(global const ushort4 *src, global ushort4 *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + (ushort4)(10 * 257);
}

kernel void images(read_only image2d_t src, read_only image2d_t original, write_only image2d_t dst) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, at, read_imagef(src, at) + read_imagef(original, at) / 4);
}

kernel void bytes(global const uchar4 *original, global const uchar4 *src, global uchar4 *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] + original[i] / (uchar4)8;
}
