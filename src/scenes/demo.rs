//! A slow pan and zoom over NASA's portrait of Eileen Collins.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::{LENGTH, layout};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::filters::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter};
use crate::lang::Defines;
use crate::media::{Image, Size, picture};
use crate::params::params;
use crate::stage::StageInputs;

/// Where the face is, as a fraction of the picture. Every crop holds it.
const FACE: [f64; 2] = [0.44, 0.2];

pub fn astronaut() -> &'static Image {
    static PICTURE: LazyLock<Image> = LazyLock::new(|| {
        picture::decode(include_bytes!("../../assets/astronaut.png")).expect("the tests decode the bundled picture")
    });
    &PICTURE
}

params! {
    struct DemoParams {}
}

pub fn filter() -> Filter {
    let summary = "A slow pan and zoom over a portrait.";
    Filter::new("demo", summary, &[], Demo)
}

/// The picture's position under the first pixel of a frame, and the distance between pixels there.
fn view(size: Size, index: u64) -> [f32; 4] {
    let side = astronaut().layout.size.width as f64;
    let phase = TAU * (index % LENGTH) as f64 / LENGTH as f64;
    let spacing = side / size.width.max(size.height) as f64 * (0.88 + 0.12 * phase.cos());
    let start = |pixels: usize, fraction: f64| (side - pixels as f64 * spacing) * fraction + (spacing - 1.0) / 2.0;
    [
        start(size.width, FACE[0] + 0.4 * (2.0 * phase).sin()),
        start(size.height, FACE[1] * (0.3 + 0.3 * phase.sin())),
        spacing,
        0.0,
    ]
    .map(|value| value as f32)
}

struct Demo;

impl Algorithm for Demo {
    type Params = DemoParams;

    fn build(&self, build: &BuildContext, _: &DemoParams) -> BuildResult<CompiledFilter> {
        let kernel = build.program("demo.cl", &Defines::default())?.kernel("demo")?;
        let picture = build.queue.upload_image(astronaut())?;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let output = context.queue.frame(layout(input.layout.size))?;
            let view = view(input.layout.size, context.inputs.uniforms.index);
            context.queue.run(
                &kernel,
                output.extent(),
                &[&picture, &picture.size(), &view, &output, &output.size()],
            )?;
            Ok(output)
        }))
    }

    fn reference(&self, _: &DemoParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let [left, top, spacing, _] = view(inputs.frame.layout.size, inputs.uniforms.index).map(f64::from);
        let cubic = |distance: f64| match distance.abs() {
            near @ ..1.0 => (1.5 * near - 2.5) * near * near + 1.0,
            far => ((2.5 - 0.5 * far) * far - 4.0) * far + 2.0,
        };
        let taps = |position: f64| {
            (-1..3).map(move |step| position.floor() as i64 + step).map(move |at| (at, cubic(position - at as f64)))
        };
        Ok(Expected::rounded(layout(inputs.frame.layout.size), |x, y, lane| {
            let row = |row| {
                taps(left + x as f64 * spacing)
                    .map(|(column, weight)| weight * Border::Clamp.fetch(astronaut(), column, row, lane))
                    .sum::<f64>()
            };
            taps(top + y as f64 * spacing).map(|(at, weight)| weight * row(at)).sum()
        }))
    }
}
