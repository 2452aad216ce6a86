//! The real window, checked by its pixels.

use crate::desk::{BARS, Desk, MIDDLE, counting_clip, stripes};
use crate::support::{Ran, children, status_field, wait_until};

const BOX_COLOUR: [u8; 3] = [60, 230, 130];

#[test]
fn with_no_arguments_the_demo_has_a_box_on_the_face() {
    let desk = Desk::new();
    desk.run("--frames 1 --screenshot shot.png --stats stats.json").succeeded();
    let shot = image::open(desk.files.path("shot.png")).unwrap().to_rgb8();
    let edges: Vec<u32> = (340..shot.width()).filter(|&x| shot.get_pixel(x, 260).0 == BOX_COLOUR).collect();
    let (left, right) = (edges[0], edges[edges.len() - 1]);
    let [red, green, blue] = shot.get_pixel((left + right) / 2 - 30, 280).0;
    assert!((150..220).contains(&(right - left)) && red > green && green > blue && red > 180, "{edges:?}");
    assert_eq!(desk.files.json("stats.json")["sharing"], "copy");
}

#[test]
fn at_twice_the_density_one_to_one_is_pixel_for_pixel() {
    let desk = Desk::new();
    desk.files.write("view.toml", "version = 1\nsource = \"pattern:checker,size=201x100\"\n[view]\nzoom = 1");
    Ran::of(
        desk.command("--preset view.toml --frames 1 --window 800x500 --screenshot shot.png")
            .env("WINIT_X11_SCALE_FACTOR", "2"),
    )
    .succeeded();
    let shot = image::open(desk.files.path("shot.png")).unwrap().to_rgb8();
    let row: Vec<[u8; 3]> = (700..1600).map(|x| shot.get_pixel(x, 470).0).collect();
    let runs: Vec<usize> = row.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!((shot.dimensions(), &runs[1..runs.len() - 1]), ((1600, 1000), &[32, 32, 32, 32, 32, 32, 9][..]));
}

#[test]
fn stepping_lands_on_each_frame_and_a_paused_viewer_sleeps() {
    let mut desk = Desk::new();
    desk.files.write("clip.y4m", counting_clip(20, 25));
    desk.open("clip.y4m");
    wait_until("it plays", || desk.screen().get_pixel(MIDDLE[0], MIDDLE[1]).0[0] > 100);
    for (keys, frame) in [("space Home", 0), ("Right Right Right", 3), ("Left", 2)] {
        desk.xdotool(&format!("key --delay 300 {keys}"));
        desk.wait_for(MIDDLE, [10 * frame + 5; 3]);
    }
    let wakings = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", desk.process())).unwrap().flatten();
        threads
            .filter_map(|thread| status_field(thread.file_name().to_str()?.parse().ok()?, "voluntary_ctxt_switches"))
            .sum::<u64>()
    };
    wait_until("no thread wakes for a second", || {
        let before = wakings();
        std::thread::sleep(std::time::Duration::from_secs(1));
        wakings() == before
    });
    desk.files.write("invert.cl", include_str!("../../kernels/filters/invert.cl"));
    desk.choose_file("ctrl+o", "invert.cl");
    desk.wait_for(MIDDLE, [230; 3]);
    desk.choose_file("ctrl+e", "saved.npy");
    wait_until("the picture is saved", || desk.files.path("saved.npy").exists());
    assert_eq!(desk.files.array("saved.npy").at(0, 0), [230.0]);
}

#[test]
fn frames_are_dropped_to_keep_time_unless_unpaced() {
    let desk = Desk::new();
    desk.files.write("clip.y4m", counting_clip(25, 1_000_000));
    let dropped = |words: &str| {
        desk.run(&format!("clip.y4m --frames 40 --stats stats.json {words}")).succeeded();
        let stats = desk.files.json("stats.json");
        assert!(
            stats["frames"] == 40 && stats["frame_ms"]["p99"].as_f64() >= stats["frame_ms"]["p50"].as_f64(),
            "{stats}"
        );
        stats["dropped"].as_u64().unwrap()
    };
    assert!(dropped("") > 0 && dropped("--unpaced") == 0);
}

#[test]
fn an_interrupt_finishes_a_recording_and_leaves_no_child() {
    let mut desk = Desk::new();
    desk.open("pattern:bars,size=320x180");
    desk.wait_for(MIDDLE, BARS[3]);
    desk.choose_file("ctrl+r", "take.mp4");
    // The first child only asks FFmpeg for its version. The one that writes a draft has been given a frame.
    let writes = |child: &u32| {
        std::fs::read_to_string(format!("/proc/{child}/cmdline")).is_ok_and(|words| words.contains(".clscope-"))
    };
    wait_until("FFmpeg records", || children(desk.process()).iter().any(writes));
    let encoders = children(desk.process());
    assert_eq!(desk.close("-INT"), Some(0), "{}", desk.log());
    assert!(encoders.iter().all(|child| status_field(*child, "PPid").is_none()));
    let yellow = desk.files.render("take.mp4").at(60, 90).to_vec();
    assert!(yellow.iter().zip(BARS[1]).all(|(found, bar)| (found - f64::from(bar)).abs() < 6.0), "{yellow:?}");
}

#[test]
fn settings_outlive_a_kill_and_a_preset_gives_the_same_picture() {
    let mut desk = Desk::new();
    desk.files.write("next.toml", "version = 1\nsource = \"pattern:bars\"\n[[stage]]\nfilter = \"invert\"");
    desk.open("pattern:ramp");
    desk.choose_file("ctrl+l", "next.toml");
    desk.wait_for(MIDDLE, BARS[4]);
    let saved = |folder: std::fs::DirEntry| folder.path().join("settings.toml").exists();
    wait_until("the settings are saved", || desk.files.path("state/clscope").read_dir().unwrap().flatten().any(saved));
    desk.close("-KILL");

    desk.open("pattern:dots");
    desk.wait_for([MIDDLE[0] + 9, MIDDLE[1]], [0; 3]);
    desk.xdotool("mousemove 990 592 sleep 0.5 click 1");
    desk.wait_for(MIDDLE, BARS[4]);
    assert_eq!(stripes(&desk.screen(), 340), BARS.into_iter().rev().collect::<Vec<_>>());
    desk.choose_file("ctrl+s", "mine.toml");
    wait_until("the preset is saved", || desk.files.path("mine.toml").exists());
    assert!(
        desk.files.render("--preset mine.toml --frames 1") == desk.files.render("pattern:bars -f invert --frames 1")
    );
}

#[test]
fn a_table_is_shown_with_a_fitted_range() {
    let desk = Desk::new();
    desk.files.write("clip.y4m", counting_clip(1, 25));
    desk.run("clip.y4m -f sat --frames 1 --screenshot shot.png").succeeded();
    let shot = image::open(desk.files.path("shot.png")).unwrap().to_rgb8();
    assert!(shot.get_pixel(420, 120).0[0] < 10 && shot.get_pixel(1190, 600).0[0] > 220);
}

#[test]
fn a_source_that_cannot_be_read_ends_the_viewer_with_its_name() {
    let desk = Desk::new();
    desk.files.write("junk.mp4", "not a video");
    desk.run("junk.mp4").refused(1, "junk.mp4");
    desk.files.run("demo").refused(1, "there is no display");
    assert!(desk.run("doctor").succeeded().stdout.contains("ok      --sharing copy"));
}
