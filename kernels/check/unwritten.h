// Notes which memory a kernel loads from and stores to. The host gives memory that is only stored to other contents in
// a second launch, and what then differs was never written.
#include "log.h"

static inline void clscope_note_use(global clscope_region *region, bool loads, bool stores) {
    if (loads && !region->is_loaded) region->is_loaded = 1;
    if (stores && !region->is_stored) region->is_stored = 1;
}
