// The median by a fixed list of compare-exchange steps. The host defines SIZE, and NETWORK as S(a, b) S(a, b) ...
#include "rank.h"

kernel void median_network(global const packed *restrict src, global packed *restrict dst, int2 size) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= size.x || y >= size.y) return;
    rank window[SIZE * SIZE];
    UNROLL for (int i = 0; i < SIZE * SIZE; i++) {
        window[i] = to_rank(fetch_packed(src, x + i % SIZE - SIZE / 2, y + i / SIZE - SIZE / 2, size));
    }
#define S(a, b) ORDER(window[a], window[b])
    NETWORK
    dst[y * size.x + x] = from_rank(window[SIZE * SIZE / 2]);
}
