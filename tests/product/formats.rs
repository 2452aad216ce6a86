//! The files of microscopes, scripts and phones.

use std::fs::File;

use image::{GrayImage, RgbImage, RgbaImage};
use tiff::encoder::{TiffEncoder, colortype};

use crate::support::{Scratch, assert_near};

/// Smooth, and different in every direction.
fn ramp(x: u32, y: u32) -> [u8; 4] {
    [40 + x, 30 + y, 220 - x / 2 - y / 2, 255 - x].map(|level| level as u8)
}

fn save_ramps(files: &Scratch, width: u32, height: u32) {
    let rgba = RgbaImage::from_fn(width, height, |x, y| image::Rgba(ramp(x, y)));
    rgba.save(files.path("rgba.png")).unwrap();
    image::DynamicImage::from(rgba).to_rgb8().save(files.path("rgb.png")).unwrap();
}

#[track_caller]
fn assert_same_picture(files: &Scratch, name: &str, original: &str, tolerance: f64) {
    let [found, expected] = [name, original].map(|name| files.render(name));
    assert_eq!(found.shape, expected.shape, "{name}");
    let gain = if found.kind == "u2" && expected.kind == "u1" { 257.0 } else { 1.0 };
    let worst = found.values.iter().zip(&expected.values).map(|(a, b)| (a / gain - b).abs()).fold(0.0, f64::max);
    assert!(worst <= tolerance, "{name} is off by {worst}");
}

/// The first sample of each frame.
fn levels(files: &Scratch, source: &str, frames: usize) -> Vec<f64> {
    files.run(&format!("render {source} -o level%d.npy")).succeeded();
    assert!(!files.path(format!("level{frames}.npy")).exists(), "{source}");
    (0..frames).map(|index| files.array(&format!("level{index}.npy")).values[0]).collect()
}

#[test]
fn tiff_keeps_floats_and_signed_values() {
    let files = Scratch::new();
    let create = |name| File::create(files.path(name)).unwrap();
    let encoder = |name| TiffEncoder::new(create(name)).unwrap();
    encoder("f32.tif").write_image::<colortype::Gray32Float>(2, 1, &[-3.0, 1000.0]).unwrap();
    encoder("f64.tif").write_image::<colortype::Gray64Float>(2, 1, &[-3.0, 1000.0]).unwrap();
    encoder("i16.tif").write_image::<colortype::GrayI16>(2, 1, &[-3, 1000]).unwrap();
    TiffEncoder::new_big(create("big.tif")).unwrap().write_image::<colortype::GrayI32>(2, 1, &[-3, 1000]).unwrap();
    for name in ["f32.tif", "f64.tif", "i16.tif", "big.tif"] {
        assert_eq!(files.render(name).values, [-3.0, 1000.0], "{name}");
    }
    assert!(files.run("render i16.tif -o out.png").succeeded().stderr.contains("no white level"));
    encoder("cmyk.tif").write_image::<colortype::CMYK8>(1, 1, &[0, 255, 51, 51]).unwrap();
    assert_eq!(files.render("cmyk.tif").values, [204.0, 0.0, 163.0]);
}

#[test]
fn tiff_reads_like_the_png_that_it_was_made_from() {
    let files = Scratch::new();
    save_ramps(&files, 37, 21);
    for (format, original) in
        [("pal8", "rgb"), ("ya8", "rgba"), ("ya16be", "rgba"), ("monob", "rgb"), ("rgba64be", "rgba")]
    {
        files.ffmpeg(&format!("-i {original}.png -pix_fmt {format} {format}.png"));
        files.ffmpeg(&format!("-i {format}.png {format}.tif"));
        assert_same_picture(&files, &format!("{format}.tif"), &format!("{format}.png"), 0.0);
    }
    files.ffmpeg("-i rgb.png rgb.tif");
    for (options, original, tolerance) in [
        ("-8 -B", "pal8", 0.0),
        ("-c g4", "monob", 0.0),
        ("-p separate", "rgb", 0.0),
        ("-t -w 16 -l 16 -c zip", "rgb", 0.0),
        ("-c jpeg:100 -r 16", "rgb", 4.0),
    ] {
        files.make(&format!("tiffcp {options} {original}.tif copy.tif"));
        assert_same_picture(&files, "copy.tif", &format!("{original}.png"), tolerance);
    }
    for number in 2..=8 {
        files.make(&format!("tiffset -s Orientation {number} rgb.tif"));
        let mut upright = image::open(files.path("rgb.png")).unwrap();
        upright.apply_orientation(image::metadata::Orientation::from_exif(number).unwrap());
        upright.save(files.path("upright.png")).unwrap();
        assert_same_picture(&files, "rgb.tif", "upright.png", 0.0);
    }
}

#[test]
fn every_page_and_every_frame_of_an_animation_is_a_frame() {
    let files = Scratch::new();
    let expected = [30.0, 70.0, 110.0];
    for (number, level) in (8..).zip(expected) {
        let page = RgbImage::from_pixel(16, 8, image::Rgb([level as u8; 3]));
        for extension in ["png", "tif"].iter() {
            page.save(files.path(format!("shot{number:03}.{extension}"))).unwrap();
        }
    }
    files.make("tiffcp shot008.tif shot009.tif shot010.tif stack.tif");
    let animate = |output: &str| files.ffmpeg(&format!("-framerate 4 -start_number 8 -i shot%03d.png {output}"));
    animate("-f apng animated.png");
    animate("-c:v libwebp_anim -lossless 1 -pix_fmt bgra animated.webp");
    for source in ["stack.tif", "animated.png", "animated.webp", "shot%03d.png"] {
        assert_eq!(levels(&files, source, 3), expected, "{source}");
        assert_eq!(files.render(&format!("{source} --start 1 --frames 1")).values[0], 70.0, "{source}");
    }
    for name in ["animated.png", "animated.webp"].iter() {
        assert_eq!(files.times(name), [0.0, 0.25, 0.5]);
    }
    animate("-f apng -pix_fmt rgb48be deep.png");
    assert_near(&levels(&files, "deep.png", 3), &expected.map(|level| level * 257.0), 257.0, "deep.png");

    files.write("folder/stack.tif", files.read("stack.tif"));
    assert!(files.run("render folder -o out.png").succeeded().stderr.contains("only the first of its 3 frames"));
    files.run("render shot%03d.png -o shot%03d.png").refused(2, "would replace the input");
    files.run("render other%03d.png -o out.png").refused(1, "as other001.png would");
    std::fs::remove_file(files.path("shot009.png")).unwrap();
    assert!(files.run("render shot%03d.png -o out.png").succeeded().stderr.contains("shot009.png is missing"));
}

#[test]
fn a_folder_gives_every_picture_that_opens_by_itself() {
    let files = Scratch::new();
    std::fs::create_dir(files.path("folder")).unwrap();
    let names = ["1.png", "2.gif", "3.TGA", "4.dpx", "5.jp2"];
    for (index, name) in names.iter().enumerate() {
        RgbImage::from_pixel(16, 8, image::Rgb([85 * (index % 3) as u8, 0, 0])).save(files.path("a.png")).unwrap();
        let palette = if name.ends_with("gif") { "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse" } else { "" };
        files.ffmpeg(&format!("-i a.png {palette} folder/{name}"));
    }
    files.write("folder/notes.txt", "not a frame");
    assert_near(&levels(&files, "folder", 5), &[0.0, 85.0, 170.0, 0.0, 85.0], 1.0, "the folder");
    assert_eq!(files.run("render folder -o out%d.png").stderr, "");
    files.ffmpeg("-i a.png folder/6.mp4");
    assert!(files.run("render folder -o out%d.png").succeeded().stderr.contains("such as 6.mp4, are left out"));
}

/// As cameras lay it out: a thumbnail first, and the sensor's mosaic in a directory below that.
fn save_raw(files: &Scratch, name: &str, compression: u16) {
    use tiff::tags::Tag;
    let mut encoder = TiffEncoder::new(File::create(files.path(name)).unwrap()).unwrap();
    let mut mosaic = encoder.extra_directory().unwrap();
    let data = mosaic.write_data(&[100u16, 4095, 7, 2000][..]).unwrap() as u32;
    for (tag, value) in [
        (Tag::ImageWidth, 2),
        (Tag::ImageLength, 2),
        (Tag::BitsPerSample, 16),
        (Tag::Compression, compression),
        (Tag::PhotometricInterpretation, 32_803),
        (Tag::StripByteCounts, 8),
    ] {
        mosaic.write_tag(tag, value).unwrap();
    }
    mosaic.write_tag(Tag::StripOffsets, data).unwrap();
    let below = mosaic.finish_with_offsets().unwrap().offset;
    let mut thumbnail = encoder.new_image::<colortype::RGB8>(1, 1).unwrap();
    thumbnail.encoder().write_tag(Tag::NewSubfileType, 1u32).unwrap();
    thumbnail.encoder().write_tag(Tag::Unknown(330), below).unwrap();
    thumbnail.write_data(&[128; 3]).unwrap();
}

#[test]
fn a_raw_file_gives_its_mosaic_and_never_its_thumbnail() {
    let files = Scratch::new();
    save_raw(&files, "plain.dng", 1);
    assert_eq!(files.render("plain.dng").values, [100.0, 4095.0, 7.0, 2000.0]);
    save_raw(&files, "compressed.nef", 34_713);
    files.run("render compressed.nef -o out.png").refused(1, "its sensor values cannot be read");
}

#[test]
fn float_pictures_are_upright_and_unclipped() {
    let files = Scratch::new();
    let rows = [-2.0f32, 0.5, 300.0];
    files.write("gray.pfm", [b"Pf\n1 3\n-1.0\n".to_vec(), rows.map(f32::to_le_bytes).concat()].concat());
    assert_eq!(files.render("gray.pfm").values, [300.0, 0.5, -2.0]);
    files.write("rgb.pfm", [b"PF\r\n1 1\r\n1.0\r\n".to_vec(), rows.map(f32::to_be_bytes).concat()].concat());
    assert_eq!(files.render("rgb.pfm").values, [-2.0, 0.5, 300.0]);
    // Through FFmpeg: a video of EXR frames.
    image::Rgb32FImage::from_pixel(2, 2, image::Rgb(rows)).save(files.path("a.exr")).unwrap();
    files.ffmpeg("-i a.exr -c copy a.mov");
    assert_eq!(files.render("a.mov").at(1, 1), [-2.0, 0.5, 300.0]);
}

#[test]
fn arrays_of_every_numeric_type_keep_their_values() {
    let files = Scratch::new();
    for (code, bytes, kind, expected) in [
        ("|b1", vec![0, 1], "u1", [0.0, 255.0]),
        ("<f2", [0x3800u16, 0xc000].map(u16::to_le_bytes).concat(), "f4", [0.5, -2.0]),
        ("<i2", [-1000i16, 3].map(i16::to_le_bytes).concat(), "f4", [-1000.0, 3.0]),
        (">i4", [0i32, 4095].map(i32::to_be_bytes).concat(), "u2", [0.0, 4095.0]),
        ("<i8", [7i64, 255].map(i64::to_le_bytes).concat(), "u1", [7.0, 255.0]),
        ("<i8", [-1i64, 1 << 40].map(i64::to_le_bytes).concat(), "f4", [-1.0, 2f64.powi(40)]),
    ] {
        files.write_array("a.npy", code, "(1, 2)", &bytes);
        let array = files.render("a.npy");
        assert_eq!((&array.kind[..], &array.values[..]), (kind, &expected[..]), "{code}");
    }
}

#[test]
fn avif_keeps_its_alpha_tiles_and_orientation() {
    let files = Scratch::new();
    save_ramps(&files, 192, 128);
    let encode = |options: &str| files.make(&format!("avifenc --speed 10 --min 0 --max 0 {options} a.avif"));
    for (options, tolerance) in
        [("--lossless", 0.0), ("--grid 3x2 --yuv 420", 3.0), ("--depth 10 --range limited", 1.0)]
    {
        encode(&format!("{options} rgba.png"));
        assert_same_picture(&files, "a.avif", "rgba.png", tolerance);
    }
    for (options, tolerance) in [("", 2.0), ("--lossless", 0.0), ("--range limited --depth 10", 1.0)] {
        encode(&format!("{options} rgba.png rgba.png"));
        assert_eq!(files.times("a.avif").len(), 2);
        assert_same_picture(&files, "a.avif", "rgba.png", tolerance);
    }
    let original = image::open(files.path("rgb.png")).unwrap();
    for (options, upright) in [
        ("--irot 1", original.rotate270()),
        ("--imir 0", original.flipv()),
        ("--crop 10,20,64,32 --irot 3 --imir 1", original.crop_imm(10, 20, 64, 32).rotate90().fliph()),
    ] {
        encode(&format!("--lossless {options} rgb.png"));
        upright.save(files.path("upright.png")).unwrap();
        assert_same_picture(&files, "a.avif", "upright.png", 0.0);
    }
    GrayImage::from_fn(16, 16, |x, y| image::Luma([(16 * y + x) as u8])).save(files.path("gray.png")).unwrap();
    encode("--yuv 400 gray.png");
    assert_same_picture(&files, "a.avif", "gray.png", 1.0);
    let whole = files.read("a.avif");
    files.write("cut.avif", &whole[..whole.len() - 9]);
    files.run("render cut.avif -o out.png").refused(1, "cut.avif: the file is cut off or damaged");
}

#[test]
fn heic_keeps_its_alpha() {
    let files = Scratch::new();
    save_ramps(&files, 100, 70);
    files.make("heif-enc -q 100 rgba.png -o a.heic");
    assert_same_picture(&files, "a.heic", "rgba.png", 4.0);
}
