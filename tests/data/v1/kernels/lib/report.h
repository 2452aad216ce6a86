// Writes its arguments to the first pixels of `global float *dst`, and zeros to the rest.
#define REPORT(...)                                                       \
    float reported[] = {__VA_ARGS__};                                     \
    int place = get_global_id(1) * width + get_global_id(0);              \
    dst[place] = place < sizeof reported / sizeof *reported ? reported[place] : 0
