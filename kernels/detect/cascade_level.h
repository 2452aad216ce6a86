// One scale of the search. Mirrors DeviceLevel in atlas.rs.
#include "common.h"

typedef struct {
    ulong least_spread; // the lowest variance times area squared that is not flat
    int2 inner;         // the size of a window without its outermost pixels
    int2 corner, size;  // of the level's picture in the atlas
    int2 grid;          // windows across and down
    float2 centre;      // of the first window, in the frame
    float stride;       // between windows, in the frame
    int step;           // between windows, in the atlas
    int first_window, first_node, first_tap, unused;
} Level;
CHECK_SIZE(Level, 72);

// A window's outcome is FLAT, or one more than the number of stages that it passed.
#define FLAT 0
#define FAILED_FIRST_STAGE 1
