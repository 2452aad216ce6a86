// Colliding balls of one size. A ball is its position in pixels and its velocity in units of the starting speed.
//
// A step reads one state and writes another. First each ball finds its contacts: how far they push it, and the one
// partner that it is closing on fastest. Then it moves. Pushes are summed as integers and ties are broken by id, so the
// result does not depend on the order in which neighbours are visited, and every variant is bit-identical.
#pragma OPENCL FP_CONTRACT OFF
#include "random.h"

// Mirrors `World` in balls/mod.rs.
typedef struct {
    float2 size, pointer;
    float radius, reach, travel, fall, restitution, obstacle, cell;
    int count, is_mirror, padding;
    int2 cells;
} world;
CHECK_SIZE(world, 64);

#define PUSH_UNIT 65536.0f

INLINE float inner(float2 a, float2 b) {
    return a.x * b.x + a.y * b.y;
}

kernel void balls_scatter(global float4 *restrict balls, world w, uint seed) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    uint4 bits = scramble(seed) + 4 * id + (uint4)(0, 1, 2, 3);
    float4 unit = (convert_float4((uint4)(scramble(bits.x), scramble(bits.y), scramble(bits.z), scramble(bits.w)) >> 9) + 0.5f) / 8388608;
    float2 heading = unit.zw - 0.5f;
    balls[id] = (float4)(w.radius + unit.xy * (w.size - 2 * w.radius), heading / sqrt(inner(heading, heading)));
}

// The unit vector from the other ball to this one. Coincident balls separate along a direction given by their ids.
INLINE float2 normal_of(float2 apart, int id, int other) {
    if (inner(apart, apart) < 1e-12f) apart = (float2)(1, (id + other) % 7 - 3) * (id < other ? -1 : 1);
    return apart / sqrt(inner(apart, apart));
}

typedef struct {
    int2 push;
    int partner;
    float closing;
} contacts;

INLINE contacts no_contacts(void) {
    return (contacts){(int2)0, -1, 0};
}

INLINE void add_contact(contacts *found, float4 ball, int id, float4 neighbour, int other, float diameter) {
    float2 apart = ball.xy - neighbour.xy;
    if (inner(apart, apart) >= diameter * diameter || other == id) return;
    float depth = 1 - sqrt(inner(apart, apart)) / diameter, closing = -inner(ball.zw - neighbour.zw, apart);
    found->push += convert_int2_rte(normal_of(apart, id, other) * (depth * PUSH_UNIT));
    if (closing > found->closing || (closing == found->closing && other < found->partner)) found->closing = closing, found->partner = other;
}

kernel void balls_all_pairs(global const float4 *restrict balls, global contacts *restrict found, world w) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    contacts touching = no_contacts();
    float4 ball = balls[id];
    for (int other = 0; other < w.count; other++) add_contact(&touching, ball, id, balls[other], other, 2 * w.radius);
    found[id] = touching;
}

GROUP(ITEMS, 1)
kernel void balls_local_pairs(global const float4 *restrict balls, global contacts *restrict found, world w) {
    local float4 batch[ITEMS];
    int id = get_global_id(0);
    contacts touching = no_contacts();
    float4 ball = balls[min(id, w.count - 1)];
    for (int first = 0; first < w.count; first += ITEMS) {
        batch[get_local_id(0)] = balls[min(first + (int)get_local_id(0), w.count - 1)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < min(ITEMS, w.count - first); i++) add_contact(&touching, ball, id, batch[i], first + i, 2 * w.radius);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (id < w.count) found[id] = touching;
}

// ---- The grid: a counting sort by cell, whose scan is a summed-area table of the cells' counts.

INLINE int2 cell_of(float4 ball, world w) {
    return clamp(convert_int2_sat(ball.xy / w.cell), (int2)0, w.cells - 1);
}

// How many balls are in the cells before this one, row by row. `x` may be one beyond the last.
INLINE int cell_start(global const uint *restrict table, int across, int x, int y) {
    global const uint *row = table + y * across;
    return (x > 0 ? row[x - 1] : 0) + (y > 0 ? row[-1] - (x > 0 ? row[x - 1 - across] : 0) : 0);
}

kernel void balls_count(global const float4 *restrict balls, global uint *counts, global int *restrict ranks, world w) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    int2 cell = cell_of(balls[id], w);
    ranks[id] = atomic_inc(counts + cell.y * w.cells.x + cell.x);
}

kernel void balls_sort(global const float4 *restrict balls, global const uint *restrict table, global const int *restrict ranks,
                       global float4 *restrict sorted, global int *restrict ids, world w) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    int2 cell = cell_of(balls[id], w);
    int slot = cell_start(table, w.cells.x, cell.x, cell.y) + ranks[id];
    sorted[slot] = balls[id];
    ids[slot] = id;
}

kernel void balls_near_pairs(global const float4 *restrict sorted, global const int *restrict ids, global const uint *restrict table,
                             global contacts *restrict found, world w) {
    int slot = get_global_id(0);
    if (slot >= w.count) return;
    contacts touching = no_contacts();
    float4 ball = sorted[slot];
    int id = ids[slot];
    int2 cell = cell_of(ball, w), from = max(cell - 1, (int2)0), to = min(cell + 2, w.cells);
    for (int y = from.y; y < to.y; y++) {
        int end = cell_start(table, w.cells.x, to.x, y);
        for (int i = cell_start(table, w.cells.x, from.x, y); i < end; i++) add_contact(&touching, ball, id, sorted[i], ids[i], 2 * w.radius);
    }
    found[id] = touching;
}

// ---- Moving

// f - 2 (f.n) n if `bounce` is 1, for a ball that is heading into the surface.
INLINE float2 reflected(float2 velocity, float2 normal, float bounce) {
    return velocity - (1 + bounce) * min(inner(velocity, normal), 0.0f) * normal;
}

kernel void balls_move(global const float4 *restrict balls, global const contacts *restrict found, global float4 *restrict moved, world w) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    contacts touching = found[id];
    float2 position = balls[id].xy, velocity = balls[id].zw;
    if (touching.partner >= 0) {
        float4 other = balls[touching.partner];
        float2 normal = normal_of(position - other.xy, id, touching.partner);
        // Only mutual partners exchange momentum, so momentum and energy are conserved in a crowd as well.
        if (w.is_mirror) velocity = reflected(velocity, normal, 1);
        else if (found[touching.partner].partner == id) velocity -= (1 + w.restitution) / 2 * inner(velocity - other.zw, normal) * normal;
    }
    // Half of gravity is applied before the move and half after it, which conserves a falling ball's energy.
    position += convert_float2(touching.push) * (w.reach / PUSH_UNIT) + (velocity + (float2)(0, w.fall / 2)) * w.travel;
    velocity.y += w.fall;

    float2 away = position - w.pointer;
    if (w.obstacle > 0 && inner(away, away) < w.obstacle * w.obstacle) {
        float2 normal = normal_of(away, id, -1);
        // The push is limited, or a sudden pointer move would press thousands of balls into one cell.
        position += normal * min(w.obstacle - sqrt(inner(away, away)), w.radius + w.obstacle / 16);
        velocity = reflected(velocity, normal, 1);
    }
    float2 inside = clamp(position, (float2)w.radius, w.size - w.radius);
    if (inside.x != position.x) velocity = reflected(velocity, (float2)(sign(inside.x - position.x), 0), w.restitution);
    if (inside.y != position.y) velocity = reflected(velocity, (float2)(0, sign(inside.y - position.y)), w.restitution);
    moved[id] = (float4)(inside, velocity);
}

// ---- Painting. Each channel of a pixel is the maximum over the balls that cover it, so the order does not matter.

// Blue at rest, and orange at twice the starting speed. `discs.v.glsl` has the same colours.
INLINE float3 colour_of(float2 velocity) {
    return mix((float3)(40, 120, 255), (float3)(255, 150, 40), smoothstep(0.3f, 1.7f, sqrt(inner(velocity, velocity))));
}

// A work-item for each ball and each row that it may cover.
kernel void balls_splat(global const float4 *restrict balls, global uint *canvas, world w) {
    int id = get_global_id(0);
    if (id >= w.count) return;
    float4 ball = balls[id];
    int2 size = convert_int2(w.size), from = convert_int2_rtn(ball.xy - w.radius), to = convert_int2_rtn(ball.xy + w.radius);
    int y = from.y + get_global_id(1);
    if (y < 0 || y > min(to.y, size.y - 1)) return;
    float3 colour = colour_of(ball.zw);
    for (int x = max(from.x, 0); x <= min(to.x, size.x - 1); x++) {
        float2 away = (float2)(x, y) + 0.5f - ball.xy;
        uint3 levels = convert_uint3(colour * clamp(w.radius + 0.5f - sqrt(inner(away, away)), 0.0f, 1.0f) + 0.5f);
        global uint *pixel = canvas + 3 * (y * size.x + x);
        if (any(levels > 0)) atomic_max(pixel, levels.x), atomic_max(pixel + 1, levels.y), atomic_max(pixel + 2, levels.z);
    }
}

kernel void balls_develop(global const uint *restrict canvas, global uchar4 *restrict dst, int count) {
    int i = get_global_id(0);
    if (i < count) dst[i] = (uchar4)(convert_uchar3(vload3(i, canvas)), 255);
}
