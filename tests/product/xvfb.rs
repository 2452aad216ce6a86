//! Runs the viewer under Xvfb. Input comes from xdotool, widgets are read from the viewer's accessibility dump, and
//! colours from the screen. With no window manager the window is at the origin, so its pixels are the screen's.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use image::RgbImage;
use serde::Deserialize;

use crate::support::{Ran, Scratch, TIMEOUT, signal, wait_until};

pub const DUMP_VARIABLE: &str = "CLSCOPE_ACCESSIBILITY_DUMP";
/// In a folder of its own, so that writing it does not wake the watcher of the kernel files.
const DUMP_FILE: &str = "accessibility/dump.json";

/// The colours of `pattern:bars`, from the left.
pub const BARS: [[u8; 3]; 8] =
    [[255, 255, 255], [255, 255, 0], [0, 255, 255], [0, 255, 0], [255, 0, 255], [255, 0, 0], [0, 0, 255], [0, 0, 0]];

/// A position in a rectangle, as fractions of its width and height.
pub type Position = [f32; 2];
pub const CENTRE: Position = [0.5, 0.5];
/// Where `BARS[3]` is when the picture fills the width.
pub const FOURTH_BAR: Position = [3.5 / 8.0, 0.5];

/// A rectangle in window pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn point(self, [across, down]: Position) -> [u32; 2] {
        let between = |low: i32, high: i32, fraction: f32| (low as f32 + fraction * (high - low) as f32) as u32;
        [between(self.left, self.right, across), between(self.top, self.bottom, down)]
    }

    pub fn colour(self, image: &RgbImage, position: Position) -> [u8; 3] {
        let [x, y] = self.point(position);
        image.get_pixel(x, y).0
    }

    /// The colours from the left edge to the right, at a fraction of the height.
    pub fn row(self, image: &RgbImage, down: f32) -> Vec<[u8; 3]> {
        let [left, y] = self.point([0.0, down]);
        (left..self.right as u32).map(|x| image.get_pixel(x, y).0).collect()
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Widget {
    /// The accessible name, or the text of a label.
    pub name: String,
    pub value: Option<String>,
    /// An AccessKit role, such as `Button` or `Label`.
    pub role: String,
    pub rect: Rect,
    pub focused: bool,
    pub selected: bool,
    pub disabled: bool,
}

#[derive(Deserialize)]
struct PaintedText {
    text: String,
    is_error: bool,
}

/// The viewer's last layout.
#[derive(Default, Deserialize)]
struct Dump {
    pointer: Option<[i32; 2]>,
    widgets: Vec<Widget>,
    texts: Vec<PaintedText>,
}

pub struct XvfbSession {
    pub files: Scratch,
    server: Child,
    display: String,
    viewer: Option<Child>,
}

// Processes.
impl XvfbSession {
    pub fn new() -> Self {
        let files = Scratch::new();
        std::fs::create_dir(files.path(DUMP_FILE).parent().unwrap()).unwrap();
        let mut command = files.program("Xvfb", "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir .");
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Self { files, server, display: format!(":{number}"), viewer: None }
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = self.files.command(words);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env(DUMP_VARIABLE, self.files.path(DUMP_FILE));
        command
    }

    /// Runs to the end. The widgets of the last layout can still be read afterwards.
    pub fn run(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }

    /// Starts the viewer, and waits until it has the keyboard focus.
    pub fn open(&mut self, words: &str) {
        self.open_with(&mut self.command(words));
    }

    pub fn open_with(&mut self, command: &mut Command) {
        // An earlier viewer's widgets must not be taken for this one's.
        let _ = std::fs::remove_file(self.files.path(DUMP_FILE));
        let log = std::fs::File::create(self.files.path("log")).unwrap();
        self.viewer = Some(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
        self.picture_area();
        self.xdotool("search --sync --onlyvisible --class clscope windowfocus --sync");
    }

    pub fn process(&self) -> u32 {
        self.viewer.as_ref().unwrap().id()
    }

    /// The open viewer's stderr.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&self.files.read("log")).into_owned()
    }

    /// The files of this name in the folders where viewers keep their settings and drafts.
    pub fn state_files(&self, name: &str) -> Vec<PathBuf> {
        let folders = self.files.path("state/clscope").read_dir().unwrap().flatten();
        folders.map(|folder| folder.path().join(name)).filter(|path| path.exists()).collect()
    }

    /// Sends a signal such as `-INT`, and returns the exit status.
    pub fn close(&mut self, signal_name: &str) -> Option<i32> {
        signal(self.process(), signal_name);
        self.viewer.take().unwrap().wait().unwrap().code()
    }

    /// Fails at once, with the log, if the open viewer ends.
    #[track_caller]
    pub fn wait_until(&self, what: &str, mut has_happened: impl FnMut() -> bool) {
        wait_until(what, || {
            if let Some(viewer) = &self.viewer {
                let stat = std::fs::read_to_string(format!("/proc/{}/stat", viewer.id()));
                let is_alive = stat.is_ok_and(|stat| !stat.contains(") Z "));
                assert!(is_alive, "the viewer ended before {what}: {}", self.log());
            }
            has_happened()
        });
    }
}

// Widgets and text.
impl XvfbSession {
    fn dump(&self) -> Dump {
        let bytes = std::fs::read(self.files.path(DUMP_FILE));
        bytes.map(|bytes| serde_json::from_slice(&bytes).unwrap()).unwrap_or_default()
    }

    /// Of several matches, the topmost and then the leftmost.
    pub fn find(&self, matches: impl Fn(&Widget) -> bool) -> Option<Widget> {
        self.dump().widgets.into_iter().filter(matches).min_by_key(|widget| (widget.rect.top, widget.rect.left))
    }

    #[track_caller]
    pub fn wait_for_widget(&self, what: &str, matches: impl Fn(&Widget) -> bool) -> Widget {
        let mut found = None;
        self.wait_until(&format!("there is {what}"), || {
            found = self.find(&matches);
            found.is_some()
        });
        found.unwrap()
    }

    /// Waits for the widget with exactly this name.
    #[track_caller]
    pub fn widget(&self, name: &str) -> Widget {
        self.wait_for_widget(&format!("a widget `{name}`"), |widget| widget.name == name)
    }

    /// Every widget's name and value, and all painted text.
    pub fn texts(&self) -> Vec<String> {
        let Dump { widgets, texts, .. } = self.dump();
        let of_widgets = widgets.into_iter().flat_map(|widget| std::iter::once(widget.name).chain(widget.value));
        of_widgets.chain(texts.into_iter().map(|painted| painted.text)).collect()
    }

    pub fn has_text(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn wait_for_text(&self, part: &str) {
        self.wait_until(&format!("`{part}` is shown"), || self.has_text(part));
    }

    /// The texts that are shown as errors.
    pub fn errors(&self) -> Vec<String> {
        self.dump().texts.into_iter().filter(|painted| painted.is_error).map(|painted| painted.text).collect()
    }

    #[track_caller]
    pub fn wait_for_error(&self, part: &str) {
        self.wait_until(&format!("an error has `{part}`"), || self.errors().iter().any(|text| text.contains(part)));
    }

    #[track_caller]
    pub fn wait_for_no_errors(&self) {
        self.wait_until("no error is shown", || self.errors().is_empty());
    }
}

// Input.
impl XvfbSession {
    #[track_caller]
    pub fn xdotool(&self, words: &str) {
        let mut command = self.files.program("timeout", &format!("{} xdotool {words}", TIMEOUT.as_secs()));
        Ran::of(command.env("DISPLAY", &self.display)).succeeded();
    }

    /// `keys` are in xdotool's notation, such as `ctrl+End Left`.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.xdotool(&format!("type --delay 2 -- {}", shlex::try_quote(text).unwrap()));
    }

    /// Returns after a layout that has seen the move.
    #[track_caller]
    pub fn move_pointer(&self, [x, y]: [u32; 2]) {
        self.xdotool(&format!("mousemove {x} {y}"));
        self.wait_until(&format!("the pointer is at {x}, {y}"), || self.dump().pointer == Some([x as i32, y as i32]));
    }

    /// Clicks the control with exactly this name. Labels are skipped, since a control's label often has the same name.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_matching(&format!("a control `{name}`"), |widget| widget.name == name && widget.role != "Label");
    }

    /// Waits until a matching widget is enabled and has stopped moving, and clicks its centre.
    #[track_caller]
    pub fn click_matching(&self, what: &str, matches: impl Fn(&Widget) -> bool) {
        let is_target = |widget: &Widget| !widget.disabled && matches(widget);
        self.wait_until(&format!("{what} stops moving"), || {
            let rect = self.wait_for_widget(what, is_target).rect;
            let [x, y] = rect.point(CENTRE);
            // Each move forces a layout, even in a paused viewer.
            [[x + 1, y], [x, y]].into_iter().all(|point| {
                self.move_pointer(point);
                self.find(is_target).is_some_and(|widget| widget.rect == rect)
            })
        });
        self.xdotool("click 1");
    }

    /// Answers the built-in file dialog that `keys` open.
    #[track_caller]
    pub fn choose_file(&self, keys: &str, name: &str) {
        self.press(keys);
        self.answer_file_dialog(name);
    }

    #[track_caller]
    pub fn answer_file_dialog(&self, name: &str) {
        let is_field = |widget: &Widget| widget.name == "File name";
        self.wait_for_widget("a file dialog", |widget| is_field(widget) && widget.focused);
        self.type_text(name);
        self.wait_for_widget("the typed name", |widget| is_field(widget) && widget.value.as_deref() == Some(name));
        self.press("Return");
        self.wait_until("the dialog closes", || self.find(is_field).is_none());
    }
}

// Pixels.
impl XvfbSession {
    /// Xvfb keeps its screen in a file, in the format of `xwd`.
    pub fn screen(&self) -> RgbImage {
        let bytes = self.files.read("Xvfb_screen0");
        let field = |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap());
        let start = field(0) + 12 * field(19);
        let pitch = field(12);
        RgbImage::from_fn(field(4), field(5), |x, y| {
            image::Rgb([2, 1, 0].map(|channel| bytes[(start + y * pitch + 4 * x + channel) as usize]))
        })
    }

    /// The area between the panels. The picture is centred in it.
    #[track_caller]
    pub fn picture_area(&self) -> Rect {
        self.widget("Picture").rect
    }

    /// The screen's colour at a position in the picture area.
    #[track_caller]
    pub fn colour_at(&self, position: Position) -> [u8; 3] {
        self.picture_area().colour(&self.screen(), position)
    }

    #[track_caller]
    pub fn wait_for_colour(&self, position: Position, colour: [u8; 3]) {
        self.wait_until(&format!("the picture is {colour:?} at {position:?}"), || self.colour_at(position) == colour);
    }

    /// The colours across the middle of the picture area, without those only a few pixels wide.
    pub fn stripes(&self, image: &RgbImage) -> Vec<[u8; 3]> {
        let row = self.picture_area().row(image, 0.5);
        row.chunk_by(|a, b| a == b).filter(|run| run.len() > 20).map(|run| run[0]).collect()
    }
}

impl Drop for XvfbSession {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let test = std::thread::current().name().unwrap_or("screen").to_owned();
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.png"));
            eprintln!("the screen is saved as {}: {:?}", path.display(), self.screen().save(&path));
            eprintln!("its texts are {:?}", self.texts());
        }
        if self.viewer.is_some() {
            self.close("-KILL");
        }
        signal(self.server.id(), "-TERM");
        let _ = self.server.wait();
    }
}
