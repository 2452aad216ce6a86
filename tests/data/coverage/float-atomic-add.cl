// The usual float atomic add: a first guess by a volatile read, which the compare-and-swap then validates.
/* @launch
version = 1
[resources]
total = { type = "uint", count = 1 }
[[pass]]
group = [16, 1]
args = { total = "total" }
*/
kernel void k(global const uchar *src, global uchar *dst, int width, int height, volatile global uint *total)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    uint seen = *total, guess;
    do {
        guess = seen;
        seen = atomic_cmpxchg(total, guess, as_uint(as_float(guess) + src[i]));
    } while (seen != guess);
    dst[i] = src[i];
}
