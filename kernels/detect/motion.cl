// Block matching: compares a box of one grey frame with the next frame, at a square of offsets.
// The host defines GRID, the samples across and down a box, and REACH, the steps to each side.

// Each work-item sums over one offset: the count, a, b, a * a, b * b and a * b, of the samples that stay in the frame.
kernel void compare_blocks(global const uchar *restrict before, global const uchar *restrict after, int2 size, int4 box,
                           int2 centre, int stride, global uint *restrict sums) {
    int side = 2 * REACH + 1, index = get_global_id(0);
    if (index >= side * side) return;
    int2 offset = centre + ((int2)(index % side, index / side) - REACH) * stride;
    uint count = 0, a_sum = 0, b_sum = 0, a_squares = 0, b_squares = 0, products = 0;
    for (int row = 0; row < GRID; row++)
        for (int column = 0; column < GRID; column++) {
            int2 from = box.xy + (2 * (int2)(column, row) + 1) * box.zw / (2 * GRID), to = from + offset;
            if (to.x < 0 || to.y < 0 || to.x >= size.x || to.y >= size.y) continue;
            uint a = before[from.y * size.x + from.x], b = after[to.y * size.x + to.x];
            count++;
            a_sum += a;
            b_sum += b;
            a_squares += a * a;
            b_squares += b * b;
            products += a * b;
        }
    vstore3((uint3)(count, a_sum, b_sum), 2 * index, sums);
    vstore3((uint3)(a_squares, b_squares, products), 2 * index + 1, sums);
}
