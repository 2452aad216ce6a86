//! The command line. Scripts rely on these names, so they are added to and never changed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Parser, Subcommand};

use super::diff::DiffArgs;
use super::expect_args::ExpectArgs;
use super::tune::TuneArgs;
use crate::capture::orders::{Choice, Pause};
use crate::capture::{self, Capture, Located};
use crate::catalogue;
use crate::chain::{Origin, Setup};
use crate::check::trace::Anchor;
use crate::display::Api;
use crate::error::{Error, Result};
use crate::export::Language;
use crate::files::{OutputPath, Pattern};
use crate::interop::Sharing;
use crate::live::{Breaks, Plan, Setting, Watch};
use crate::media::sink::Encoding;
use crate::media::{Matrix, Range, Size, check_exists};

const EXAMPLES: &str = "Examples:
  clscope                                          the demo, with face detection
  clscope camera -f median:size=5 -f sobel         a chain on the webcam
  clscope clip.mp4 -f my_kernel.cl                 your own kernel, reloaded when you save it
  clscope render clip.mp4 -f gaussian:sigma=8 -o blurred.mp4
  clscope -- ./program                             watch, tweak and edit any program's kernels while it runs
  clscope check -- ./program                       any program's faults, in its kernels and between them
  clscope diff a.png -f new.cl --against old.cl    the line at which two kernels, devices or captures part
  clscope timeline -- ./program                    where its time goes
  clscope capture -o cap -- ./program              keep any program's launches; then `clscope cap`
  clscope filters                                  every filter and its keys";

#[derive(Parser)]
#[command(name = "clscope", version, about, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The OpenCL device, by number or by part of its name [default: the window's GPU, else the best GPU, else the CPU]
    #[arg(long, value_name = "N|NAME", global = true)]
    pub device: Option<String>,
    /// Say what is being tried and built
    #[arg(short, long, global = true)]
    pub verbose: bool,
    #[command(flatten)]
    pub chain: ChainArgs,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub program: ProgramArgs,
}

impl Cli {
    /// Refuses `--stats` of a file that another option names.
    pub fn check_stats_name(&self) -> Result<()> {
        let (chain, other) = match &self.command {
            None => (&self.chain, self.window.screenshot.as_ref()),
            Some(Command::Render { chain, output, .. } | Command::Export { chain, output, .. }) => {
                (chain, Some(output))
            }
            Some(Command::Check(args)) => (&args.chain, args.expect.as_ref()),
            Some(Command::Diff(args)) => (&args.chain, args.output.as_ref()),
            Some(Command::Tune(args)) => (&args.chain, args.expect.as_ref()),
            Some(Command::Profile(args)) => (&args.chain, args.cost_map.as_ref()),
            Some(_) => return Ok(()),
        };
        let Some((stats, other)) = chain.stats.as_ref().zip(other) else { return Ok(()) };
        OutputPath::file(stats, std::slice::from_ref(other))?;
        if Pattern::find(other).is_some() {
            OutputPath::series(other, std::slice::from_ref(stats))?;
        }
        Ok(())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the chain with no window, and save what comes out
    Render {
        #[command(flatten)]
        chain: ChainArgs,
        /// .png, .jpg, frame%04d.png, .npy, .y4m, .mp4, .mkv, .webm, or - for Y4M on stdout
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// Do not draw detections into the frames
        #[arg(long)]
        no_boxes: bool,
        /// Save this resource of the last stage in place of its output; plain data as a one-dimensional .npy
        #[arg(long, value_name = "NAME")]
        resource: Option<String>,
        #[command(flatten)]
        encoding: Encoding,
    },
    /// Print each frame's detections as a line of JSON; `cascade` is added if the chain has no detector
    Detect(ChainArgs),
    /// Print the faults of a kernel, a capture or, after --, a whole program; exit with 1 if there are any
    Check(Box<CheckArgs>),
    /// Find the launch, pixel and line at which two runs first part; exit with 1 if they differ
    Diff(Box<DiffArgs>),
    /// Print a kernel's whole launch file, with what was guessed marked in comments
    Explain(ChainArgs),
    /// Write the last stage's kernels, a host program and one frame, which run without clscope
    Export {
        #[command(flatten)]
        chain: ChainArgs,
        /// The host program's language
        #[arg(long, value_enum)]
        lang: Language,
        /// A new or empty folder, or an earlier export
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
    },
    /// Search the last stage's work-group sizes and defines, or its variants, for the fastest; or its controls for the best
    Tune(Box<TuneArgs>),
    /// Say where the last stage's time goes, line by line
    Profile(ProfileArgs),
    /// Run an OpenCL program, and keep its launches with their memory; exit with the program's status
    Capture(CaptureArgs),
    /// Run an OpenCL program, and say where its time goes; exit with the program's status
    Timeline(TimelineArgs),
    /// Run an OpenCL program with other values or other kernels; exit with the program's status
    Run(RunArgs),
    /// Run a capture's launches again; exit with 1 if a result differs from what the program got
    Replay(ReplayArgs),
    #[command(name = crate::worker::COMMAND, hide = true)]
    Worker,
    /// Time the built-in filters or your own kernels, and print CSV
    Bench(BenchArgs),
    /// List the filters, their variants and their keys
    Filters {
        /// Only this filter, or a kernel file
        name: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// List the OpenCL devices
    Devices(Format),
    /// List the cameras and their modes
    Cameras(Format),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Say what works on this machine, what does not, and how to fix it
    Doctor,
    /// Check every variant of every filter against its CPU reference
    Selftest {
        /// Only these filters
        #[arg(value_name = "FILTER")]
        filters: Vec<String>,
        /// Try every setting in every pixel format, which takes several times as long
        #[arg(long)]
        thorough: bool,
        /// Frame sizes to try, in place of the usual four
        #[arg(long = "size", value_name = "WxH")]
        sizes: Vec<Size>,
    },
}

#[derive(Args)]
pub struct CaptureArgs {
    /// A new or empty folder
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Only this kernel; may be given several times
    #[arg(long = "kernel", value_name = "NAME")]
    pub kernels: Vec<String>,
    /// Pass over so many launches of those kernels first
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip: u64,
    /// Start when clscope gets the signal USR1
    #[arg(long)]
    pub start_on_signal: bool,
    /// Start so long after the program does
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub start_after: Option<f64>,
    /// Start at the first launch of this kernel
    #[arg(long, value_name = "KERNEL")]
    pub start_at: Option<String>,
    /// Keep only the last launches before the program ends
    #[arg(long, value_name = "N", conflicts_with = "count", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    pub last: Option<u64>,
    /// Stop capturing after so many launches
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=500_000))]
    pub count: u64,
    /// Stop capturing when the folder has this size
    #[arg(long, value_name = "MB", default_value_t = 2048, value_parser = clap::value_parser!(u64).range(1..1 << 32))]
    pub max_size: u64,
    /// The program and its arguments
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct ChangeArgs {
    /// Give an argument or a -D option another value. KERNEL@2/3 is the second of every three launches
    #[arg(long = "set", value_name = "KERNEL.ARG=VALUE", requires = "program")]
    pub settings: Vec<Setting>,
    /// This file's kernels stand in for the program's of the same names, again at each save
    #[arg(long = "replace", value_name = "FILE.cl", requires = "program")]
    pub replacements: Vec<PathBuf>,
}

impl ChangeArgs {
    pub fn plan(&self) -> Plan {
        Plan { settings: self.settings.clone(), replacements: self.replacements.clone(), ..Plan::default() }
    }
}

#[derive(Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub changes: ChangeArgs,
    /// How long a changed launch may take on a CPU, unless the program's own takes over a tenth of that
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    pub time_limit: f64,
    /// The program and its arguments
    #[arg(id = "program", value_name = "COMMAND", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Break {
    Nan,
    Fault,
}

#[derive(Args)]
#[command(next_help_heading = "A running program")]
pub struct ProgramArgs {
    #[command(flatten)]
    pub changes: ChangeArgs,
    /// What to show, or `none` [default: the result of the frame's last kernel]
    #[arg(long, value_name = "KERNEL[@N][.ARG][:before]", value_parser = Watch::parse, requires = "program")]
    pub watch: Option<(Choice, Watch)>,
    /// Pause after the watched launch, or else after the first
    #[arg(long, requires = "program")]
    pub pause: bool,
    /// Check each launch, and stop before the first that has this
    #[arg(long = "break", value_name = "KIND", value_enum, value_delimiter = ',', requires = "program")]
    pub breaks: Vec<Break>,
    /// A program and its arguments, on which the window opens while it runs
    #[arg(id = "program", value_name = "COMMAND", last = true, conflicts_with_all = ["source", "launch", "start"])]
    pub command: Vec<OsString>,
}

impl ProgramArgs {
    pub fn plan(&self) -> Plan {
        let (chosen, watch) = self.watch.clone().filter(|(choice, _)| choice.kernel != "none").unzip();
        let pause = self.pause.then(|| chosen.clone().map_or(Pause::AtNextLaunch, |choice| Pause::At { choice }));
        let breaks =
            Breaks { at_nan: self.breaks.contains(&Break::Nan), at_fault: self.breaks.contains(&Break::Fault) };
        Plan { chosen, watch, pause, breaks, ..self.changes.plan() }
    }
}

#[derive(Args)]
pub struct TimelineArgs {
    /// Also write a trace that Perfetto opens
    #[arg(short, long, value_name = "FILE.json")]
    pub output: Option<PathBuf>,
    /// The program and its arguments, or a capture
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// A folder that `clscope capture` made
    #[arg(value_name = "DIR")]
    pub capture: PathBuf,
    /// Only this launch, counted from 0
    #[arg(long, value_name = "N", conflicts_with = "propagate")]
    pub launch: Option<usize>,
    /// Give each launch the results of this replay, in place of those that the program got
    #[arg(long)]
    pub propagate: bool,
    /// How far a sample may differ, in its own units
    #[arg(long, value_name = "AMOUNT", default_value_t = 0.0, value_parser = amount)]
    pub tolerance: f64,
    /// How long a launch may take
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    pub time_limit: f64,
    /// Print a line of JSON for each launch
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub chain: ChainArgs,
    /// How long a kernel may take for a frame
    #[arg(long, visible_alias = "timeout", value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    pub time_limit: f64,
    /// Also print this pixel's work-item: its steps, what it read and what it printed
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    pub pixel: Option<[i32; 2]>,
    /// The same for the work-item with this global id
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = global_id, conflicts_with = "pixel")]
    pub item: Option<[usize; 3]>,
    /// The pass to trace, by its kernel's name or its number from 1 [default: the last]
    #[arg(long, value_name = "KERNEL")]
    pub pass: Option<String>,
    /// Begin the trace at this iteration, counted from 0, of the loop on this line
    #[arg(long, value_name = "LINE:N", value_parser = iteration)]
    pub iteration: Option<Anchor>,
    /// Exit with 1 for a warning too
    #[arg(long)]
    pub strict: bool,
    /// Exit with 0, and not 3, if nothing was found but something could not be checked
    #[arg(long)]
    pub allow_unchecked: bool,
    /// Also exit with 1 if the output differs from this picture, .npy array or video
    #[arg(long, value_name = "REFERENCE", help_heading = "Against a reference")]
    pub expect: Option<PathBuf>,
    #[command(flatten)]
    pub limits: ExpectArgs,
    /// Print a line of JSON for each checked filter and frame
    #[arg(long)]
    pub json: bool,
    /// Also write the result for a CI server
    #[arg(long, value_name = "FILE.xml")]
    pub junit: Option<PathBuf>,
    /// Write a line of JSON for each cause
    #[arg(long, value_name = "FILE", help_heading = "Programs and captures")]
    pub report: Option<PathBuf>,
    /// Accept the findings that this file lists
    #[arg(long, value_name = "FILE", help_heading = "Programs and captures")]
    pub suppressions: Option<PathBuf>,
    /// Write a file that accepts all present findings
    #[arg(long, value_name = "FILE", help_heading = "Programs and captures")]
    pub write_suppressions: Option<PathBuf>,
    /// Also check the launches that repeat an earlier one
    #[arg(long, help_heading = "Programs and captures")]
    pub every_launch: bool,
    /// A new or empty folder for the faulty launches [default: one in the user's cache]
    #[arg(long, value_name = "DIR", requires = "command", help_heading = "Programs and captures")]
    pub save: Option<PathBuf>,
    /// A program and its arguments, to be checked while it runs
    #[arg(
        value_name = "COMMAND",
        last = true,
        conflicts_with_all = ["source", "filters", "preset", "frames", "start", "stats", "no_guards", "pixel", "item", "pass", "iteration", "expect"]
    )]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct ProfileArgs {
    #[command(flatten)]
    pub chain: ChainArgs,
    /// How long a kernel may take for a frame
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = seconds)]
    pub time_limit: f64,
    /// Also save what each work-item of the slowest pass costs, as a picture or an .npy array
    #[arg(long, value_name = "FILE")]
    pub cost_map: Option<PathBuf>,
    /// Also print the code that the driver generated, if it gives any
    #[arg(long)]
    pub code: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn global_id(text: &str) -> Result<[usize; 3], &'static str> {
    let numbers: Option<Vec<usize>> = text.split([',', ':']).map(|number| number.trim().parse().ok()).collect();
    let numbers = numbers.filter(|numbers| numbers.len() <= 3).ok_or("expected a global id such as 120,45")?;
    Ok([0, 1, 2].map(|axis| numbers.get(axis).copied().unwrap_or(0)))
}

fn iteration(text: &str) -> Result<Anchor, &'static str> {
    let anchor =
        |(line, number): (&str, &str)| Some(Anchor::Loop { line: line.parse().ok()?, number: number.parse().ok()? });
    text.split_once(':').and_then(anchor).ok_or("expected a loop's line and an iteration, such as 12:5000")
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds)).ok_or("expected a positive number of seconds")
}

pub fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|amount| (0.0..f64::INFINITY).contains(amount)).ok_or("expected a number, 0 or more")
}

fn pixel(text: &str) -> Result<[i32; 2], &'static str> {
    let position =
        |(x, y): (&str, &str)| Some([x.trim().parse::<u16>().ok()?.into(), y.trim().parse::<u16>().ok()?.into()]);
    text.split_once([',', ':']).and_then(position).ok_or("expected a pixel such as 120,45")
}

#[derive(Args)]
pub struct Format {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct BenchArgs {
    /// Cases by name, or by their first words: `median`, `median 5`; or a kernel file [default: all]
    #[arg(value_name = "CASE")]
    pub cases: Vec<String>,
    /// A kernel of your own, or a filter with your own keys, to time on RGBA noise
    #[arg(short, long = "filter", value_name = "FILTER")]
    pub filters: Vec<String>,
    /// Frame sizes [default: 1920x1080 and 3840x2160, and 640x480 for the detector]
    #[arg(long = "size", value_name = "WxH")]
    pub sizes: Vec<Size>,
    /// Also time every variant, as the peer `clscope:VARIANT`
    #[arg(long)]
    pub variants: bool,
    /// Also time a kernel file's passes alone, without and with guards, as the peers `passes:plain` and `passes:guarded`
    #[arg(long)]
    pub guards: bool,
    /// Also list the launches of each case, in microseconds, on stderr
    #[arg(long)]
    pub launches: bool,
    /// Draw throughput against frame size
    #[arg(long, value_name = "FILE.svg")]
    pub chart: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct ChainArgs {
    /// A video, picture, .npy array, folder, shot%04d.png or capture; a URL; camera[:N]; - for Y4M on stdin; demo[:size=WxH]; pattern:NAME[,size=WxH]
    pub source: Option<OsString>,
    /// name, name:key=value,key=value, file.cl[:key=value,...] or file.launch.toml; several form a chain
    #[arg(short, long = "filter", value_name = "FILTER")]
    pub filters: Vec<String>,
    /// The source, chain and view that the viewer saved; SOURCE replaces its source, and -f adds to its chain
    #[arg(long, value_name = "FILE.toml")]
    pub preset: Option<PathBuf>,
    /// Which of a capture's launches, counted from 0
    #[arg(long, value_name = "N", requires = "source")]
    pub launch: Option<usize>,
    /// Stop after so many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// Begin at this frame, counted from 0
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 48))]
    pub start: u64,
    /// Write the frame count, rate and times at exit
    #[arg(long, value_name = "FILE.json")]
    pub stats: Option<PathBuf>,
    /// Run your kernels without the guards against bad accesses and endless loops
    #[arg(long)]
    pub no_guards: bool,
    /// The video's colour matrix, in place of its tag or of what is assumed
    #[arg(long, help_heading = "Source")]
    pub matrix: Option<Matrix>,
    /// The video's range, in place of its tag
    #[arg(long, help_heading = "Source")]
    pub range: Option<Range>,
    /// Leave HDR and wide-gamut video as it is coded, and do not convert it to BT.709
    #[arg(long, help_heading = "Source")]
    pub no_tone_map: bool,
    /// Swap left and right
    #[arg(long, help_heading = "Source")]
    pub mirror: bool,
    /// One of the modes that `clscope cameras` lists
    #[arg(long, value_name = "MODE", help_heading = "Source")]
    pub camera_mode: Option<String>,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// How frames reach OpenGL
    #[arg(long, value_enum, default_value_t)]
    pub sharing: Sharing,
    /// How the OpenGL context is made, on Linux
    #[arg(long, value_enum, default_value_t)]
    pub gl: Api,
    /// Save the whole window at exit
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Run as fast as possible: no vsync, no frame clock, no dropped frames
    #[arg(long)]
    pub unpaced: bool,
    /// The window's size, in points
    #[arg(long, value_name = "WxH")]
    pub window: Option<Size>,
}

impl ChainArgs {
    /// Whether nothing says what to show.
    pub fn names_nothing(&self) -> bool {
        self.source.is_none() && self.filters.is_empty() && self.preset.is_none()
    }

    /// The capture that is named as the source.
    pub fn capture(&self) -> Result<Option<Arc<Capture>>> {
        let folder = self.source.as_ref().map(Path::new).filter(|folder| Capture::is_at(folder));
        folder.map(capture::open).transpose()
    }

    /// The same, unless one of its launches is meant.
    pub fn whole_capture(&self) -> Result<Option<Arc<Capture>>> {
        Ok(self.capture()?.filter(|capture| self.launch.is_none() && capture.launches.len() > 1))
    }

    /// A launch file that is named as the source is also the stage, unless `-f` or a preset gives the stages.
    fn captured_launch(&self) -> Result<Option<Setup>> {
        if let Some(capture) = self.capture()? {
            return Setup::of_launch(&capture, self.launch.unwrap_or(capture.first_of_interest())).map(Some);
        }
        if self.launch.is_some() {
            return Err(Error::usage("--launch is for a SOURCE that is a capture"));
        }
        let source = self.source.as_ref().filter(|_| self.filters.is_empty() && self.preset.is_none());
        let located = source.and_then(|source| Located::find(source.as_ref())).transpose()?;
        located.map(|located| Setup::of_launch(&located.capture, located.number)).transpose()
    }

    pub fn setup(&self) -> Result<Setup> {
        let mut setup = self.preset.as_deref().map_or(Ok(Setup::new(Origin::demo())), Setup::load)?;
        if let Some(source) = &self.source {
            setup.input.origin = Origin::parse(source, Path::new(""))?;
            setup.input.camera_mode = None;
        }
        if let Some(launch) = self.captured_launch()? {
            setup.input.origin = launch.input.origin;
            setup.rearrange(|stages| drop(stages.splice(0..0, launch.stages)));
        }
        let input = &mut setup.input;
        if let Some(mode) = &self.camera_mode {
            input.camera_mode = Some(mode.parse()?);
        }
        input.matrix = self.matrix.or(input.matrix);
        input.range = self.range.or(input.range);
        input.tone_map &= !self.no_tone_map;
        input.mirror = self.mirror || input.mirror;
        for filter in &self.filters {
            setup.add(catalogue::parse(filter)?)?;
        }
        if let Origin::Path(path) = &setup.input.origin {
            check_exists(path)?;
        }
        Ok(setup)
    }

    /// The files that the command reads, which none of its outputs may replace.
    pub fn input_files(&self, setup: &Setup) -> Vec<PathBuf> {
        setup.input_files().into_iter().chain(self.preset.clone()).collect()
    }

    pub fn stats_file(&self, setup: &Setup) -> Result<Option<OutputPath>> {
        self.stats.as_ref().map(|path| OutputPath::file(path, &self.input_files(setup))).transpose()
    }

    /// For commands that have no demo to fall back on.
    pub fn setup_with_source(&self) -> Result<Setup> {
        if self.source.is_none() && self.preset.is_none() {
            return Err(Error::usage(
                "name a SOURCE, such as a video, a picture, `camera` or `demo`; or give a --preset",
            ));
        }
        if let Some(capture) = self.capture()?.filter(|capture| capture.launches.len() > 1 && self.launch.is_none()) {
            return Err(Error::usage(format!(
                "choose one of the capture's {} launches with --launch N",
                capture.launches.len()
            )));
        }
        self.setup()
    }
}
