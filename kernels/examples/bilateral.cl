// A bilateral filter, which smooths surfaces and keeps edges. Repeating it gives a painted look.
/* @launch
version = 1

[params]
radius = "1 .. 12 = 4  In pixels. It is twice the sigma of the weights by distance"
tolerance = "0.01 .. 0.5 = 0.08  The sigma of the weights by colour, where white is 1"
rounds = "1 .. 8 = 2  How many times it runs"

[resources]
# A work-item must not read what another is writing, so each round goes from one picture to the other.
output = { format = "out_pixel", from = "input" }
spare = { format = "out_pixel" }

[[pass]]
kernel = "bilateral"
args = { src = "output", dst = "spare", size = ["width", "height"] }
repeat = "rounds"
swap = ["output", "spare"]   # so `output` is always the newer
*/

// With border.h and pixel.h, one kernel serves grey and colour at every depth. A `value` is a float or a float4.
#include "border.h"

// The mean over the colour channels, so that a grey picture gives the same result in either form.
float mean_square(value difference) {
#if LANES == 1
    return difference * difference;
#else
    return dot(difference.xyz, difference.xyz) / 3;
#endif
}

kernel void bilateral(global const pixel *src, global out_pixel *dst, int2 size, int radius, float tolerance) {
    int x = get_global_id(0), y = get_global_id(1);
    float by_distance = -2.0f / (radius * radius), by_colour = -0.5f / (tolerance * tolerance * WHITE * WHITE);
    value here = to_value(src[y * size.x + x]), sum = 0;
    float total = 0;
    for (int j = -radius; j <= radius; j++) {
        for (int i = -radius; i <= radius; i++) {
            // A neighbour counts if it is both near and alike. The product of the two Gaussians takes one `exp`.
            value other = to_value(fetch(src, x + i, y + j, size));
            float weight = exp(by_distance * (i * i + j * j) + by_colour * mean_square(other - here));
            sum += weight * other;
            total += weight;
        }
    }
    // The pixel itself has a weight of 1, so `total` is never 0.
    dst[y * size.x + x] = to_pixel(sum / total);
}
