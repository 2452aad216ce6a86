// Counts the cycles that each work-item takes, on NVIDIA's devices. Nothing else of the kernel is changed.
#include "log.h"

typedef struct {
    global uint *cost;
    ulong start;
} clscope_timer;

static inline ulong clscope_cycles(void) {
    ulong cycles;
    asm volatile("mov.u64 %0, %%clock64;" : "=l"(cycles) : : "memory");
    return cycles;
}

static inline void clscope_stop(private clscope_timer *timer) {
    *timer->cost = min(clscope_cycles() - timer->start, (ulong)UINT_MAX);
}

// The attribute stops it at every `return`.
#define CLSCOPE_START_TIMER                                                 \
    clscope_timer clscope_running __attribute__((cleanup(clscope_stop))) = { \
        CLSCOPE_SECTION(uint, clscope_given, costs) + clscope_item() - 1, clscope_cycles()};
