// A colour grade from a .cube file: a curve for each channel, a 3-D table with tetrahedral interpolation, or both.
/* @launch
version = 1

[params]
strength = "0 .. 1 = 1  How much of it to apply"

[resources]
# A resource that comes from a file is also a key: -f lut.cl:table=other.cube
table = { type = "float", from = "teal_orange.cube" }

[[pass]]
kernel = "grade"
args = { src = "input", table = "table", count = "table.count", rows = "table.height", dst = "output" }
*/

// Where a colour lies among `size` entries that span the inputs from `low` to `high`.
float3 locate(float3 colour, float3 low, float3 high, int size) {
    return clamp((colour - low) / (high - low), 0.0f, 1.0f) * (float)(size - 1);
}

float3 apply_curves(global const float *curves, int size, float3 position) {
    int3 before = min(convert_int3_sat(position), (int3)(size - 2)), at = 3 * before + (int3)(0, 1, 2);
    return mix((float3)(curves[at.x], curves[at.y], curves[at.z]),
               (float3)(curves[at.x + 3], curves[at.y + 3], curves[at.z + 3]), position - convert_float3(before));
}

// Red changes fastest, and blue slowest.
float3 entry(global const float *lattice, int size, float3 index) {
    int3 at = min(convert_int3_sat(index), (int3)(size - 1));
    return vload3((at.z * size + at.y) * size + at.x, lattice);
}

// An image with a linear sampler would be shorter, but a GPU's weights have only 8 bits, and it mixes coloured entries
// into greys.
float3 apply_lattice(global const float *lattice, int size, float3 position) {
    float3 corner = floor(position), part = position - corner;

    // Walk to the cell's far corner one axis at a time, the largest fraction first. The four corners on the way are
    // the tetrahedron that holds the colour, and the gaps between the fractions are their weights.
    float most = max(max(part.x, part.y), part.z), least = min(min(part.x, part.y), part.z);
    float middle = clamp(part.z, min(part.x, part.y), max(part.x, part.y));
    return (1 - most) * entry(lattice, size, corner) +
           (most - middle) * entry(lattice, size, corner + step(most, part)) +
           (middle - least) * entry(lattice, size, corner + step(middle, part)) +
           least * entry(lattice, size, corner + 1);
}

// A file with a shaper or a domain begins with 14 numbers: the size, the lowest and the highest input of its curves,
// and the same of its lattice. Any other file is only colours: a row for each entry of a curve, or a lattice in one row.
float3 look_up(global const float *table, int count, int rows, float3 colour) {
    if (rows > 1) return apply_curves(table, rows, locate(colour, 0, 1, rows));
    if (count % 3 == 0) {
        int size = round(cbrt((float)(count / 3)));
        return apply_lattice(table, size, locate(colour, 0, 1, size));
    }
    int curve_size = table[0], size = table[7];
    global const float *curves = table + 14, *lattice = curves + 3 * curve_size;
    if (curve_size > 0)
        colour = apply_curves(curves, curve_size, locate(colour, vload3(0, table + 1), vload3(1, table + 1), curve_size));
    if (size > 0) colour = apply_lattice(lattice, size, locate(colour, vload3(0, table + 8), vload3(1, table + 8), size));
    return colour;
}

kernel void grade(read_only image2d_t src, global const float *table, int count, int rows, write_only image2d_t dst,
                  float strength) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 colour = read_imagef(src, at);
    write_imagef(dst, at, (float4)(mix(colour.xyz, look_up(table, count, rows, colour.xyz), strength), colour.w));
}
