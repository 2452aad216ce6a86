// A colour grade from a 3-D look-up table in a .cube file, with tetrahedral interpolation.
/* @launch
version = 1

[params]
strength = "0 .. 1 = 1  How much of it to apply"

[resources]
# A resource that comes from a file is also a key: -f lut.cl:table=other.cube
table = { format = "rgba32f", from = "teal_orange.cube" }

[[pass]]
kernel = "grade"
args = { src = "input", table = "table", dst = "output" }
*/

constant sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// Red runs along x, green along y and blue along z.
float3 entry(read_only image3d_t table, float3 index) {
    return read_imagef(table, nearest, (int4)(convert_int3(index), 0)).xyz;
}

// A linear sampler would be shorter, but a GPU's weights have only 8 bits, and it mixes coloured entries into greys.
kernel void grade(read_only image2d_t src, read_only image3d_t table, write_only image2d_t dst, float strength) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 colour = read_imagef(src, at);
    float3 position = clamp(colour.xyz, 0.0f, 1.0f) * (float)(get_image_width(table) - 1);
    float3 corner = floor(position), part = position - corner;

    // Walk to the cell's far corner one axis at a time, the largest fraction first. The four corners on the way are
    // the tetrahedron that holds the colour, and the gaps between the fractions are their weights.
    float most = max(max(part.x, part.y), part.z), least = min(min(part.x, part.y), part.z);
    float middle = clamp(part.z, min(part.x, part.y), max(part.x, part.y));
    float3 graded = (1 - most) * entry(table, corner) +
                    (most - middle) * entry(table, corner + step(most, part)) +
                    (middle - least) * entry(table, corner + step(middle, part)) +
                    least * entry(table, corner + 1);
    write_imagef(dst, at, (float4)(mix(colour.xyz, graded, strength), colour.w));
}
