/* @launch
[resources]
input = { format = "gray8" }
cost = { type = "ushort", count = "width * height * 6" }
matches = { type = "Match", count = "width * height" }
planes = { format = "bgr8", planar = true, pad = 1 }
coarse = { format = "gray32f", size = ["width / 2", "height / 2"] }
output = { format = "gray8" }

[[pass]]
kernel = "fill"
range = ["width", "height"]
args = { cost = "cost", matches = "matches", planes = "planes", coarse = "coarse", output = "output" }

[[pass]]
kernel = "raise"
range = ["width * height * 6"]
args = { cost = "cost" }
*/
typedef struct { float score; int label; } Match;

// A volume with its depth innermost, structs, a padded picture in planes, and integers behind a pointer to floats.
kernel void fill(global ushort *cost, global Match *matches, global uchar *planes, global float *coarse,
                 global uchar *output, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    for (int z = 0; z < 6; z++) cost[6 * i + z] = x == 5 && y == 3 && z == 1 ? 60000 : 10 * z;
    matches[i].score = 0.5f * i;
    matches[i].label = y < height / 2 ? 1 : 2;
    for (int lane = 0; lane < 3; lane++) planes[(lane * (height + 2) + y + 1) * (width + 2) + x + 1] = x + 3 * y + 50 * lane;
    if (x % 2 == 0 && y % 2 == 0) ((global int *)coarse)[y / 2 * (width / 2) + x / 2] = y < height / 2 ? 7 : 9;
    output[i] = 100;
}

kernel void raise(global ushort *cost) {
    cost[get_global_id(0)] += 1;
}
