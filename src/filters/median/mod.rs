//! The exact median of each channel over a square window.

mod network;

use super::strips::{self, Strips};
use super::{Algorithm, Border, BuildContext, CompiledFilter, Expected, Filter};
use crate::compute::BuildResult;
use crate::error::{Error, Result};
use crate::filters::Properties;
use crate::media::Size;
use crate::media::{Image, Sample};
use crate::params::{declare, params};
use crate::stage::StageInputs;

const VARIANTS: [(&str, &str); 7] = [
    (strips::VARIANT, "For CPUs: Batcher's network on vectors of up to 64 neighbouring samples. Sizes up to 9."),
    ("network-22", "Knuth's 25-step sort of nine values, less three steps that the median does not need. Size 3 only."),
    ("network-19", "Sorts eight values just far enough to know the middle two, then inserts the ninth. Size 3 only."),
    ("batcher", "Batcher's sorting network, cut down to the steps that lead to the middle. Sizes up to 9."),
    (
        "sorted-rows",
        "Sorts each row once for all the windows that hold it, and then each window's columns. Sizes up to 9.",
    ),
    ("radix", "Settles the median one bit at a time, by counting the window's values below a guess."),
    ("histogram", "Slides a histogram down each column: one row in, one row out. Frames deeper than 8 bits use radix."),
];
/// Above this size a window no longer fits in registers.
const LARGEST_NETWORK: usize = 9;
const SORTED_ROWS: usize = 8;
const HISTOGRAM_ROWS: usize = 64;

params! {
    struct MedianParams {
        size: usize = declare::odd([3, 31], 3, "The side of the window, in pixels.");
        border: Border = Border::declaration();
    }
}

pub fn filter() -> Filter {
    let summary = "Removes specks and keeps edges: each value becomes its window's median.";
    Filter::new("median", summary, &VARIANTS, Median)
}

struct Median;

impl Algorithm for Median {
    type Params = MedianParams;

    const PROPERTIES: Properties = Properties::tested_with(&[
        "size=3",
        "size=3,border=zero",
        "size=5,border=reflect",
        "size=7",
        "size=17,border=zero",
    ]);

    fn build(&self, build: &BuildContext, params: &MedianParams) -> BuildResult<CompiledFilter> {
        let size = params.size;
        let device = build.device();
        let layout = build.input;
        let is_8_bit = layout.sample == Sample::U8;
        let pairs = device.ptx_generation() >= 9 && layout.has_four_bytes();
        let variant = match params.variant.or(match size {
            ..=LARGEST_NETWORK if build.device().has_vector_units() => strips::VARIANT,
            3 => "sorted-rows",
            ..=LARGEST_NETWORK if device.is_nvidia() && (size < 9 || !is_8_bit) => "sorted-rows",
            5 => "batcher",
            7 if pairs || device.is_cpu() => "batcher",
            7..=LARGEST_NETWORK if !is_8_bit && !device.has_few_registers() => "batcher",
            _ => "histogram",
        }) {
            "histogram" if !is_8_bit => "radix",
            other => other,
        };
        let defines = build.bordered(params.border).with("SIZE", size).flag("PAIRED_MIN", pairs);
        let Size { width, height } = layout.size;
        let (name, defines, items) = match variant {
            "sorted-rows" if size > 3 => {
                let (select, middle) = network::of_sorted_rows(size);
                // Each further pixel of a turn takes a row of registers, and saves moving the rows up.
                let [stride, rows] = match size {
                    5 if device.is_nvidia() => [5, 25],
                    7 if device.is_nvidia() => [3, 30],
                    _ => [1, 48],
                };
                let defines = defines
                    .with("SORT", network::as_macros(&network::merge_exchange(size)))
                    .with("SELECT", network::as_macros(select))
                    .with("MIDDLE", middle)
                    .with("STRIDE", stride)
                    .with("ITEMS", device.group_items(32))
                    .with("ROWS", rows);
                ("median_sorted", defines, [width * if pairs { 2 } else { layout.lanes() }, height.div_ceil(rows)])
            }
            "sorted-rows" if build.prefers_quads(layout, layout) => {
                let defines = defines.with("GROUP_WIDTH", 32).with("GROUP_HEIGHT", device.group_rows(32, 128));
                ("median_quads", defines.with("ROWS", SORTED_ROWS), [width.div_ceil(4), height.div_ceil(SORTED_ROWS)])
            }
            "sorted-rows" => {
                let rows = if device.has_few_registers() && !is_8_bit { 2 } else { SORTED_ROWS };
                ("median_rows", defines.with("ROWS", rows), [width, height.div_ceil(rows)])
            }
            "radix" => {
                let defines = defines.with("GROUP_WIDTH", 32).with("GROUP_HEIGHT", device.group_rows(32, 256));
                ("median_radix", defines, [width.next_multiple_of(32) * layout.lanes(), height])
            }
            "histogram" => {
                // Interleaved histograms would only scatter a CPU's cache lines.
                let defines = defines.with("ITEMS", if device.is_cpu() { 1 } else { 32 }).with("ROWS", HISTOGRAM_ROWS);
                ("median_histogram", defines, [width * layout.channels.count(), height.div_ceil(HISTOGRAM_ROWS)])
            }
            strips::VARIANT => {
                let network = if size == 3 { network::of_19_steps() } else { network::batcher(size * size) };
                let defines = defines
                    .with("NETWORK", network::as_macros(&network))
                    .flag("WIDE_BYTES", is_8_bit && device.has_vector_units());
                let strips = Strips::fit(device, defines, layout, [size; 2], layout.sample.bytes());
                let Strips { defines, items } =
                    strips.ok_or_else(|| Error::system("the device has too little local memory"))?;
                ("median_vectors", defines, items)
            }
            _ => {
                let network = match variant {
                    "network-22" => network::of_22_steps(),
                    "network-19" => network::of_19_steps(),
                    _ => network::batcher(size * size),
                };
                ("median_network", defines.with("NETWORK", network::as_macros(&network)), [width, height])
            }
        };
        let kernel = build.program(&format!("{name}.cl"), &defines)?.kernel(name)?;
        Ok(CompiledFilter::plain(variant, move |queue, input| {
            let output = queue.frame(layout)?;
            queue.run(&kernel, items, &[input, &output, &input.size()]).map(|()| output)
        }))
    }

    fn reference(&self, params: &MedianParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let border = params.border;
        let reach = params.size as i64 / 2;
        let mut window = Vec::new();
        Ok(Expected::identical(input.layout, |x, y, lane| {
            window.clear();
            for dy in -reach..=reach {
                window.extend((-reach..=reach).map(|dx| border.fetch(input, x as i64 + dx, y as i64 + dy, lane)));
            }
            let middle = window.len() / 2;
            *window.select_nth_unstable_by(middle, f64::total_cmp).1
        }))
    }

    fn check(&self, params: &MedianParams) -> Result<()> {
        let variant = params.variant.or("auto");
        let size = params.size;
        let largest = match variant {
            "network-22" | "network-19" => 3,
            "batcher" | "sorted-rows" | strips::VARIANT => LARGEST_NETWORK,
            _ => return Ok(()),
        };
        if size > largest {
            return Err(Error::usage(format!("variant `{variant}` goes up to `size` {largest}, not {size}")));
        }
        Ok(())
    }
}
