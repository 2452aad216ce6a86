/* @launch
version = 1
options = "-cl-std=$version"
[resources]
input = { format = "rgba8" }
output = { format = "gray32u" }
expected = { type = "uint", count = 64, from = "expected.bin" }
scratch = { type = "uint", count = 512 }
spill = { type = "uint", count = 5, fill = 0 }
weights = { type = "uint", count = 3, fill = [7, 11, 13] }
[[pass]]
kernel = "alone"
group = [8, 1]
args = { src = "input", dst = "output", scratch = "scratch", spill = "spill", weights = "weights", fault = 0 }
[[pass]]
kernel = "together"
group = [8, 1]
args = { src = "input", dst = "output", scratch = "scratch", spill = "spill", weights = "weights", fault = 0, expected = "expected" }
*/
#define WIDTH 16
#define PIXELS 64
#define GROUP 8
#define SPILL 5
#define EDGE 6
#define TAPS $size
#define MIX(value) h = h * 33 + (value)
#define AT(array, index) array[index]
#define LANE(vector, number) vector.s##number
#define SQUARE(value) ({ uint kept = (value); kept * kept; })
#define EACH(name, count) for (uint name = 0; name < (count); name++)
#define SWAP(left, right) do { uint kept = left; left = right; right = kept; } while (0)

typedef struct { uint key; uint list[3]; uint2 pair; uchar small; } item;
typedef struct { uint *cells; uint count; } span;
typedef union { uint whole; uchar bytes[4]; uchar4 lanes; } word;
typedef struct __attribute__((packed)) { uchar tag; uint value; } record;
typedef uint triple[3];
enum shade { DARK, DIM, LIGHT = 3 };

constant uint taps[TAPS] = {$n, $n, $n};
constant uint matrix[2][3] = {{$n, $n, $n}, {$n, $n}};
constant item presets[2] = {{$n, {1, 2, 3}, (uint2)(4, 5), 6}, {.list = {[1] = $n}}};

uint sum(const uint *values, int count) { uint all = 0; while (count--) all += *values++; return all; }
uint dot_of(const uint *left, const uint *right, int n) { uint all = 0; EACH(j, n) all += left[j] * right[j]; return all; }
void fill(uint *values, int count, uint value) { for (uint *end = values + count; values != end;) *values++ = value++; }
void push(uint *list, uint *count, uint value) { list[(*count)++] = value; }
void swap(uint *left, uint *right) { SWAP(*left, *right); }
void bump(uint2 *pair, uint by) { (*pair).x = (*pair).y + by; pair[0].yx ^= (uint2)(1, by); }
uint next(uint *counter) { return ++*counter; }
uint *either(uint *left, uint *right, bool is_left) { return is_left ? left : right; }
uint *element(uint *values, int index) { return &values[index]; }
uint tap(constant uint *table, int index) { return table[index]; }
uint peek(global const uint *from, int index) { return *(from + index); }
void poke(global uint *to, int index, uint value) { to[index] = value; }
uint shared(local const uint *from, int index) { return from[index]; }
global const uint *row(global const uint *picture, int y) { return picture + y * WIDTH; }
item turned(item from, uint by) { from.list[by % 3] += from.key++; from.pair = from.pair.yx; return from; }
uint last(span of) { return of.cells[of.count - 1]; }
uint rotated(local uint *tile, uint value) {
    barrier(CLK_LOCAL_MEM_FENCE);
    value += tile[(get_local_id(0) + 3) % GROUP * 4];
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

// Only this work-item touches the 8 words at `mine`. Between exchanges, the same holds for its 4 words of `tile`.
#define PARAMETERS global const uint *src, global uint *mine, global uint *spill, constant uint *weights, \
    local uint *tile, local const uint *edge, local uint *sink, uint h, int fault
#define ARGUMENTS src, mine, spill, weights, tile, edge, sink, h, fault
#define KERNEL_PARAMETERS global const uint *src, global uint *dst, global uint *scratch, global uint *spill, \
    constant uint *weights, int fault
#define BEGIN(picture) \
    local uint tile[GROUP * 4], edge[EDGE], sink[EDGE]; \
    const int pixel = get_global_id(1) * WIDTH + get_global_id(0); \
    global uint *mine = scratch + pixel * 8; \
    uint h = picture[pixel]; \
    EACH(j, 8) mine[j] = tile[get_local_id(0) * 4 + j / 2] = h >> j; \
    if (get_local_id(0) < EDGE) edge[get_local_id(0)] = sink[get_local_id(0)] = h; \
    barrier(CLK_LOCAL_MEM_FENCE)
#define END \
    EACH(j, 8) MIX(mine[j] ^ tile[get_local_id(0) * 4 + j / 2]); \
    dst[pixel] = h

uint first(PARAMETERS) {
$body
    return h;
}

uint second(PARAMETERS) {
$body
    return h;
}

kernel void alone(KERNEL_PARAMETERS) {
    BEGIN(src);
$body
    END;
}

uint exchanging(PARAMETERS) {
$body
    return h;
}

kernel void together(KERNEL_PARAMETERS, global const uint *expected) {
    BEGIN(dst);
$body
    END;
    if (h == expected[pixel])
        mine[0] = 1; // as expected
}
