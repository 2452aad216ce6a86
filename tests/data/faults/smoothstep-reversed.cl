// smoothstep gets its edges in falling order, for which the result is undefined.
kernel void k(read_only image2d_t src, write_only image2d_t dst)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float4 c = read_imagef(src, p);
    float m = smoothstep(0.8f, 0.2f, c.x);
    write_imagef(dst, p, (float4)(m, m, m, 1.0f));
}
