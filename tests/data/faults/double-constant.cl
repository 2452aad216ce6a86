// A constant lacks its f, so the sum is done in double, which many GPUs lack or run slowly.
kernel void k(read_only image2d_t src, write_only image2d_t dst)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float4 c = read_imagef(src, p);
    float luma = 0.3 * c.x + 0.6 * c.y + 0.1 * c.z;
    write_imagef(dst, p, (float4)(luma, luma, luma, 1.0f));
}
