// Converts HDR and wide-gamut colour to BT.709. `colour_space.rs` is its reference, and explains the constants.
// The host defines TRANSFER.
#include "common.h"

#define SDR 0
#define HLG 1
#define PQ 2

#define DISPLAY_GAMMA 2.4f
#define REFERENCE_WHITE 203.0f
#define KNEE 0.6f
#define PEAK (1000.0f / REFERENCE_WHITE)

INLINE float3 to_light(float3 signal) {
    signal = clamp(signal, 0.0f, 1.0f);
#if TRANSFER == HLG
    float3 logarithmic = (exp((signal - 0.55991073f) / 0.17883277f) + 0.28466892f) / 12;
    return PEAK * pow(select(logarithmic, signal * signal / 3, signal <= 0.5f), (float3)1.2f);
#elif TRANSFER == PQ
    float3 power = pow(signal, (float3)(1 / 78.84375f));
    float3 ratio = fmax(power - 0.8359375f, 0.0f) / (18.8515625f - 18.6875f * power);
    return pow(ratio, (float3)(1 / 0.1593017578125f)) * (10000 / REFERENCE_WHITE);
#else
    return pow(signal, (float3)DISPLAY_GAMMA);
#endif
}

INLINE float compress(float light) {
    float excess = (fmin(light, PEAK) - KNEE) / (1 - KNEE), most = (PEAK - KNEE) / (1 - KNEE);
    return KNEE + (1 - KNEE) * excess * (1 + excess / (most * most)) / (1 + excess);
}

// gamut: three rows of four, of which the last is unused.
INLINE float3 to_bt709(float3 signal, float16 gamut) {
    float3 light = to_light(signal);
    light = fmax(gamut.s048 * light.x + gamut.s159 * light.y + gamut.s26a * light.z, 0.0f);
    float brightest = fmax(fmax(light.x, light.y), light.z);
    if (TRANSFER != SDR && brightest > KNEE) light *= compress(brightest) / brightest;
    return pow(fmin(light, 1.0f), (float3)(1 / DISPLAY_GAMMA));
}
