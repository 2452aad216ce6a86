// Private variables that are read before they are written. `races.h` finds the same in local memory.
#include "races.h"

// A variable that is declared with no value has a bit for each of its bytes, which says that it has been written.
CLSCOPE_CALLED void clscope_set_bits(private uint *bits, int offset, int lanes, int bytes) {
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes); i++) bits[i / 32] |= 1u << i % 32;
    }
}

CLSCOPE_CALLED void clscope_fill_bits(private uint *bits, int words, uint value) {
    for (int i = 0; i < words; i++) bits[i] = value;
}

// `is_whole` says that all lanes of a vector are read, and a kernel may well ignore some of them.
CLSCOPE_CALLED void clscope_require_bits(clscope_state c, int site, private uint *bits, int offset, int lanes, int bytes, bool is_whole) {
    int unset_parts = 0, parts = 0;
    CLSCOPE_FOR_EACH_PART(at, lanes, bytes) {
        bool is_set = false;
        for (int i = offset + at; i < offset + at + CLSCOPE_PART_BYTES(lanes, bytes) && !is_set; i++) is_set = bits[i / 32] >> i % 32 & 1;
        unset_parts += !is_set, parts++;
    }
    if (unset_parts == 0) return;
    bool is_partly_set = is_whole && unset_parts < parts;
    clscope_report_here(c, is_partly_set ? CLSCOPE_PARTLY_UNSET : CLSCOPE_UNSET, site, -1, unset_parts, parts);
    // Later reads have the same cause.
    if (!is_partly_set) clscope_set_bits(bits, offset, lanes, bytes);
}
