// Canny's edge detector, equal to OpenCV's. Its third pass repeats until nothing changes.
/* @launch
version = 1

[params]
low = "0 .. 1000 = 60  A gradient above this is an edge if it is joined to one"
high = "0 .. 1000 = 160  A gradient above this is always an edge"

[resources]
input = { format = "gray8" }
gradient = { format = "rg16i" }
edges = { format = "gray8" }
grown = { format = "gray8" }
changed = { type = "int", count = 1 }
output = { format = "gray8" }

[[pass]]
kernel = "sobel"
args = { src = "input", gradient = "gradient" }

[[pass]]
kernel = "suppress"
args = { gradient = "gradient", edges = "edges" }

[[pass]]
kernel = "hysteresis"
args = { src = "edges", dst = "grown", changed = "changed" }
swap = ["edges", "grown"]   # so `edges` is always the newer
while = "changed"           # zeroed before each run

[[pass]]
kernel = "keep_strong"
args = { edges = "edges", dst = "output" }
*/

#define NONE 0
#define WEAK 100
#define STRONG 255
#define TILE 16

kernel void sobel(global const uchar *src, global short2 *gradient, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    int2 sum = 0;
    for (int j = -1; j <= 1; j++) {
        for (int i = -1; i <= 1; i++) {
            int level = src[clamp(y + j, 0, height - 1) * width + clamp(x + i, 0, width - 1)];
            sum += level * (int2)(i * (2 - j * j), j * (2 - i * i));
        }
    }
    gradient[y * width + x] = convert_short2(sum);
}

bool is_inside(int2 at, int width, int height) {
    return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
}

// The L1 norm, and 0 outside the frame.
int magnitude(global const short2 *gradient, int2 at, int width, int height) {
    if (!is_inside(at, width, height)) return 0;
    ushort2 size = abs(gradient[at.y * width + at.x]);
    return size.x + size.y;
}

// Non-maximum suppression: a pixel stays only if it beats both of its neighbours across the edge.
kernel void suppress(global const short2 *gradient, global uchar *edges, int width, int height, int low, int high) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    int2 slope = convert_int2(gradient[at.y * width + at.x]);
    int dx = abs(slope.x), dy = abs(slope.y), size = dx + dy;

    // The nearest of four directions. The factors are tan(22.5) and tan(67.5 degrees), times 2^15.
    int2 across = (int2)(slope.x * slope.y < 0 ? -1 : 1, 1);
    if (dy << 15 < dx * 13573) across = (int2)(1, 0);
    if (dy << 15 > dx * 79109) across = (int2)(0, 1);

    // Of two equal pixels in a row or a column the first stays, so that a sharp step gives one line.
    int before = magnitude(gradient, at - across, width, height);
    int after = magnitude(gradient, at + across, width, height);
    bool is_diagonal = across.x != 0 && across.y != 0;
    bool is_peak = size > before && (is_diagonal ? size > after : size >= after);
    edges[at.y * width + at.x] = !is_peak || size <= min(low, high) ? NONE : size > max(low, high) ? STRONG : WEAK;
}

// A weak pixel next to a strong one becomes strong. Work-groups cannot wait for one another, so each follows the edges
// within its own tile, and the next run carries them into the tiles around it.
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void hysteresis(global const uchar *src, global uchar *dst, global int *changed, int width, int height) {
    local uchar tile[TILE + 2][TILE + 2];
    local int grew;
    int2 local_id = (int2)(get_local_id(0), get_local_id(1)), at = (int2)(get_global_id(0), get_global_id(1));
    for (int i = local_id.y * TILE + local_id.x; i < (TILE + 2) * (TILE + 2); i += TILE * TILE) {
        int2 cell = (int2)(i % (TILE + 2), i / (TILE + 2)), from = at - local_id + cell - 1;
        tile[cell.y][cell.x] = is_inside(from, width, height) ? src[from.y * width + from.x] : NONE;
    }

    // Barriers keep the reads apart from the writes. All see the same `grew`, so all leave the loop together.
    do {
        barrier(CLK_LOCAL_MEM_FENCE);
        bool joins = false;
        if (tile[local_id.y + 1][local_id.x + 1] == WEAK) {
            for (int i = 0; i < 9; i++) joins |= tile[local_id.y + i / 3][local_id.x + i % 3] == STRONG;
        }
        if (local_id.x == 0 && local_id.y == 0) grew = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (joins) {
            tile[local_id.y + 1][local_id.x + 1] = STRONG;
            atomic_or(&grew, 1);
            atomic_or(changed, 1);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (grew);
    if (is_inside(at, width, height)) dst[at.y * width + at.x] = tile[local_id.y + 1][local_id.x + 1];
}

kernel void keep_strong(global const uchar *edges, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = edges[i] == STRONG ? 255 : 0;
}
