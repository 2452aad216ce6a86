//! Finds the fastest of the variants that `auto` may take, without running a slow one on a large frame.

use crate::compute::Measurement;
use crate::error::Result;
use crate::filters::{AutoChoice, Settings};
use crate::media::{Image, Layout, Size};
use crate::stage::StageInputs;

/// For each round, the divisor of the frame's height. A round runs on that share of the first rows.
const ROUNDS: [usize; 5] = [64, 16, 4, 1, 1];
/// A candidate must take less than this share of the usual variant's time, in both rounds on the whole frame.
const WINNING_SHARE: f64 = 0.85;
/// How many times slower a candidate may be on a few rows, where a variant that parallelises less is at a disadvantage.
const SLOWEST_ON_A_PART: f64 = 6.0;
/// The time limit of a candidate's run, unless the usual variant takes longer. Some systems reset a GPU that is held
/// for long.
const MOST_SECONDS: f64 = 0.25;

fn first_rows(inputs: &StageInputs<Image>, divisor: usize) -> StageInputs<Image> {
    let Layout { size, .. } = inputs.frame.layout;
    let layout = Layout { size: Size::new(size.width, size.height.div_ceil(divisor)), ..inputs.frame.layout };
    StageInputs::new(Image { layout, bytes: inputs.frame.bytes[..layout.bytes()].to_vec() }, inputs.uniforms)
}

/// `time` runs and times settings. It fails only if the usual variant does.
pub fn fastest_variant(
    mut time: impl FnMut(&Settings, &StageInputs<Image>) -> Result<Measurement>,
    settings: &Settings,
    choice: &AutoChoice,
    inputs: &StageInputs<Image>,
) -> Result<String> {
    let mut candidates: Vec<_> =
        choice.candidates(settings, inputs.frame.layout).into_iter().map(|name| (name, 0.0)).collect();
    for divisor in ROUNDS {
        if candidates.is_empty() {
            break;
        }
        let part = first_rows(inputs, divisor);
        let mut seconds = |name: &str| time(&settings.with_variant(name)?, &part).map(|time| time.median);
        let usual = seconds(&choice.usual)?;
        let most = match divisor {
            1 => WINNING_SHARE * usual,
            _ => (SLOWEST_ON_A_PART * usual).min(usual.max(MOST_SECONDS / 4.0)),
        };
        candidates.retain_mut(|(name, taken)| {
            *taken = seconds(name).unwrap_or(f64::INFINITY);
            *taken < most
        });
    }
    let fastest = candidates.into_iter().min_by(|one, other| one.1.total_cmp(&other.1));
    Ok(fastest.map_or(choice.usual.clone(), |(name, _)| name.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::compute::{Queue, choose_device};
    use crate::media::{Channels, Sample};

    /// No other test has frames of this size and format, so none sees what these remember.
    const LAYOUT: Layout = Layout::new(Size::new(1100, 256), Channels::Gray, Sample::U16);

    fn choice_of(filter: &str) -> (Queue, Settings, AutoChoice) {
        let queue = Queue::on(choose_device(None).unwrap()).unwrap();
        let settings = catalogue::parse(filter).unwrap();
        let choice = settings.compile(&queue, LAYOUT).unwrap().choice.unwrap();
        (queue, settings, choice)
    }

    #[test]
    fn a_variant_with_another_picture_is_no_candidate() {
        let candidates = |filter| {
            let (_, settings, choice) = choice_of(filter);
            choice.candidates(&settings, LAYOUT)
        };
        assert!(candidates("gaussian:sigma=3").is_empty());
        let recursive = candidates("gaussian:sigma=20");
        assert!(recursive.contains(&"blocks") && !recursive.contains(&"direct"), "{recursive:?}");
        let detectors = candidates("cascade");
        assert!(detectors.len() > 1 && !detectors.contains(&"classic"), "{detectors:?}");
    }

    #[test]
    fn only_a_clear_winner_is_taken_and_a_slow_candidate_never_gets_the_whole_frame() {
        let (queue, settings, choice) = choice_of("separable:size=5");
        let inputs = StageInputs::still(Image::noise(LAYOUT, 1));
        let with_local_at = |share: f64| {
            let time = |settings: &Settings, part: &StageInputs<Image>| {
                let rows = part.frame.layout.size.height;
                let is = |name: &str| settings.to_argument().contains(name);
                assert!(!is("naive") || rows == 4);
                let factor = if is("naive") {
                    50.0
                } else if is("local") {
                    share
                } else {
                    1.0
                };
                Ok(Measurement { median: 1e-5 * rows as f64 * factor, spread: 0.0 })
            };
            let fastest = fastest_variant(time, &settings, &choice, &inputs).unwrap();
            choice.remember(&fastest);
            settings.compile(&queue, LAYOUT).unwrap().variant
        };
        assert_eq!(with_local_at(0.5), "local");
        assert_eq!(with_local_at(0.9), choice.usual);
    }
}
