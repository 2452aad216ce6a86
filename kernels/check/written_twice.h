// The writers of the output: a plane of second writers, and then one for each lane.
#include "log.h"

// So many samples, counted from the output's first.
CLSCOPE_CALLED void clscope_claim(clscope_state c, int site, long first, int count) {
    global int *planes = CLSCOPE_SECTION(int, c.log, writers);
    int item = c.own->item, lanes = c.log->lanes;
    // A buffer may go on after its last pixel.
    long end = (long)c.log->width * c.log->height * lanes;
    for (long sample = first; sample < first + count && sample < end && c.log->writers; sample++) {
        int pixel = sample / lanes, other = atomic_max(planes + (1 + sample % lanes) * c.log->width * c.log->height + pixel, item);
        if (other == 0 || other == item) continue;
        atomic_max(planes + pixel, other < item ? other : item);
        clscope_fault fault = {CLSCOPE_TWICE, site, 0, 0, -1, pixel, -1};
        clscope_report(c, &fault);
    }
}
