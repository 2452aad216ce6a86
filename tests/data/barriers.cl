// Sound code with barriers in every kind of statement, which instrumenting turns into masks.
#define SYNC() do { barrier(CLK_LOCAL_MEM_FENCE); } while (0)

int group_sum(local int *sums, int value) {
    int own = get_local_id(0);
    if (get_local_size(0) == 1) return value;
    sums[own] = value;
    for (int step = 4; step > 0; step /= 2) {
        SYNC();
        if (own >= step) continue;
        sums[own] += sums[own + step];
    }
    SYNC();
    int sum = sums[0];
    SYNC();
    return sum;
}

__attribute__((reqd_work_group_size(8, 1, 1)))
kernel void k(global const uchar *src, global uchar *dst, int width, int height) {
    local int sums[8];
    local uchar copied[4];
    int x = get_global_id(0), y = get_global_id(1), own = get_local_id(0);
    if (y == height - 1) {
        if (x < width) dst[y * width + x] = 1;
        return;
    }
    event_t copy = async_work_group_copy(copied, src + y * width, 4, 0);
    wait_group_events(1, &copy);
    int level = src[y * width + min(x, width - 1)], pair[2] = {level / 2, copied[own & 3]};
    int mean = 1 + group_sum(sums, pair[0] + pair[1]) / 16;
    switch (y % 3) {
    case 0:
        mean += group_sum(sums, own);
        break;
    case 1:
        if (group_sum(sums, level) > 1000) goto done;
    default:
        while (true) {
            sums[own] = mean + own;
            SYNC();
            mean = sums[7 - own];
            SYNC();
            if (group_sum(sums, mean) > 800) break;
            mean += 20;
        }
    }
    for (int round = 0; round < 2; round++) {
        for (int step = 1; step < 4; step *= 2) {
            sums[own] = mean;
            SYNC();
            mean = max(mean, sums[own ^ step]) - own;
            SYNC();
        }
        for (int step = 0; step < y % 2; step++) mean += group_sum(sums, own);
    }
done:
    if (x < width) dst[y * width + x] = mean & 255;
}
