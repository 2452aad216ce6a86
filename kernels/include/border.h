// Reading outside a frame. BORDER selects the border mode.
#include "pixel.h"

#define BORDER_CLAMP 0   // aaa|abc
#define BORDER_REFLECT 1 // cba|abc
#define BORDER_ZERO 2    // 000|abc

#ifndef BORDER
#define BORDER BORDER_CLAMP
#endif

// Maps any coordinate `at` into 0..count by the border mode. With BORDER_ZERO, check `is_blank` too.
INLINE int fold(int at, int count) {
#if BORDER == BORDER_REFLECT
    if (at < 0) at = -1 - at;
    if (at < count) return at;
    at %= 2 * count;
    return at < count ? at : 2 * count - 1 - at;
#else
    return clamp(at, 0, count - 1);
#endif
}

INLINE bool is_blank(int at, int count) {
    return BORDER == BORDER_ZERO && (uint)at >= (uint)count;
}

INLINE pixel fetch(global const pixel *frame, int x, int y, int2 size) {
    if (is_blank(x, size.x) || is_blank(y, size.y)) return (pixel)0;
    return frame[fold(y, size.y) * size.x + fold(x, size.x)];
}

// A pixel for plain copies. Compilers split a uchar4 into bytes and repack it, but move a uint whole.
#if LANES == 4 && SAMPLE_BYTES == 1
typedef uint packed;
#define unpacked(p) as_uchar4(p)
#else
typedef pixel packed;
#define unpacked(p) (p)
#endif

INLINE packed fetch_packed(global const packed *frame, int x, int y, int2 size) {
    if (is_blank(x, size.x) || is_blank(y, size.y)) return (packed)0;
    return frame[(uint)(fold(y, size.y) * size.x + fold(x, size.x))];
}
