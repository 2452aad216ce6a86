//! Still pictures of every kind, under any name.

use std::os::unix::ffi::OsStrExt;

use image::{ImageEncoder, RgbImage};

use crate::support::{ASTRONAUT, Ran, Scratch};

/// Three by two, and every pixel different.
fn sample() -> RgbImage {
    RgbImage::from_fn(3, 2, |x, y| image::Rgb([10 * (3 * y + x + 1) as u8, 100, 200]))
}

#[test]
fn all_eight_exif_orientations_are_applied() {
    let files = Scratch::new();
    let expected = ["123 456", "321 654", "654 321", "456 123", "14 25 36", "41 52 63", "63 52 41", "36 25 14"];
    for (orientation, expected) in (1..).zip(expected) {
        let mut encoder = image::codecs::png::PngEncoder::new(std::fs::File::create(files.path("turned.png")).unwrap());
        encoder
            .set_exif_metadata(
                [&b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation, 0, 0, 0, 0, 0, 0]].concat(),
            )
            .unwrap();
        sample().write_with_encoder(encoder).unwrap();
        let array = files.render("turned.png");
        let row = |y| (0..array.shape[1] as usize).map(|x| (array.at(x, y)[0] / 10.0).to_string()).collect::<String>();
        assert_eq!((0..array.shape[0] as usize).map(row).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn every_format_keeps_its_values() {
    let files = Scratch::new();
    for name in ["a.png", "a.tiff", "a.webp", "a.bmp", "a.ppm"] {
        sample().save(files.path(name)).unwrap();
        assert_eq!(files.render(name).at(2, 1), [60.0, 100.0, 200.0], "{name}");
    }
    image::ImageBuffer::from_fn(2, 1, |x, _| image::Luma([0x1234 + x as u16])).save(files.path("deep.png")).unwrap();
    files.run("render deep.png -o again.png").succeeded();
    assert_eq!(files.render("again.png").values, [4660.0, 4661.0]);
    image::Rgb32FImage::from_pixel(2, 2, image::Rgb([-0.5, 0.25, 1000.0])).save(files.path("bright.exr")).unwrap();
    assert_eq!(files.render("bright.exr").at(1, 1), [-0.5, 0.25, 1000.0]);
    std::fs::rename(files.path("rendered.npy"), files.path("bright.npy")).unwrap();
    assert_eq!(files.render("bright.npy"), files.array("bright.npy"));
}

#[test]
fn a_palette_keeps_its_transparency() {
    let files = Scratch::new();
    image::RgbaImage::from_fn(4, 4, |x, _| image::Rgba([0, 255, 0, if x < 2 { 0 } else { 255 }]))
        .save(files.path("clear.png"))
        .unwrap();
    files.ffmpeg("-i clear.png -vf split[a][b];[a]palettegen[p];[b][p]paletteuse palette.png");
    assert_eq!(files.read("palette.png")[25], 3);
    let array = files.render("palette.png");
    assert_eq!(array.at(0, 0)[3], 0.0);
    assert_eq!(array.at(3, 0), [0.0, 255.0, 0.0, 255.0]);
}

#[test]
fn a_cmyk_jpeg_has_its_colours() {
    let files = Scratch::new();
    files.write("print.jpg", include_bytes!("../data/cmyk.jpg"));
    let orange = files.render("print.jpg").at(4, 4).to_vec();
    assert!(
        orange.iter().zip([255.0, 128.0, 0.0]).all(|(found, expected)| (found - expected).abs() < 3.0),
        "{orange:?}"
    );
}

#[test]
fn file_names_are_not_interpreted_as_options_urls_or_shell_syntax() {
    let files = Scratch::new();
    sample().save(files.path("a.png")).unwrap();
    files.ffmpeg("-i a.png -c:v ffv1 a.mkv");
    let names: [&[u8]; 7] = [
        b"-x y.MP4",
        b"http:a%03d",
        b"$(touch oops);'\".txt",
        "ü 日本\n.jpg".as_bytes(),
        b"\xff\xfe.npy",
        b"concat:a|b",
        b"demo",
    ];
    for (name, original) in
        names.iter().flat_map(|name| ["a.png", "a.mkv"].map(|original| (std::ffi::OsStr::from_bytes(name), original)))
    {
        std::fs::copy(files.path(original), files.path(name)).unwrap();
        Ran::of(files.command("render -o out.npy").arg(std::path::Path::new(".").join(name))).succeeded();
        assert_eq!(files.array("out.npy").at(2, 1), [60.0, 100.0, 200.0], "{name:?}");
    }
    files.run("render a.png -o './-o $HOME:1.MKV'").succeeded();
    assert!(files.path("-o $HOME:1.MKV").exists() && !files.path("oops").exists());
}

#[test]
fn a_cut_off_picture_is_refused_and_a_jpeg_with_harmless_oddities_is_not() {
    let files = Scratch::new();
    let picture = image::open(ASTRONAUT).unwrap().thumbnail(128, 128).to_rgb8();
    for extension in ["jpg", "png", "webp", "bmp", "ppm", "tga", "tiff"] {
        picture.save(files.path(format!("whole.{extension}"))).unwrap();
    }
    files.make("jpegtran -progressive -outfile whole.progressive.jpg whole.jpg");
    files.make("jpegtran -restart 1 -outfile whole.restarts.jpg whole.jpg");
    for name in files.names() {
        let whole = files.read(&name);
        // Programs that recover files put an end marker on what they have.
        // A progressive JPEG may end after any scan, so with that marker it is only a coarser picture.
        let marker: &[u8] = if name.contains("progressive") { &[] } else { &[0xff, 0xd9] };
        for (share, end) in [(50, &[][..]), (97, &[]), (50, marker)] {
            let cut = name.replace("whole", "cut");
            files.write(&cut, [&whole[..whole.len() * share / 100], end].concat());
            files.run(&format!("render {cut} -o out.png")).refused(1, &cut);
        }
    }
    let whole = files.read("whole.jpg");
    let second_header = 4 + usize::from(whole[5]);
    for odd in [
        whole[..whole.len() - 2].to_vec(),
        [&whole[..], b"a video or a signature"].concat(),
        [&whole[..second_header], &[0; 5], &whole[second_header..]].concat(),
        [&whole[..whole.len() - 2], &[0; 5], &[0xff, 0xd9]].concat(),
    ] {
        files.write("odd.jpg", odd);
        assert!(files.render("odd.jpg") == files.render("whole.jpg"));
    }
}

#[test]
fn a_broken_picture_is_named_and_the_old_output_stays() {
    let files = Scratch::new();
    std::fs::create_dir(files.path("folder")).unwrap();
    sample().save(files.path("folder/1.png")).unwrap();
    files.write("folder/2.png", &files.read("folder/1.png")[..40]);
    files.write("out.y4m", "earlier output");
    files.run("render folder -o out.y4m").refused(1, "2.png");
    assert_eq!(files.read("out.y4m"), b"earlier output");
    assert_eq!(files.names(), ["folder", "out.y4m"]);
}
