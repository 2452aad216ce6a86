// Private variables that are read before they are written. `shadow.h` finds the same in other memory.
//
// What has no value holds zeros. To see whether a read of it decides anything, the host runs the launch again with other
// garbage in one variable or region.
#include "log.h"

static inline void clscope_report_unset(clscope_state c, int kind, int site, int region, bool is_wholly_unset, long first, long second) {
    clscope_fault fault = {kind, site, 0, is_wholly_unset ? CLSCOPE_WHOLLY_UNSET : 0, region, c.own->pixel, -1, {first, second}};
    clscope_report(c, &fault);
}

static inline void clscope_fill_unset(clscope_state c, int variable, private uchar *bytes, int count) {
    uchar garbage = c.log->garbage_variable == variable ? c.log->garbage : 0;
    for (int i = 0; i < count; i++) bytes[i] = garbage;
}

#define CLSCOPE_FILL_UNSET(variable, name) clscope_fill_unset(clscope, variable, (private uchar *)&name, sizeof(name))

// A variable that is declared with no value has a bit for each of its bytes, which says that it has been written.
static inline void clscope_fill_bits(private uint *bits, int words, uint value) {
    for (int i = 0; CLSCOPE_CHECKS && i < words; i++) bits[i] = value;
}

CLSCOPE_CALLED void clscope_set_any_bits(private uint *bits, int offset, int lanes, int bytes) {
    CLSCOPE_ESCAPE(bits);
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes); i++) bits[i / 32] |= 1u << i % 32;
    }
}

// One byte with a value is enough for a part, since padding is never written. If no pointer leads to the variable,
// `region` is the complement of its number.
CLSCOPE_CALLED void clscope_require_any_bits(clscope_state c, int site, int region, private uint *bits, int offset, int lanes, int bytes) {
    CLSCOPE_ESCAPE(bits);
    int unset_parts = 0, parts = 0;
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        bool is_set = false;
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes) && !is_set; i++) is_set = bits[i / 32] >> i % 32 & 1;
        unset_parts += !is_set, parts++;
    }
    if (unset_parts == 0) return;
    clscope_report_unset(c, CLSCOPE_UNSET, site, region, unset_parts == parts, offset, unset_parts << 8 | parts);
    // Later reads have the same cause.
    if (unset_parts == parts) clscope_set_any_bits(bits, offset, lanes, bytes);
}

// `mask` has the bytes of an access that lies within one word of bits, and is otherwise 0. With it, the compiler can
// drop the tests of a variable that is provably set.
static inline void clscope_set_bits(private uint *bits, int offset, uint mask, int lanes, int bytes) {
    if (!CLSCOPE_CHECKS) return;
    if (mask) bits[offset / 32] |= mask << offset % 32;
    else clscope_set_any_bits(bits, offset, lanes, bytes);
}

static inline void clscope_require_bits(clscope_state c, int site, int variable, private uint *bits, int offset, uint mask, int lanes, int bytes) {
    if (!CLSCOPE_CHECKS) return;
    if (!mask) return clscope_require_any_bits(c, site, ~variable, bits, offset, lanes, bytes);
    if (CLSCOPE_RARELY(~(bits[offset / 32] >> offset % 32) & mask)) {
        uint word = bits[offset / 32];
        clscope_require_any_bits(c, site, ~variable, &word, offset % 32, lanes, bytes);
        bits[offset / 32] = word;
    }
}
