//! Primaries and transfer functions, and the conversion of HDR and wide-gamut colour to BT.709.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primaries {
    Bt709,
    DisplayP3,
    Bt2020,
}

/// A transfer function. `tone_map.h` has the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Sdr = 0,
    Hlg = 1,
    Pq = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourSpace {
    pub primaries: Primaries,
    pub transfer: Transfer,
}

/// The display's gamma, from BT.1886.
const DISPLAY_GAMMA: f64 = 2.4;
/// Light is counted in HDR reference whites (BT.2408), of this many cd/m².
const REFERENCE_WHITE: f64 = 203.0;
/// Light below the knee is kept, and the rest is compressed so that the peak becomes white.
const KNEE: f64 = 0.6;
const PEAK: f64 = 1000.0 / REFERENCE_WHITE;

impl Transfer {
    fn to_light(self, signal: f64) -> f64 {
        let signal = signal.clamp(0.0, 1.0);
        match self {
            Self::Sdr => signal.powf(DISPLAY_GAMMA),
            Self::Hlg => {
                let logarithmic = || (((signal - 0.559_910_73) / 0.178_832_77).exp() + 0.284_668_92) / 12.0;
                // The system gamma is applied to each channel, as FFmpeg's zscale does.
                PEAK * if signal <= 0.5 { signal * signal / 3.0 } else { logarithmic() }.powf(1.2)
            }
            Self::Pq => {
                let power = signal.powf(1.0 / 78.843_75);
                let ratio = (power - 0.835_937_5).max(0.0) / (18.851_562_5 - 18.687_5 * power);
                ratio.powf(1.0 / 0.159_301_757_812_5) * 10_000.0 / REFERENCE_WHITE
            }
        }
    }
}

/// Reinhard's extended curve, above the knee.
fn compress(light: f64) -> f64 {
    let [excess, most] = [light.min(PEAK), PEAK].map(|light| (light - KNEE) / (1.0 - KNEE));
    KNEE + (1.0 - KNEE) * excess * (1.0 + excess / (most * most)) / (1.0 + excess)
}

impl ColourSpace {
    pub const BT709: Self = Self { primaries: Primaries::Bt709, transfer: Transfer::Sdr };

    /// The colour space with FFmpeg's names. The primaries of standard definition are close enough to BT.709's to be
    /// left alone.
    pub fn named(primaries: &str, transfer: &str) -> Self {
        let transfer = match transfer {
            "arib-std-b67" => Transfer::Hlg,
            "smpte2084" => Transfer::Pq,
            _ => Transfer::Sdr,
        };
        let primaries = match primaries {
            "bt2020" => Primaries::Bt2020,
            "smpte432" => Primaries::DisplayP3,
            "" | "unknown" if transfer != Transfer::Sdr => Primaries::Bt2020,
            _ => Primaries::Bt709,
        };
        Self { primaries, transfer }
    }

    /// FFmpeg's names of the primaries and the transfer function.
    pub fn names(self) -> [&'static str; 2] {
        [
            ["bt709", "smpte432", "bt2020"][self.primaries as usize],
            ["bt709", "arib-std-b67", "smpte2084"][self.transfer as usize],
        ]
    }

    /// Rows that turn linear red, green and blue into BT.709's.
    pub fn gamut_rows(self) -> [[f64; 3]; 3] {
        match self.primaries {
            Primaries::Bt709 => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Primaries::DisplayP3 => {
                [[1.224_940, -0.224_940, 0.0], [-0.042_057, 1.042_057, 0.0], [-0.019_638, -0.078_636, 1.098_274]]
            }
            Primaries::Bt2020 => [
                [1.660_491, -0.587_641, -0.072_850],
                [-0.124_550, 1.132_899, -0.008_349],
                [-0.018_151, -0.100_579, 1.118_730],
            ],
        }
    }

    /// The reference of `tone_map.h`. All channels are scaled alike, which keeps hue and saturation.
    pub fn to_bt709(self, signal: [f64; 3]) -> [f64; 3] {
        let light = signal.map(|signal| self.transfer.to_light(signal));
        let light = self.gamut_rows().map(|row| (0..3).map(|lane| row[lane] * light[lane]).sum::<f64>().max(0.0));
        let brightest = light.into_iter().fold(0.0, f64::max);
        let gain =
            if self.transfer != Transfer::Sdr && brightest > KNEE { compress(brightest) / brightest } else { 1.0 };
        light.map(|light| (light * gain).min(1.0).powf(DISPLAY_GAMMA.recip()))
    }
}

impl fmt::Display for ColourSpace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let transfer = ["", "HLG, ", "PQ, "][self.transfer as usize];
        write!(f, "{transfer}{}", ["BT.709", "Display P3", "BT.2020"][self.primaries as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The signal levels are those of BT.2408, table 1.
    #[test]
    fn reference_white_and_the_grey_card_have_their_light() {
        for (transfer, grey, white) in [(Transfer::Hlg, 0.38, 0.75), (Transfer::Pq, 0.38, 0.58)] {
            assert!((transfer.to_light(grey) * REFERENCE_WHITE - 26.0).abs() < 0.6, "{transfer:?}");
            assert!((transfer.to_light(white) * REFERENCE_WHITE - 203.0).abs() < 2.0, "{transfer:?}");
            let peak = ColourSpace { primaries: Primaries::Bt2020, transfer }.to_bt709([1.0; 3]);
            assert!(peak.iter().all(|level| (level - 1.0).abs() < 1e-5), "{peak:?}");
        }
    }
}
