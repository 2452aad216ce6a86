// Launches each kernel of twins.cl once as CUDA, for Nsight Compute.
#define local __shared__
#define barrier(flags) __syncthreads()
#define get_local_id(axis) ((axis) == 0 ? threadIdx.x : threadIdx.y)
#define get_global_id(axis) ((axis) == 0 ? blockIdx.x * blockDim.x + threadIdx.x : blockIdx.y * blockDim.y + threadIdx.y)
#include "twins.cl"

int main() {
    const int side = 1024;
    float *src, *dst;
    cudaMalloc(&src, side * side * sizeof(float));
    cudaMalloc(&dst, side * side * sizeof(float));
    cudaMemset(src, 0, side * side * sizeof(float));
    for (auto twin : {column, misaligned, every_third, tile_column, tile_padded, tile_every_fourth}) {
        twin<<<dim3(side / 32, side / 8), dim3(32, 8)>>>(src, dst, side);
    }
    return cudaDeviceSynchronize() != cudaSuccess;
}
