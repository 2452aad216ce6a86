//! A virtual screen with the viewer on it, and hands and eyes to use it with.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use image::RgbImage;

use crate::support::{Ran, Scratch, signal, wait_until};

/// Inside the picture's area, in a window of the size that the tests use.
pub const MIDDLE: [u32; 2] = [700, 340];

pub struct Desk {
    pub files: Scratch,
    server: Child,
    display: String,
    viewer: Option<Child>,
}

impl Desk {
    pub fn new() -> Self {
        let files = Scratch::new();
        let mut command = files.program("Xvfb", "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir .");
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Self { files, server, display: format!(":{number}"), viewer: None }
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = self.files.command(words);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }

    pub fn open(&mut self, words: &str) {
        self.open_with(&mut self.command(words));
    }

    pub fn open_with(&mut self, command: &mut Command) {
        self.viewer = Some(
            command
                .stdout(Stdio::null())
                .stderr(std::fs::File::create(self.files.path("log")).unwrap())
                .spawn()
                .unwrap(),
        );
        self.xdotool("search --sync --onlyvisible --class clscope windowfocus --sync");
    }

    pub fn process(&self) -> u32 {
        self.viewer.as_ref().unwrap().id()
    }

    pub fn xdotool(&self, words: &str) {
        Ran::of(self.files.program("timeout", &format!("240 xdotool {words}")).env("DISPLAY", &self.display))
            .succeeded();
    }

    /// Answers the built-in file dialog that `keys` open.
    pub fn choose_file(&self, keys: &str, name: &str) {
        let is_dimmed = || self.screen().get_pixel(640, 3).0 < [20, 0, 0];
        self.xdotool(&format!("key {keys}"));
        wait_until("the dialog opens", is_dimmed);
        self.xdotool(&format!("sleep 0.25 type --delay 2 '{name}'"));
        self.xdotool("key Return");
        wait_until("the dialog closes", || !is_dimmed());
    }

    /// Xvfb keeps its screen in a file, in the format of `xwd`.
    pub fn screen(&self) -> RgbImage {
        let bytes = self.files.read("Xvfb_screen0");
        let field = |place: usize| u32::from_be_bytes(bytes[4 * place..][..4].try_into().unwrap());
        let start = field(0) + 12 * field(19);
        let pitch = field(12);
        RgbImage::from_fn(field(4), field(5), |x, y| {
            image::Rgb([2, 1, 0].map(|lane| bytes[(start + y * pitch + 4 * x + lane) as usize]))
        })
    }

    #[track_caller]
    pub fn wait_for(&self, [x, y]: [u32; 2], colour: [u8; 3]) {
        wait_until(&format!("{x}, {y} is {colour:?}"), || {
            let is_alive = std::fs::read_to_string(format!("/proc/{}/stat", self.process()))
                .is_ok_and(|stat| !stat.contains(") Z "));
            assert!(is_alive, "the viewer has ended: {}", self.log());
            self.screen().get_pixel(x, y).0 == colour
        });
    }

    /// Whether there is red text on the cards.
    pub fn shows_an_error(&self) -> bool {
        let screen = self.screen();
        let is_red = |pixel: &image::Rgb<u8>| {
            pixel.0.iter().zip([255, 118, 112]).all(|(found, wanted)| found.abs_diff(wanted) < 25)
        };
        (0..325).any(|x| (100..450).any(|y| is_red(screen.get_pixel(x, y))))
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.files.read("log")).into_owned()
    }

    /// Sends a signal, and gives the exit status.
    pub fn close(&mut self, how: &str) -> Option<i32> {
        signal(self.process(), how);
        self.viewer.take().unwrap().wait().unwrap().code()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join(format!("{}.png", std::thread::current().name().unwrap_or("screen")));
            eprintln!("the screen is saved as {}: {:?}", path.display(), self.screen().save(&path));
        }
        if self.viewer.is_some() {
            self.close("-KILL");
        }
        signal(self.server.id(), "-TERM");
        let _ = self.server.wait();
    }
}

/// A grey clip whose frame `n` is all `10 * n + 5`.
pub fn counting_clip(frames: u8, rate: u32) -> Vec<u8> {
    let frame = |index: u8| [&b"FRAME\n"[..], &[10 * index + 5; 64 * 48]].concat();
    format!("YUV4MPEG2 W64 H48 F{rate}:1 Cmono\n").into_bytes().into_iter().chain((0..frames).flat_map(frame)).collect()
}

/// The colours along a row of a screenshot, without those that last only a few pixels.
pub fn stripes(picture: &RgbImage, y: u32) -> Vec<[u8; 3]> {
    let row: Vec<[u8; 3]> = (340..picture.width()).map(|x| picture.get_pixel(x, y).0).collect();
    row.chunk_by(|a, b| a == b).filter(|run| run.len() > 20).map(|run| run[0]).collect()
}

pub const BARS: [[u8; 3]; 8] =
    [[255, 255, 255], [255, 255, 0], [0, 255, 255], [0, 255, 0], [255, 0, 255], [255, 0, 0], [0, 0, 255], [0, 0, 0]];
