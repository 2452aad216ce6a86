// Counts the cycles that each work-item takes, on NVIDIA's devices. Nothing else of the kernel is changed.
#include "log.h"
#undef event_t

static inline ulong clscope_cycles(void) {
    ulong cycles;
    asm volatile("mov.u64 %0, %%clock64;" : "=l"(cycles) : : "memory");
    return cycles;
}

#define CLSCOPE_START_TIMER ulong clscope_started = clscope_cycles();
#define CLSCOPE_STOP_TIMER                                       \
    ulong clscope_took = clscope_cycles() - clscope_started;     \
    CLSCOPE_SECTION(uint, clscope_given, costs)[clscope_item() - 1] = min(clscope_took, (ulong)UINT_MAX);
