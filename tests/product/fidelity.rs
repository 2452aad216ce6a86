//! An output looks like its frames, keeps all of them that it can, and says what it cannot.

use image::{ImageDecoder, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};

use crate::support::{Scratch, assert_near, counting_clip};
use crate::xvfb::{CENTRE, XvfbSession};

const STORED: [f64; 3] = [200.0, 80.0, 60.0];
/// That colour of Display P3, by Little CMS.
const IN_SRGB: [f64; 3] = [216.0, 69.0, 50.0];

fn save_p3(files: &Scratch) -> Vec<u8> {
    let icc = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let mut encoder = image::codecs::png::PngEncoder::new(std::fs::File::create(files.path("p3.png")).unwrap());
    encoder.set_icc_profile(icc.clone()).unwrap();
    RgbImage::from_pixel(64, 48, Rgb(STORED.map(|level| level as u8))).write_with_encoder(encoder).unwrap();
    icc
}

fn profile_of(files: &Scratch, name: &str) -> Option<Vec<u8>> {
    image::ImageReader::open(files.path(name)).unwrap().into_decoder().unwrap().icc_profile().unwrap()
}

#[test]
fn a_profile_is_kept_by_pictures_and_applied_for_videos() {
    let files = Scratch::new();
    let icc = save_p3(&files);
    files.run("render p3.png -o p3.jpg").succeeded();
    files.write("p3.icc", &icc);
    files.make("avifenc --speed 10 --lossless --icc p3.icc p3.png p3.avif");
    let mut encoder = image::codecs::tiff::TiffEncoder::new(std::fs::File::create(files.path("p3.tif")).unwrap());
    encoder.set_icc_profile(icc.clone()).unwrap();
    files.image("p3.png").write_with_encoder(encoder).unwrap();
    for source in ["p3.png", "p3.jpg", "p3.avif", "p3.tif"] {
        // A JPEG's own rounding is a level, which the conversion can make two.
        let rounding = if source.ends_with("jpg") { 1.0 } else { 0.0 };
        assert_near(files.render(source).at(9, 9), &STORED, rounding, source);
        for name in ["out.png", "out.y4m"] {
            assert_eq!(files.run(&format!("render {source} -o {name}")).succeeded().stderr, "");
        }
        assert!(profile_of(&files, "out.png").as_ref() == Some(&icc), "{source}");
        assert_near(files.render("out.png").at(9, 9), &STORED, rounding, source);
        assert_near(files.render("out.y4m").at(9, 9), &IN_SRGB, 2.0 + 2.0 * rounding, source);
    }
    files.run("render p3.png -f gray -o gray.png").succeeded();
    assert_eq!(&profile_of(&files, "gray.png").unwrap()[16..20], b"GRAY");
    assert_eq!(files.render("gray.png"), files.render("p3.png -f gray"));
}

#[test]
fn cmyk_is_converted_by_its_profile() {
    let files = Scratch::new();
    let icc = std::fs::read("/usr/share/color/icc/ghostscript/default_cmyk.icc").unwrap();
    let mut encoder =
        tiff::encoder::TiffEncoder::new(std::fs::File::create(files.path("orange.tif")).unwrap()).unwrap();
    let mut page = encoder.new_image::<tiff::encoder::colortype::CMYK8>(1, 1).unwrap();
    page.encoder().write_tag(tiff::tags::Tag::IccProfile, &icc[..]).unwrap();
    page.write_data(&[0, 127, 255, 0]).unwrap();
    files.write("press.icc", icc);
    files.write("plain.jpg", include_bytes!("../data/cmyk.jpg"));
    files.make("jpegtran -icc press.icc -outfile orange.jpg plain.jpg");
    for name in ["orange.tif", "orange.jpg"] {
        // By Little CMS. With no profile, these inks are 255, 128, 0.
        assert_near(files.render(name).at(0, 0), &[248.0, 149.0, 40.0], 3.0, name);
    }
}

#[test]
fn the_window_applies_a_profile_and_saves_the_stored_values_with_it() {
    let mut session = XvfbSession::new();
    let icc = save_p3(&session.files);
    session.open("p3.png");
    session.wait_until("it is shown in sRGB", || {
        session.colour_at(CENTRE).iter().zip(IN_SRGB).all(|(found, wanted)| (f64::from(*found) - wanted).abs() <= 1.0)
    });
    session.wait_for_text("colour profile");
    session.choose_file("ctrl+e", "saved.png");
    session.wait_for_text("Saved saved.png");
    assert_eq!(session.files.render("saved.png").at(9, 9), STORED);
    assert!(profile_of(&session.files, "saved.png") == Some(icc));
}

#[test]
fn a_pictures_title_date_and_copyright_are_kept_and_its_location_is_not() {
    use exif::{Field, In, Tag, Value};
    let files = Scratch::new();
    let fields = [
        (Tag::ImageDescription, "A title"),
        (Tag::Copyright, "© Someone"),
        (Tag::DateTimeOriginal, "2020:01:02 03:04:05"),
        (Tag::GPSMapDatum, "Somewhere"),
    ];
    let fields = fields.map(|(tag, text)| Field { tag, ifd_num: In::PRIMARY, value: Value::Ascii(vec![text.into()]) });
    let mut writer = exif::experimental::Writer::new();
    for field in &fields {
        writer.push_field(field);
    }
    let mut bytes = std::io::Cursor::new(Vec::new());
    writer.write(&mut bytes, true).unwrap();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(std::fs::File::create(files.path("0.jpg")).unwrap());
    encoder.set_exif_metadata(bytes.into_inner()).unwrap();
    RgbImage::new(16, 16).write_with_encoder(encoder).unwrap();
    // Each output is the source of the next.
    for pair in ["0.jpg", "1.png", "2.mkv", "3.jpg"].windows(2) {
        files.run(&format!("render {} -o {}", pair[0], pair[1])).succeeded();
        assert!(!String::from_utf8_lossy(&files.read(pair[1])).contains("Somewhere"));
    }
    let kept = exif::Reader::new().read_from_container(&mut std::io::Cursor::new(files.read("3.jpg"))).unwrap();
    for field in &fields[..3] {
        assert_eq!(
            format!("{:?}", kept.get_field(field.tag, In::PRIMARY).unwrap().value),
            format!("{:?}", field.value)
        );
    }
}

#[test]
fn a_deep_source_stays_deep_unless_that_is_chosen_otherwise() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i testsrc2=64x48 -frames:v 1 -pix_fmt yuv420p10le -c:v ffv1 ten.mkv");
    files.ffmpeg("-i ten.mkv -pix_fmt rgb48be sixteen.png");
    for (words, format, loss) in [
        ("ten.mkv -o out.mp4", "yuv420p10le", None),
        ("ten.mkv -o out.webm", "yuv420p10le", None),
        ("ten.mkv -o out.y4m", "yuv444p10le", None),
        ("ten.mkv --depth 8 -o out.mp4", "yuv420p", None),
        ("ten.mkv -o out.jpg", "yuvj444p", Some("8 bits")),
        ("sixteen.png -o out.mp4", "yuv420p10le", Some("10 bits")),
        ("sixteen.png --codec ffv1 -o out.mkv", "yuv420p16le", None),
        ("sixteen.png -f zoom:order=1 -o out.png", "rgb48be", None),
    ] {
        let ran = files.run(&format!("render {words}")).succeeded();
        assert_eq!(files.probe("stream=pix_fmt", words.rsplit(' ').next().unwrap()).trim(), format, "{words}");
        assert!(loss.map_or(ran.stderr.is_empty(), |loss| ran.stderr.contains(loss)), "{words}: {}", ran.stderr);
    }
}

#[test]
fn alpha_is_kept_where_it_can_be_and_hidden_colours_stay_hidden() {
    let files = Scratch::new();
    let alpha = |x: u32| [0, 128, 255][x as usize / 16];
    RgbaImage::from_fn(48, 16, |x, _| Rgba([200, 100, 50, alpha(x)])).save(files.path("clear.png")).unwrap();
    RgbaImage::from_pixel(16, 16, Rgba([200, 100, 50, 255])).save(files.path("opaque.png")).unwrap();
    for (options, has_alpha) in [
        ("-o out.jpg", false),
        ("-o out.mp4", false),
        ("-o out.y4m", false),
        ("-o out.webm", true),
        ("--codec ffv1 -o out.mkv", true),
    ] {
        let ran = files.run(&format!("render clear.png {options}")).succeeded();
        assert_eq!(ran.stderr.contains("alpha is left out"), !has_alpha, "{options}: {}", ran.stderr);
        let found = files.render(options.rsplit(' ').next().unwrap());
        for x in [8, 24, 40] {
            let alpha = f64::from(alpha(x));
            let over_black = [200.0, 100.0, 50.0].map(|level| level * alpha / 255.0);
            let expected = if has_alpha { &[200.0, 100.0, 50.0, alpha][..] } else { &over_black };
            assert_near(found.at(x as usize, 8), expected, 4.0, options);
        }
        assert_eq!(files.run(&format!("render opaque.png {options}")).succeeded().stderr, "");
    }
    for filter in ["sobel", "convolve:mask=laplacian", "separable:taps=-1:0:1"] {
        let edges = files.render(&format!("clear.png -f {filter}"));
        assert_eq!([8, 24, 40].map(|x| edges.at(x, 8)[3]), [0.0, 128.0, 255.0], "{filter}");
    }
    image::Rgba32FImage::from_pixel(2, 2, Rgba([0.4, 0.2, 0.0, 0.5])).save(files.path("premultiplied.exr")).unwrap();
    files.run("render premultiplied.exr -o out.png").succeeded();
    assert_near(files.render("out.png").at(0, 0), &[0.8, 0.4, 0.0, 0.5].map(|share| share * 65_535.0), 1.0, "EXR");
}

#[test]
fn what_an_output_cannot_hold_is_said_in_one_line() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(3, 25));
    image::Rgba32FImage::from_pixel(2, 2, Rgba([7.0, 0.2, 0.0, 0.5])).save(files.path("bright.exr")).unwrap();
    for (name, code, bytes) in [
        ("tenth.npy", "<f8", 0.1f64.to_le_bytes()),
        ("half.npy", "<f8", 0.5f64.to_le_bytes()),
        ("large.npy", "<i8", (-(1i64 << 40) - 1).to_le_bytes()),
    ] {
        files.write_array(name, code, "(1, 1)", &bytes);
    }
    files.write(
        "k.cl",
        "kernel void k(global const uchar *src, global T *dst, int width) {
            int i = get_global_id(1) * width + get_global_id(0);
            dst[i] = src[i] * GAIN;
        }",
    );
    for (words, losses) in [
        ("clip.y4m -o out.png", &["only the last of 3 frames"][..]),
        ("clip.y4m -o out.npy", &["only the last of 3 frames"]),
        ("clip.y4m --frames 1 -o out.png", &[]),
        ("clip.y4m -f sat -o out%d.png", &["32-bit integers are scaled"]),
        ("bright.exr -o out.jpg", &["alpha is left out", "are clipped", "rounded to 8 bits"]),
        ("bright.exr -o out.mp4", &["alpha is left out", "are clipped"]),
        ("bright.exr -o out.npy", &[]),
        ("tenth.npy -o out.npy", &["float64 values are rounded"]),
        ("half.npy -o out.npy", &[]),
        (
            "pattern:noise,size=8x8 --frames 1 -f k.cl:-DT=double,-DGAIN=0.001,output.format=gray64f -o out.npy",
            &["gray64f"],
        ),
        (
            "pattern:noise,size=8x8 --frames 1 -f k.cl:-DT=int,-DGAIN=1000001,output.format=gray32i -o out.npy",
            &["gray32i"],
        ),
        ("pattern:noise,size=8x8 --frames 1 -f k.cl:-DT=int,-DGAIN=1,output.format=gray32i -o out.npy", &[]),
        ("large.npy -o out.npy", &["int64", "rounded"]),
    ] {
        let said = files.run(&format!("render {words}")).succeeded().stderr;
        assert_eq!(said.lines().count(), losses.len().min(1), "{words}: {said}");
        assert!(losses.iter().all(|loss| said.contains(loss)), "{words}: {said}");
    }
}

/// The chroma of a picture that gets bluer by 4 levels a pixel tells at which x it was taken.
#[test]
fn chroma_lies_where_the_file_says() {
    let files = Scratch::new();
    RgbImage::from_fn(48, 16, |x, _| Rgb([100, 100, 30 + 4 * x as u8])).save(files.path("ramp.png")).unwrap();
    files.run("render ramp.png --codec ffv1 --chroma 422 -o left.mkv").succeeded();
    for (words, tag) in [
        ("ramp.png --quality 100 -o out.mp4", "center"),
        ("ramp.png --quality 100 --codec hevc -o out.mkv", "center"),
        ("ramp.png --chroma 420 -o out.y4m", "center"),
        ("ramp.png --codec ffv1 -o out.mkv", "center"),
        ("ramp.png --quality 100 -o out.webm", "left"),
        ("ramp.png --quality 100 --chroma 422 -o out.mp4", "left"),
        ("left.mkv --quality 100 -o out.mp4", "left"),
        ("left.mkv --chroma 420 -o out.y4m", "left"),
    ] {
        files.run(&format!("render {words}")).succeeded();
        let name = words.rsplit(' ').next().unwrap();
        assert_eq!(files.probe("stream=chroma_location", name).trim(), tag, "{words}");
        files.ffmpeg(&format!("-i {name} -vf extractplanes=u -f rawvideo cb.raw"));
        let samples = &files.read("cb.raw")[2..22];
        let blue = |cb: &u8| 100.0 + (f64::from(*cb) - 128.0) * 255.0 / 112.0;
        let offsets = (2..).zip(samples).map(|(block, cb)| (blue(cb) - 30.0) / 4.0 - f64::from(2 * block));
        assert_near(&[offsets.sum::<f64>() / 20.0], &[if tag == "left" { 0.0 } else { 0.5 }], 0.2, words);
    }
}
