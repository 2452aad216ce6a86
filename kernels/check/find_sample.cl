// Sets `found` if the last byte of any used sample has the `wanted` bits under `mask`. One work-item takes one element.
kernel void find_sample(global const uchar *bytes, ulong elements, int element_bytes, int sample_bytes, int used_lanes,
                        uint mask, uint wanted, global int *found) {
    if (get_global_id(0) >= elements) return;
    global const uchar *element = bytes + get_global_id(0) * element_bytes;
    bool is_found = false;
    for (int lane = 1; lane <= used_lanes; lane++) is_found |= (element[lane * sample_bytes - 1] & mask) == wanted;
    if (is_found) *found = 1;
}
