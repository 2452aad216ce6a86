// Operations whose result the specification leaves undefined. `built_ins.rs` has their conditions.
#include "log.h"

// Two operands are kept for the message: integers as they are, and the bits of floats.
#define CLSCOPE_UNDEFINED_IF(site, condition, first, second) \
    if (CLSCOPE_RARELY(CLSCOPE_ANY(condition))) clscope_report_here(clscope, CLSCOPE_UNDEFINED, site, -1, first, second);
