// Classifies one window, rounding exactly as OpenCV's CPU path does. The structs mirror those of tables.rs.
#pragma OPENCL FP_CONTRACT OFF
#if FP64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#include "cascade_level.h"

// Leaves are scaled to integers where that is exact, so that they can be added in any order.
#if ORDERED
typedef double total;
#else
typedef long total;
#endif

// The classic detector's large windows overflow 32 bits.
#if CLASSIC
typedef ulong square;
#else
typedef uint square;
#endif

typedef struct {
    // Haar: each rectangle's corners, as offsets from the window's corner.
    // LBP: the grid's corner and steps, then the bit set of patterns.
    int4 corners[3];
    float4 weights; // of the three rectangles, then the threshold
    total leaves[2];
    int2 children; // 0 for a leaf
    int tilted, unused;
} Node;
CHECK_SIZE(Node, 96);

typedef struct {
    total threshold;
    int first, count; // the range of its trees' root nodes
} Stage;
CHECK_SIZE(Stage, 16);

// Every variant has these arguments. A tile is its level, and its first column and row of windows.
#define CLASSIFY_ARGUMENTS                                                                               \
    global const uint *restrict sums, global const square *restrict squares,                             \
        global const uint *restrict tilted, int2 atlas, global const Level *restrict levels,             \
        global const int4 *restrict tiles, global const Stage *restrict stages, int stage_count,         \
        global const Node *restrict nodes, global ushort *restrict outcomes

#ifdef PATCH_WIDTH
#define SUMS local const uint *
#else
#define SUMS global const uint *restrict
#endif

// The sums are inclusive, so a window's corner is one up and to the left of its first pixel.
INLINE int window_origin(const Level *level, int2 at, int pitch) {
    int2 corner = level->corner - 1 + at * level->step;
    return corner.y * pitch + corner.x;
}

INLINE int window_index(const Level *level, int2 at) {
    return level->first_window + at.y * level->grid.x + at.x;
}

INLINE bool in_grid(const Level *level, int2 at) {
    return at.x < level->grid.x && at.y < level->grid.y;
}

#define BOX_SUM(table, corners) (table[(corners).x] - table[(corners).y] - table[(corners).z] + table[(corners).w])

#if FP64
INLINE float inverse_sqrt(ulong spread) {
    return (float)(1 / sqrt((double)spread));
}
#else
// Whether the midpoint of `guess` and the next float is below 1 / sqrt(spread), computed exactly in integers.
INLINE bool is_too_low(uint guess, ulong spread) {
    ulong halfway = 2 * ((guess & 0x7fffff) | 0x800000) + 1;
    int bits = 2 * (151 - (int)(guess >> 23));
    ulong high = mul_hi(halfway * halfway, spread), low = halfway * halfway * spread;
    return bits >= 64 ? high >> (bits - 64) == 0 : high == 0 && low >> bits == 0;
}

INLINE float inverse_sqrt(ulong spread) {
    uint guess = as_uint(rsqrt((float)spread)) - 4;
    while (is_too_low(guess, spread)) guess++;
    return as_float(guess);
}
#endif

// The variance normalisation factor of Haar features, or 0 if the window's variance is too low.
INLINE float normaliser(global const uint *restrict sums, global const square *restrict squares, const Level *level, int origin, int pitch) {
#if LBP
    return 1;
#else
    int down = level->inner.y * pitch;
    int4 corners = origin + pitch + 1 + (int4)(0, level->inner.x, down, down + level->inner.x);
    ulong sum = BOX_SUM(sums, corners), area = level->inner.x * level->inner.y;
    ulong spread = area * (square)BOX_SUM(squares, corners) - sum * sum;
    return spread < level->least_spread ? 0 : inverse_sqrt(spread);
#endif
}

// `sums` and `tilted` point at the window's corner.
INLINE bool goes_right(global const Node *restrict node, SUMS sums, SUMS tilted, float norm) {
#if LBP
    int4 grid = node->corners[0];
    uint at[4][4];
    UNROLL for (int row = 0; row < 4; row++)
        UNROLL for (int column = 0; column < 4; column++) at[row][column] = sums[grid.x + column * grid.y + row * grid.z];
#define CELL(column, row) (at[row][column] - at[row][column + 1] - at[row + 1][column] + at[row + 1][column + 1])
#define BIT(column, row, shift) ((uint)(CELL(column, row) >= CELL(1, 1)) << shift)
    uint word = BIT(0, 0, 2) | BIT(1, 0, 1) | BIT(2, 0, 0);
    uint bit = BIT(2, 1, 4) | BIT(2, 2, 3) | BIT(1, 2, 2) | BIT(0, 2, 1) | BIT(0, 1, 0);
    return !(((global const uint *)node)[4 + word] >> bit & 1);
#else
#if TILTED && !defined(PATCH_WIDTH)
    if (node->tilted) sums = tilted;
#endif
    float4 weights = node->weights;
    int4 first = node->corners[0], second = node->corners[1];
    float feature = weights.x * (float)BOX_SUM(sums, first) + weights.y * (float)BOX_SUM(sums, second);
    if (weights.z != 0) {
        int4 third = node->corners[2];
        feature += weights.z * (float)BOX_SUM(sums, third);
    }
    return !(feature * norm < weights.w);
#endif
}

// The votes of a stage's trees `first`, `first + stride` and so on.
INLINE total votes(const Stage *stage, int first, int stride, global const Node *restrict nodes, SUMS sums, SUMS tilted, float norm) {
    total sum = 0;
    for (int tree = first; tree < stage->count; tree += stride) {
        global const Node *node = nodes + stage->first + tree;
        bool right = goes_right(node, sums, tilted, norm);
#if TREES
        for (int next; (next = right ? node->children.y : node->children.x) != 0;) {
            node = nodes + next;
            right = goes_right(node, sums, tilted, norm);
        }
#endif
        sum += node->leaves[right];
    }
    return sum;
}

// Runs the stages from `passed` on in one work-item, and returns the window's outcome.
INLINE ushort run_remaining_stages(int passed, global const Stage *restrict stages, int stage_count, global const Node *restrict nodes,
                           SUMS sums, SUMS tilted, float norm) {
    for (; passed < stage_count; passed++) {
        Stage stage = stages[passed];
        // Written so that a NaN total passes.
        if (votes(&stage, 0, 1, nodes, sums, tilted, norm) < stage.threshold) break;
    }
    return passed + 1;
}
