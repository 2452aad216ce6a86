// The writers of the output: a plane of second writers, and then one for each lane.
#include "log.h"

// So many samples, counted from the output's first. If all stores are of whole pixels, one plane stands for all lanes.
CLSCOPE_CALLED void clscope_claim(clscope_state c, int site, long first, int count) {
    global int *planes = CLSCOPE_SECTION(int, c.log, writers);
    int item = c.own->item, lanes = c.log->lanes, area = c.log->width * c.log->height, step = c.log->claimed_lanes == 1 ? lanes : 1;
    // A buffer may go on after its last pixel.
    if (first >= (long)area * lanes) return;
    int pixel = lanes == 3 ? first / 3 : first >> (31 - clz(lanes)), lane = (first - (long)pixel * lanes) * (step == 1);
    for (int done = 0; done < count && pixel < area; done += step) {
        int other = atomic_max(planes + (1L + lane) * area + pixel, item);
        if (other != 0 && other != item) {
            atomic_max(planes + pixel, other < item ? other : item);
            global int *survey = &c.log->regions[c.log->output].survey;
            if (!(*survey & CLSCOPE_HAS_TWO_WRITERS)) atomic_or(survey, CLSCOPE_HAS_TWO_WRITERS);
            clscope_fault fault = {CLSCOPE_TWICE, site, 0, 0, -1, pixel, -1};
            clscope_report(c, &fault);
        }
        if ((lane += step) == lanes) lane = 0, pixel++;
    }
}
