// Padding, planar memory, data from a file, a kept resource and the frame before.
/* @launch
[resources]
input = { format = "rgb8", pad = 2, planar = true }
gains = { type = "float", from = "gains.txt" }
count = { type = "ushort", count = 2, fill = 300, keep = true }
before = { format = "gray8", from = "@previous" }
output = { format = "bgr16", pad = 1 }

[[pass]]
kernel = "widen"
range = ["output.width", "output.height"]
args = { from = "input", step = "input.pitch", plane = "input.count", gains = "gains", count = "count", before = "before", to = "output" }
*/
kernel void widen(global const uchar *from, int step, int plane, constant float *gains, global ushort *count,
                  global const uchar *before, global ushort *to) {
    int x = get_global_id(0), y = get_global_id(1);
    for (int lane = 0; lane < 3; lane++) {
        float level = from[lane * plane + y * step + x] * gains[lane];
        to[3 * (y * get_global_size(0) + x) + lane] = level + count[1] + before[x];
    }
}
