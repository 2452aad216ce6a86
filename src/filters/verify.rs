//! A filter's result on the device against its reference's.

use std::collections::BTreeMap;

use super::{Expected, Settings, Visibility};
use crate::compute::Queue;
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::{FrameUniforms, InputLayouts, Object, ObjectJson, PREVIOUS, StageInputs};

fn objects_differ(found: &[Object], expected: &[Object]) -> Option<String> {
    // There can be a million objects.
    let first_extra = |of: &[Object], other: &[Object]| {
        let mut surplus = BTreeMap::<&Object, i64>::new();
        for object in of.iter() {
            *surplus.entry(object).or_default() += 1;
        }
        for object in other.iter() {
            *surplus.entry(object).or_default() -= 1;
        }
        serde_json::to_string(&ObjectJson::from(*surplus.into_iter().find(|(_, count)| *count > 0)?.0)).ok()
    };
    let extra = first_extra(found, expected).map(|object| format!("only the device finds {object}"));
    let missing = first_extra(expected, found).map(|object| format!("only the reference finds {object}"));
    let examples: Vec<String> = extra.into_iter().chain(missing).collect();
    let counts = format!("objects: {} on the device and {} in the reference", found.len(), expected.len());
    (!examples.is_empty()).then(|| format!("{counts}; {}", examples.join(", and ")))
}

/// Returns the error at the worst pixel, or says how the results differ.
pub fn agree(expected: &Expected, result: &Image, objects: &[Object]) -> Result<f64> {
    if result.layout != expected.layout {
        return Err(Error::system(format!(
            "the result is {}, and the reference's is {}",
            result.layout, expected.layout
        )));
    }
    if let Some(difference) = objects_differ(objects, &expected.objects) {
        return Err(Error::System(difference));
    }
    let worst = expected.worst(result);
    if worst.error > expected.tolerance {
        let [x, y] = worst.at;
        let lane = worst.lane;
        let found = result.get(x, y, lane);
        let error = worst.error;
        let allowed = expected.tolerance;
        return Err(Error::system(format!(
            "channel {lane} at {x}, {y} is {found}: off by {error:.3e}, where {allowed:.1e} is allowed"
        )));
    }
    Ok(worst.error)
}

/// Runs a filter on `input`, and compares. One that keeps a state gets a second frame too.
pub fn against_reference(queue: &Queue, settings: &Settings, input: &Image) -> Result<f64> {
    // Further inputs differ from the frame in size and format.
    let channels = if input.layout.channels == Channels::Rgba { Channels::Gray } else { Channels::Rgba };
    let other = Image::noise(Layout::new(Size::new(19, 11), channels, Sample::U8), 5);
    let others: BTreeMap<String, Image> =
        settings.other_inputs().into_iter().map(|(key, _)| (key, other.clone())).collect();
    let layouts = InputLayouts {
        frame: input.layout,
        others: others.iter().map(|(key, image)| (key.clone(), image.layout)).collect(),
    };
    let mut compiled = settings.detached().compile(queue, layouts)?;
    let mut check = |input: &Image, kept: BTreeMap<String, Image>, index: u64| -> Result<_> {
        let uniforms = FrameUniforms { index, time: index as f64 / 30.0, mouse: [20.0, 11.0] };
        let inputs = StageInputs { kept, others: others.clone(), ..StageInputs::new(input.clone(), uniforms) };
        let output = compiled.run(queue, &inputs.upload(queue)?, Visibility::Output)?;
        let worst = agree(&settings.reference(&inputs)?, &queue.download(&output.frame)?, &output.findings.objects)?;
        // The references know no other state than this picture.
        Ok((worst, output.kept.get(PREVIOUS).map(|state| queue.download(state)).transpose()?))
    };
    let worst = match check(input, BTreeMap::new(), 7)? {
        (worst, Some(state)) => {
            worst.max(check(&Image::noise(input.layout, 99), [(PREVIOUS.to_owned(), state)].into(), 8)?.0)
        }
        (worst, None) => worst,
    };
    queue.trim_pool();
    Ok(worst)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Rect;
    use crate::stage::Score;

    #[test]
    fn objects_are_compared_in_any_order_and_as_often_as_they_occur() {
        let objects = |xs: &[i32]| -> Vec<Object> {
            xs.iter().map(|&x| Object::new(Rect { x, y: 0, w: 9, h: 9 }, Score::Count(1))).collect()
        };
        assert_eq!(objects_differ(&objects(&[3, 1, 3]), &objects(&[1, 3, 3])), None);
        let said = objects_differ(&objects(&[3, 1, 3]), &objects(&[7, 1, 3])).unwrap();
        assert!(said.contains(r#"device finds {"x":3,"#) && said.contains(r#"reference finds {"x":7,"#), "{said}");
    }
}
