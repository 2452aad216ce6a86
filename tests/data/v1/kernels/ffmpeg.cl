__kernel void add_index(__write_only image2d_t destination, unsigned int index, __read_only image2d_t source) {
    const sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(destination, at, read_imagef(source, sampler, at) + (float4)((float3)(index / 255.0f), 0));
}
