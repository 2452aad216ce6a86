//! A scratch folder to run the program in, and ways to read what it wrote.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_clscope");
pub const ASTRONAUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/astronaut.png");
/// Ends a broken test. It is long enough for a cold kernel cache on a busy machine.
pub const TIMEOUT: Duration = Duration::from_secs(240);

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap_or_else(|cause| panic!("{:?} cannot be run: {cause}", command.get_program())).into()
    }

    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn refused(self, status: i32, words: &str) {
        assert!(
            self.status == Some(status) && self.stderr.contains(words),
            "wanted {status} and `{words}`; got {:?}: {}",
            self.status,
            self.stderr
        );
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), stdout, stderr }
    }
}

/// The contents of a `.npy` file.
#[derive(Debug, PartialEq)]
pub struct Array {
    /// Height, width and channels.
    pub shape: Vec<u64>,
    /// The NumPy dtype, such as `u1` or `f4`.
    pub kind: String,
    pub values: Vec<f64>,
}

impl Array {
    pub fn at(&self, x: usize, y: usize) -> &[f64] {
        let channels = self.shape[2] as usize;
        &self.values[(y * self.shape[1] as usize + x) * channels..][..channels]
    }
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// `code` and `shape` are as NumPy writes them.
    pub fn write_array(&self, name: &str, code: &str, shape: &str, bytes: &[u8]) {
        let header = format!("{{'descr': '{code}', 'fortran_order': False, 'shape': {shape}, }}\n");
        self.write(name, [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), bytes].concat());
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    pub fn image(&self, name: &str) -> image::RgbImage {
        image::open(self.path(name)).unwrap().to_rgb8()
    }

    /// The folder's files, without clscope's state folder.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self
            .0
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned())
            .filter(|name| name != "state")
            .collect();
        names.sort();
        names
    }

    /// `words` are split as a shell would split them.
    pub fn program(&self, program: &str, words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(words).unwrap()).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("XDG_STATE_HOME", self.path("state")).env("XDG_DATA_HOME", self.path("data"));
        // Otherwise one test's timings would change what another runs.
        command.env("CLSCOPE_AUTO", "rules");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    pub fn command(&self, words: &str) -> Command {
        self.program(PROGRAM, words)
    }

    pub fn run(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }

    pub fn run_without_clang(&self, words: &str) -> Ran {
        Ran::of(self.command(words).env("CLSCOPE_CLANG", ""))
    }

    #[track_caller]
    pub fn ffmpeg(&self, words: &str) {
        Ran::of(&mut self.program("ffmpeg", &format!("-v error -y {words}"))).succeeded();
    }

    /// Runs one of the programs that make test files.
    #[track_caller]
    pub fn make(&self, words: &str) {
        let (program, words) = words.split_once(' ').unwrap();
        Ran::of(&mut self.program(program, words)).succeeded();
    }

    /// Each frame's time.
    pub fn times(&self, source: &str) -> Vec<f64> {
        let lines = self.run(&format!("detect {source} -f cascade:min=999")).succeeded().json_lines();
        lines.iter().map(|line| line["time"].as_f64().unwrap()).collect()
    }

    pub fn probe(&self, entries: &str, name: &str) -> String {
        Ran::of(&mut self.program("ffprobe", &format!("-v error -show_entries {entries} -of csv=p=0 {name}")))
            .succeeded()
            .stdout
    }

    pub fn array(&self, name: &str) -> Array {
        let bytes = self.read(name);
        let file = npyz::NpyFile::new(&bytes[..]).unwrap();
        let shape = file.shape().to_vec();
        let kind = file.dtype().descr().trim_matches(['\'', '<', '|']).to_owned();
        let values = match kind.as_str() {
            "u1" => file.into_vec::<u8>().unwrap().into_iter().map(f64::from).collect(),
            "u2" => file.into_vec::<u16>().unwrap().into_iter().map(f64::from).collect(),
            "i4" => file.into_vec::<i32>().unwrap().into_iter().map(f64::from).collect(),
            "u4" => file.into_vec::<u32>().unwrap().into_iter().map(f64::from).collect(),
            _ => file.into_vec::<f32>().unwrap().into_iter().map(f64::from).collect(),
        };
        Array { shape, kind, values }
    }

    /// The last frame's samples, in the chain's output format.
    #[track_caller]
    pub fn render(&self, words: &str) -> Array {
        self.run(&format!("render -o rendered.npy {words}")).succeeded();
        self.array("rendered.npy")
    }
}

#[track_caller]
pub fn assert_near(found: &[f64], expected: &[f64], tolerance: f64, what: &str) {
    let is_near = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(is_near, "{what}: {found:?}, where {expected:?} belongs");
}

#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < TIMEOUT, "timed out waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A grey clip whose frame `n` is all `10 * n + 5`.
pub fn counting_clip(frames: u8, rate: u32) -> Vec<u8> {
    let frame = |index: u8| [&b"FRAME\n"[..], &[10 * index + 5; 64 * 48]].concat();
    format!("YUV4MPEG2 W64 H48 F{rate}:1 Cmono\n").into_bytes().into_iter().chain((0..frames).flat_map(frame)).collect()
}

pub fn signal(process: u32, name: &str) {
    Ran::of(Command::new("kill").args([name, &process.to_string()])).succeeded();
}

/// The processes that any thread of `process` has started.
pub fn children(process: u32) -> Vec<u32> {
    let all = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
    all.filter(|child| status_field(*child, "PPid") == Some(process.into())).collect()
}

/// The arguments, joined by spaces. Empty once the process has ended.
pub fn command_line(process: u32) -> String {
    let bytes = std::fs::read(format!("/proc/{process}/cmdline")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).trim_end_matches('\0').replace('\0', " ")
}

/// Whether `process` runs an FFmpeg that writes to a temporary output file.
pub fn has_encoder(process: u32) -> bool {
    children(process).into_iter().any(|child| command_line(child).contains(".unfinished-"))
}

pub fn status_field(process: u32, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')?.split_whitespace().next()?.parse().ok())
}

pub fn python_tool(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("python-tools/bin").join(name)
}
