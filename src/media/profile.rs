//! ICC profiles: what a picture's stored values mean.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, RenderingIntent, TransformOptions};

use super::Channels;

/// A profile that is this near to sRGB, in linear light and relative to it, changes no level of eight bits.
const SAME_AS_SRGB: f32 = 0.004;

/// The profile of a grey or an RGB picture, as the bytes of an ICC file.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile(Arc<[u8]>);

/// Linear sRGB at evenly spaced stored values, of which red changes fastest. Colours outside sRGB are not clipped, so
/// the table is smooth enough to be interpolated.
pub struct ProfileTable(pub Vec<[f32; 4]>);

fn from_srgb(signal: f32) -> f32 {
    if signal <= 0.04045 { signal / 12.92 } else { ((signal + 0.055) / 1.055).powf(2.4) }
}

fn to_srgb(light: f64) -> f64 {
    if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(2.4f64.recip()) - 0.055 }
}

/// A grey picture is shown as three equal channels, each with the grey's curve.
fn as_rgb(profile: ColorProfile) -> ColorProfile {
    if profile.color_space != DataColorSpace::Gray {
        return profile;
    }
    let mut rgb = ColorProfile::new_srgb();
    rgb.red_trc.clone_from(&profile.gray_trc);
    rgb.green_trc.clone_from(&profile.gray_trc);
    rgb.blue_trc = profile.gray_trc;
    rgb.cicp = None;
    rgb.description = profile.description;
    rgb
}

/// The library neither aligns its tags nor writes the standard's D50 to the last bit, and libpng warns of both.
fn conforming(icc: &[u8]) -> Vec<u8> {
    const ILLUMINANT: usize = 68;
    const TAG_TABLE: usize = 132;
    let word = |at: usize| u32::from_be_bytes(icc.as_chunks().0[at / 4]) as usize;
    let set = |file: &mut [u8], at: usize, word: usize| file[at..at + 4].copy_from_slice(&(word as u32).to_be_bytes());
    let mut file = icc[..TAG_TABLE + 12 * word(TAG_TABLE - 4)].to_vec();
    for entry in (TAG_TABLE..file.len()).step_by(12) {
        let start = file.len();
        set(&mut file, entry + 4, start);
        file.extend(&icc[word(entry + 4)..][..word(entry + 8)]);
        file.resize(file.len().next_multiple_of(4), 0);
    }
    for (at, word) in [(0, file.len()), (ILLUMINANT, 0xf6d6), (ILLUMINANT + 4, 0x1_0000), (ILLUMINANT + 8, 0xd32d)] {
        set(&mut file, at, word);
    }
    file
}

impl Profile {
    /// Reads an ICC file. `None` for an [`InkProfile`], which is applied as the file is read.
    pub fn parse(icc: &[u8]) -> Result<Option<Self>, String> {
        let parsed = ColorProfile::new_from_slice(icc).map_err(|cause| format!("it cannot be read ({cause})"))?;
        match parsed.color_space {
            DataColorSpace::Rgb | DataColorSpace::Gray => Ok(Some(Self(icc.into()))),
            DataColorSpace::Cmyk => Ok(None),
            other => Err(format!("it is for {}", format!("{other:?}").to_uppercase())),
        }
    }

    pub fn of(profile: &ColorProfile) -> Option<Self> {
        profile.encode().ok().map(|icc| Self(conforming(&icc).into()))
    }

    pub fn icc(&self) -> &[u8] {
        &self.0
    }

    /// The profile that gives a frame of these channels the same look. A file takes a grey one only for grey.
    pub fn for_channels(&self, channels: Channels) -> Option<Self> {
        let parsed = ColorProfile::new_from_slice(&self.0).ok()?;
        match (parsed.color_space == DataColorSpace::Gray, channels == Channels::Gray) {
            (true, false) => Self::of(&as_rgb(parsed)),
            (false, true) => {
                let mut gray = ColorProfile::new_gray_with_gamma(1.0);
                gray.gray_trc = Some(parsed.green_trc?);
                gray.description = parsed.description;
                Self::of(&gray)
            }
            _ => Some(self.clone()),
        }
    }

    /// The table that converts to sRGB. `None` if the stored values are sRGB already.
    pub fn table(&self) -> Result<Option<ProfileTable>, moxcms::CmsError> {
        const SIDE: usize = ProfileTable::SIDE;
        let stored: Vec<[f32; 3]> = (0..SIDE.pow(3))
            .map(|index| [1, SIDE, SIDE * SIDE].map(|stride| (index / stride % SIDE) as f32 / (SIDE - 1) as f32))
            .collect();
        // The library clips to the gamut that it converts to, and this one holds every colour.
        let wide = ColorProfile::new_aces_aces_2065_1_linear();
        let options = TransformOptions {
            rendering_intent: RenderingIntent::RelativeColorimetric,
            prefer_fixed_point: false,
            ..TransformOptions::default()
        };
        let transform = as_rgb(ColorProfile::new_from_slice(&self.0)?).create_transform_f32(
            Layout::Rgb,
            &wide,
            Layout::Rgb,
            options,
        )?;
        let mut light = vec![[0.0f32; 3]; stored.len()];
        transform.transform(stored.as_flattened(), light.as_flattened_mut())?;
        let rows = wide.transform_matrix(&ColorProfile::new_srgb()).v;
        let in_srgb = |light: [f32; 3]| {
            let [red, green, blue] =
                rows.map(|row| (0..3).map(|lane| row[lane] * f64::from(light[lane])).sum::<f64>() as f32);
            [red, green, blue, 0.0]
        };
        let table: Vec<[f32; 4]> = light.into_iter().map(in_srgb).collect();
        let is_srgb = table.iter().zip(&stored).all(|(found, stored)| {
            let expected = stored.map(from_srgb);
            let brightest = expected.into_iter().fold(0.05, f32::max);
            (0..3).all(|lane| (found[lane] - expected[lane]).abs() <= SAME_AS_SRGB * brightest)
        });
        Ok((!is_srgb).then_some(ProfileTable(table)))
    }
}

/// The profile of a CMYK picture. Frames have no such channels, so the picture is converted at once.
pub struct InkProfile(ColorProfile);

impl InkProfile {
    pub fn parse(icc: &[u8]) -> Option<Self> {
        ColorProfile::new_from_slice(icc).ok().filter(|parsed| parsed.color_space == DataColorSpace::Cmyk).map(Self)
    }

    /// All values are from 0 to 1.
    pub fn to_srgb(&self, inks: impl Iterator<Item = [f32; 4]>) -> Result<Vec<[f32; 3]>, moxcms::CmsError> {
        let srgb = ColorProfile::new_srgb();
        let transform = self.0.create_transform_f32(Layout::Rgba, &srgb, Layout::Rgb, TransformOptions::default())?;
        let inks: Vec<[f32; 4]> = inks.chain([[1.0; 4]]).collect();
        let mut colours = vec![[0.0; 3]; inks.len()];
        transform.transform(inks.as_flattened(), colours.as_flattened_mut())?;
        // Black point compensation, as in other viewers: the darkest print becomes the screen's black.
        let black = colours.pop().map_or(0.0, |darkest| from_srgb(darkest[1]).min(0.5));
        for signal in colours.as_flattened_mut() {
            *signal = to_srgb(((from_srgb(*signal) - black) / (1.0 - black)).max(0.0).into()) as f32;
        }
        Ok(colours)
    }
}

impl ProfileTable {
    pub const SIDE: usize = 65;

    /// The reference of `appearance.cl`: stored values from 0 to 1, as sRGB.
    pub fn look_up(&self, stored: [f64; 3]) -> [f64; 3] {
        let position = stored.map(|value| value * (Self::SIDE - 1) as f64);
        let low = position.map(|position| (position as usize).min(Self::SIDE - 2));
        let mut light = [0.0; 3];
        for corner in 0..8 {
            let node = [0, 1, 2].map(|axis| low[axis] + (corner >> axis & 1));
            let weight: f64 = (0..3).map(|axis| 1.0 - (position[axis] - node[axis] as f64).abs()).product();
            let entry = self.0[(node[2] * Self::SIDE + node[1]) * Self::SIDE + node[0]];
            light = [0, 1, 2].map(|lane| light[lane] + weight * f64::from(entry[lane]));
        }
        light.map(|light| to_srgb(light.clamp(0.0, 1.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected levels are Little CMS's.
    #[test]
    fn colours_are_converted_and_srgb_is_left_alone() {
        let table = |profile| Profile::of(&profile).unwrap().table().unwrap();
        assert!(table(ColorProfile::new_srgb()).is_none());
        for (profile, stored, expected) in [
            (ColorProfile::new_display_p3(), [200.0, 80.0, 60.0], [216.0, 69.0, 50.0]),
            (ColorProfile::new_adobe_rgb(), [200.0, 80.0, 60.0], [230.0, 79.0, 56.0]),
            (ColorProfile::new_adobe_rgb(), [0.0, 255.0, 0.0], [0.0, 255.0, 0.0]),
            (ColorProfile::new_gray_with_gamma(1.0), [55.0; 3], [128.0; 3]),
        ] {
            let found = table(profile).unwrap().look_up(stored.map(|level| level / 255.0)).map(|share| share * 255.0);
            assert!((0..3).all(|lane| (found[lane] - expected[lane]).abs() < 1.0), "{found:?} for {expected:?}");
        }
    }
}
