// Access patterns for comparing the profiler with Nsight Compute. `twins.cu` builds the same text as CUDA.
// Each kernel has one load from global memory, marked "global", and at most one from local memory, marked "local".
#define TWIN(name) __attribute__((reqd_work_group_size(32, 8, 1))) kernel void name(global const float *src, global float *dst, int width)
#ifdef __CUDACC__
#undef TWIN
#define TWIN(name) extern "C" __global__ void name(const float *src, float *dst, int width)
#endif
#define X ((int)get_global_id(0))
#define Y ((int)get_global_id(1))
#define ACROSS ((int)get_local_id(0))
#define DOWN ((int)get_local_id(1))
#define FILL(tile, value) for (int row = DOWN; row < 32; row += 8) tile[row][ACROSS] = value + row

TWIN(column) {
    dst[Y * width + X] = src[X * width + Y]; // global
}

TWIN(misaligned) {
    dst[Y * width + X] = src[Y / 2 * width + X + 1]; // global
}

TWIN(every_third) {
    dst[Y * width + X] = src[Y / 4 * width + 3 * X]; // global
}

TWIN(tile_column) {
    local float tile[32][32];
    float value = src[Y * width + X]; // global
    FILL(tile, value);
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[Y * width + X] = tile[ACROSS][DOWN]; // local
}

TWIN(tile_padded) {
    local float tile[32][33];
    float value = src[Y / 2 * width + 2 * X]; // global
    FILL(tile, value);
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[Y * width + X] = tile[ACROSS][DOWN]; // local
}

TWIN(tile_every_fourth) {
    local float tile[32][32];
    float value = src[(Y / 8 * 8 + ACROSS % 8) * width + X / 32 * 32 + ACROSS / 8]; // global
    FILL(tile, value);
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[Y * width + X] = tile[DOWN + ACROSS / 8][ACROSS % 8 * 4]; // local
}
