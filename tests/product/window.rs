//! The real window, checked by its widgets and pixels.

mod memory;

use crate::support::{Ran, children, counting_clip, has_encoder, status_field};
use crate::xvfb::{BARS, CENTRE, FOURTH_BAR, XvfbSession};

const BOX_COLOUR: [u8; 3] = [60, 230, 130];

#[test]
fn with_no_arguments_the_demo_has_a_box_on_the_face() {
    let session = XvfbSession::new();
    session.run("--frames 1 --screenshot shot.png --stats stats.json").succeeded();
    let shot = session.files.image("shot.png");
    let area = session.picture_area();
    let row = area.row(&shot, 0.355);
    let left = row.iter().position(|colour| *colour == BOX_COLOUR).expect("there is a box");
    let right = row.iter().rposition(|colour| *colour == BOX_COLOUR).unwrap();
    assert!((150..220).contains(&(right - left)), "{left} to {right}");
    let [red, green, blue] = area.row(&shot, 0.387)[(left + right) / 2 - 30];
    assert!(red > green && green > blue && red > 180, "{red}, {green}, {blue} is not skin");
    assert_eq!(session.files.json("stats.json")["sharing"], "copy");
}

#[test]
fn at_twice_the_density_one_to_one_is_pixel_for_pixel() {
    let session = XvfbSession::new();
    session.files.write("view.toml", "version = 1\nsource = \"pattern:checker,size=201x100\"\n[view]\nzoom = 1");
    Ran::of(
        session
            .command("--preset view.toml --frames 1 --window 800x500 --screenshot shot.png")
            .env("WINIT_X11_SCALE_FACTOR", "2"),
    )
    .succeeded();
    let shot = session.files.image("shot.png");
    assert_eq!(shot.dimensions(), (1600, 1000));
    let area = session.picture_area();
    let row = area.row(&shot, 0.5);
    // The margins hold the panel's border.
    let runs: Vec<usize> = row[20..row.len() - 20].chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!(runs[1..runs.len() - 1], [32, 32, 32, 32, 32, 32, 9]);
}

#[test]
fn stepping_lands_on_each_frame_and_a_paused_viewer_is_idle() {
    let mut session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(20, 25));
    session.open("clip.y4m");
    session.wait_until("it plays", || session.colour_at(CENTRE)[0] > 100);
    session.press("space");
    session.widget("Play (Space)");
    for (key, frame) in [("Home", 0), ("Right", 1), ("Right", 2), ("Right", 3), ("Left", 2)] {
        session.press(key);
        session.wait_for_colour(CENTRE, [10 * frame + 5; 3]);
    }
    let wakeups = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", session.process())).unwrap().flatten();
        threads
            .filter_map(|thread| status_field(thread.file_name().to_str()?.parse().ok()?, "voluntary_ctxt_switches"))
            .sum::<u64>()
    };
    let mut counts = Vec::new();
    session.wait_until("no thread wakes during 50 polls", || {
        counts.push(wakeups());
        counts.last_chunk::<50>().is_some_and(|recent| recent.iter().all(|count| *count == recent[0]))
    });
    session.files.write("invert.cl", include_str!("../../kernels/filters/invert.cl"));
    session.choose_file("ctrl+o", "invert.cl");
    session.wait_for_colour(CENTRE, [230; 3]);
    session.choose_file("ctrl+e", "saved.npy");
    session.wait_until("the picture is saved", || session.files.path("saved.npy").exists());
    assert_eq!(session.files.array("saved.npy").at(0, 0), [230.0]);
}

#[test]
fn frames_are_dropped_to_keep_time_unless_unpaced() {
    let session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(25, 1_000_000));
    let dropped = |words: &str| {
        session.run(&format!("clip.y4m --frames 40 --stats stats.json {words}")).succeeded();
        let stats = session.files.json("stats.json");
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
    let mut session = XvfbSession::new();
    session.open("pattern:bars,size=320x180");
    session.wait_for_colour(FOURTH_BAR, BARS[3]);
    session.choose_file("ctrl+r", "take.mp4");
    session.wait_for_widget("a recorded frame", |widget| widget.name.contains("Stop (") && !widget.name.contains("(0"));
    assert!(has_encoder(session.process()));
    let encoders = children(session.process());
    assert_eq!(session.close("-INT"), Some(0), "{}", session.log());
    assert!(encoders.iter().all(|child| status_field(*child, "PPid").is_none()));
    let yellow = session.files.render("take.mp4").at(60, 90).to_vec();
    assert!(yellow.iter().zip(BARS[1]).all(|(found, bar)| (found - f64::from(bar)).abs() < 6.0), "{yellow:?}");
}

#[test]
fn settings_outlive_a_kill_and_a_preset_gives_the_same_picture() {
    let mut session = XvfbSession::new();
    session.files.write("next.toml", "version = 1\nsource = \"pattern:bars\"\n[[stage]]\nfilter = \"invert\"");
    session.open("pattern:ramp");
    session.choose_file("ctrl+l", "next.toml");
    session.wait_for_colour(FOURTH_BAR, BARS[4]);
    session.wait_until("the settings are saved", || !session.state_files("settings.toml").is_empty());
    session.close("-KILL");

    session.open("pattern:dots");
    session.wait_for_colour(FOURTH_BAR, [0; 3]);
    session.click("Restore");
    session.wait_for_colour(FOURTH_BAR, BARS[4]);
    assert_eq!(session.stripes(&session.screen()), BARS.into_iter().rev().collect::<Vec<_>>());
    session.choose_file("ctrl+s", "mine.toml");
    session.wait_until("the preset is saved", || session.files.path("mine.toml").exists());
    assert!(
        session.files.render("--preset mine.toml --frames 1")
            == session.files.render("pattern:bars -f invert --frames 1")
    );
}

#[test]
fn a_table_is_shown_with_a_fitted_range() {
    let session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(1, 25));
    session.run("clip.y4m -f sat --frames 1 --screenshot shot.png").succeeded();
    let shot = session.files.image("shot.png");
    let area = session.picture_area();
    assert!(area.colour(&shot, [0.095, 0.13])[0] < 10 && area.colour(&shot, [0.905, 0.905])[0] > 220);
}

#[test]
fn a_source_that_cannot_be_read_ends_the_viewer_with_its_name() {
    let session = XvfbSession::new();
    session.files.write("junk.mp4", "not a video");
    session.run("junk.mp4").refused(1, "junk.mp4");
    session.files.run("demo").refused(1, "there is no display");
    assert!(session.run("doctor").succeeded().stdout.contains("ok      --sharing copy"));
}

#[test]
fn auto_times_the_variants_in_the_background_and_in_tune() {
    let mut session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(1, 25));
    let with_timing = |session: &XvfbSession, words: &str| {
        let mut command = session.command(words);
        let drivers_cache = dirs::cache_dir().unwrap().join("pocl/kcache");
        command.env_remove("CLSCOPE_AUTO").env("XDG_CACHE_HOME", session.files.path("cache"));
        command.env("POCL_CACHE_DIR", drivers_cache);
        command
    };
    session.open_with(&mut with_timing(&session, "clip.y4m -f separable:size=3 -v"));
    session.wait_until("it has timed them", || session.log().contains("the fastest variant of separable is"));
    session.wait_for_colour(CENTRE, [5; 3]);
    assert_eq!(session.close("-INT"), Some(0), "{}", session.log());
    let tuned = Ran::of(&mut with_timing(&session, "tune clip.y4m -f separable:size=3")).succeeded();
    assert!(tuned.stderr.contains("`auto` takes `"), "{}", tuned.stderr);
}
