// Repeats, swaps and a `while`, with every operator in arguments that change from run to run.
/* @launch
[params]
rounds = "1 .. 9 = 3"
gain = "0 .. 2 = 1"

[resources]
input = { format = "gray32f" }
spare = { format = "gray32f" }
coarse = { format = "gray8", from = "input_copy", size = [8, 8], pad = 1 }
input_copy = { format = "gray16", from = "input" }
changed = { type = "uint", count = 1 }
output = { format = "gray32f" }

[[pass]]
kernel = "stir"
range = ["width - 3", "height - 2"]
offset = ["iteration", 1]
group = [8, 4]
repeat = "rounds"
swap = ["input", "spare"]
[pass.args]
from = "input"
to = "spare"
tile = "group.x * group.y + iteration"
knobs = { flag = "iteration - 1", gain = "gain", shift = [1, -2, "frame"], wide = "1 << 40 + iteration" }
whole = ["(iteration - 7) / 2", "(iteration - 7) % 3", "ceil_div(iteration - 5, 2)", "-3 << iteration", "~iteration & 6 | 1 ^ iteration", "min(iteration, 1) + max(iteration, 1) * abs(1 - iteration)", "!iteration || iteration > 1 && frame != 9", "iteration == 1 ? 2.9 * iteration : -7.9"]
real = ["(iteration ? 1 : 2.5) / 2", "round(iteration + 0.5) + floor(time - iteration) + ceil(time)", "pow(1.5, iteration) + sqrt(iteration)", "exp(time) - log(iteration + 1) + sin(iteration) * cos(time)", "(iteration - 2.5) % 2", "ceil_div(iteration, 0.7)", "min(iteration, 0.5) + max(time, iteration) + abs(time - 1)", "(iteration < 1) + (64 >> iteration) - -mouse.x"]

[[pass]]
kernel = "cap"
range = ["input.count"]
while = "changed"
args = { pixels = "input", changed = "changed" }

[[pass]]
kernel = "fade"
range = ["input.count >> iteration"]
repeat = 4
args = { pixels = "input_copy", coarse = "coarse", step = "group.x" }

[[pass]]
kernel = "sum"
range = ["input.count - 7 * iteration"]
repeat = 2
args = { one = "input", other = "input_copy", coarse = "coarse", to = "output" }
*/
typedef struct {
    char flag;
    float gain;
    int3 shift;
    long wide;
} Knobs;

kernel void stir(global const float *from, global float *to, local float *tile, Knobs knobs, int8 whole, float8 real,
                 int width, int height) {
    int x = get_global_id(0), y = get_global_id(1), own = get_local_id(1) * 8 + get_local_id(0);
    tile[own] = from[min(y, height - 1) * width + min(x, width - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x >= width || y >= height) return;
    float numbers[24] = {knobs.flag, knobs.shift.x, knobs.shift.y, knobs.shift.z, knobs.wide >> 39};
    vstore8(convert_float8(whole), 1, numbers);
    vstore8(real, 2, numbers);
    to[y * width + x] = knobs.gain * tile[own ^ 1] + numbers[x % 24];
}

kernel void cap(global float *pixels, global uint *changed) {
    if (pixels[get_global_id(0)] <= 2) return;
    pixels[get_global_id(0)] /= 2;
    *changed = 1;
}

kernel void fade(global ushort *pixels, global const uchar *coarse, int step) {
    pixels[get_global_id(0)] = pixels[get_global_id(0)] / 2 + 40 * coarse[get_global_id(0) % 100] + step;
}

kernel void sum(global const float *one, global const ushort *other, global const uchar *coarse, global float *to) {
    int i = get_global_id(0);
    to[i] += one[i] + (other[i] + coarse[i % 100]) / 65536.0f;
}
