//! The kernels that take only 8-bit frames, with more settings and tiles than the self-test gives them.

use super::verify::against_reference;
use crate::catalogue;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::testing::queue;

/// The frame sizes, of which the first has aligned rows.
const SIZES: [Size; 2] = [Size::new(140, 37), Size::new(71, 70)];

/// Compares a filter with its reference. `file` must be among those that it is built from.
fn check(filter: &str, file: &str, input: &Image) {
    let queue = queue();
    let settings = catalogue::parse(filter).unwrap();
    let files = settings.compile(&queue, input.layout).unwrap().files;
    assert!(files.iter().any(|used| used == file), "{filter}: {files:?}");
    if let Err(error) = against_reference(&queue, &settings, input) {
        panic!("{filter} on {}: {error}", input.layout);
    }
}

fn check_on_noise(filter: &str, file: &str, channels: Channels) {
    for size in SIZES {
        check(filter, file, &Image::noise(Layout::new(size, channels, Sample::U8), 3));
    }
}

#[test]
fn matrix_products_convolve_with_any_mask_and_border() {
    for (options, channels) in [
        ("mask=random,size=31,border=reflect", Channels::Rgba),
        ("mask=sharpen,size=9,border=zero", Channels::Rgb),
        ("mask=[0.5 -0.25 1 0.125][0.25 0 -0.75 0.25]", Channels::Rgba),
    ] {
        check_on_noise(&format!("convolve:variant=matrix,{options}"), "convolve_matrix.cl", channels);
    }
}

#[test]
fn matrix_products_filter_rows_and_columns_with_any_length_and_border() {
    for (options, channels) in [
        ("taps=random,size=63,border=reflect", Channels::Rgba),
        ("taps=box,size=31", Channels::Rgb),
        ("taps=[-0.125 0.75 0.5 -0.125],border=zero", Channels::Rgba),
    ] {
        check_on_noise(&format!("separable:variant=matrix,{options}"), "separable_matrix.cl", channels);
    }
}

#[test]
fn weights_that_the_matrix_units_would_round_too_much_are_applied_in_floats() {
    check_on_noise("convolve:variant=matrix,mask=[3000 0.3][-3000 0.3]", "convolve_small.cl", Channels::Rgb);
    check_on_noise("separable:variant=matrix,taps=[-1 -1 5 -1 -1]", "separable_fused.cl", Channels::Rgb);
}

#[test]
fn four_pixels_at_a_time_keep_every_border() {
    for border in ["clamp", "reflect", "zero"] {
        for (filter, file) in [
            ("convolve:variant=registers,mask=emboss", "convolve_quads.cl"),
            ("separable:variant=fused,taps=[0.2 0.7 0.1]", "convolve_quads.cl"),
            ("median:variant=sorted-rows", "median_quads.cl"),
            ("box:variant=sliding,radius=50", "box_sliding.cl"),
        ] {
            check_on_noise(&format!("{filter},border={border}"), file, Channels::Rgb);
        }
    }
}

#[test]
fn sorted_rows_give_the_median_of_nine_by_nine() {
    check_on_noise("median:variant=sorted-rows,size=9", "median_sorted.cl", Channels::Rgba);
}

#[test]
fn a_box_slides_over_a_frame_that_is_wider_than_a_work_group() {
    let input = Image::noise(Layout::new(Size::new(6500, 19), Channels::Rgba, Sample::U8), 3);
    check("box:variant=sliding,radius=300", "box_sliding.cl", &input);
}

#[test]
fn a_table_of_bytes_carries_over_more_tiles_than_a_work_group_has_items() {
    for size in [Size::new(260, 1100), Size::new(259, 70)] {
        let input = Image::noise(Layout::new(size, Channels::Gray, Sample::U8), 3);
        check("sat:variant=overlapped", "sat_quads.cl", &input);
    }
}

#[test]
fn a_zoom_prefilters_only_what_it_enlarges_and_gives_the_same_picture() {
    let input = Image::noise(Layout::new(Size::new(201, 150), Channels::Gray, Sample::F32), 3);
    for options in ["scale=4,border=reflect", "scale=3,angle=100,order=5", "scale=1.1,border=zero"] {
        check(&format!("zoom:{options}"), "extend.cl", &input);
    }
}
