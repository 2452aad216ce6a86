//! A capture's folder, and the index that lists its launches: a line of JSON for each event, so that it is whole at any time.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::events::EVENTS_FILE;
use super::private::{program_name, without_value};
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, planes};
use crate::pipeline::LAUNCH_SUFFIX;
use crate::pipeline::confinement::{CAPTURE_INDEX, check_file};
use crate::pipeline::launch_file::{OUTPUT, is_identifier};

pub const VERSION: u64 = 2;
pub(super) const REFUSED: &str = "the driver refused it";
const MOST_INDEX_BYTES: u64 = 1024 * MEGABYTE;
const MOST_DATA_BYTES: usize = 1 << 30;
/// Of a kernel's name in a file's name.
const LONGEST_NAME: usize = 80;

/// The SHA-256 of some contents, which is also the name of their file in `data/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(hex::encode(Sha256::digest(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// From the capture's folder.
    pub fn path(&self, is_compressed: bool) -> String {
        format!("data/{}.{}", self.0, if is_compressed { planes::EXTENSION } else { "bin" })
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_digest = text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_digest { Ok(Self(text)) } else { Err(format!("`{text}` is not a SHA-256")) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "record", rename_all = "snake_case")]
pub(super) enum Record {
    Header {
        version: u64,
        /// Only the name of the program.
        command: Vec<String>,
    },
    Program(Program),
    /// It is written again when more is known, and the last one counts.
    Launch(CapturedLaunch),
    End(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub program: usize,
    /// Each file in its folder, as it was captured.
    pub files: BTreeMap<String, Digest>,
    /// The names of the build options that its launch files leave out.
    pub dropped_options: Vec<String>,
}

impl Program {
    /// Without any paths or values, which an index may hold.
    pub fn dropped_option_names(&self) -> impl Iterator<Item = &str> {
        self.dropped_options.iter().filter(|word| word.starts_with('-')).map(|word| without_value(word))
    }

    /// From the capture's folder.
    pub fn folder(number: usize) -> String {
        format!("programs/{number}")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// How the program ended, in words.
    pub status: String,
    /// Why later launches were not captured, if they were not.
    pub stopped: Option<String>,
    /// Why launches or files are missing that the user had no word of at the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<String>,
    #[serde(default)]
    pub has_events: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Done,
    /// The capture ended during it, so it has inputs and no results.
    Running,
    /// The same, for the `reason` given.
    Failed,
    /// It has no launch file, for the `reason` given. It may still have its memory and its time.
    #[default]
    NotCaptured,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CapturedLaunch {
    /// Among all of the program's launches, from 0.
    pub launch: usize,
    pub kernel: String,
    pub state: State,
    pub reason: Option<String>,
    pub program: Option<usize>,
    pub device: String,
    pub process: u64,
    /// Counted from 0, in the order of their first launches.
    pub queue: usize,
    pub range: Vec<u64>,
    /// Empty where the driver chose.
    pub group: Vec<u64>,
    /// On the device.
    pub seconds: Option<f64>,
    pub resources: Vec<CapturedResource>,
    /// By argument, the bytes that nothing had written, where `check` has found that out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unwritten: BTreeMap<String, Vec<Range<u64>>>,
    /// What `check` saved it for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CapturedResource {
    /// In the launch file.
    pub name: String,
    /// Those that are bound to it.
    pub arguments: Vec<String>,
    pub bytes: usize,
    pub is_read: bool,
    pub is_written: bool,
    pub before: Digest,
    /// `None` if it is not known, or if the launch changed it through another resource that has the same memory.
    pub after: Option<Digest>,
    pub fed_by: Vec<Feed>,
}

/// Bytes of a resource that are the result of an earlier launch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feed {
    pub launch: usize,
    pub resource: String,
    /// Where they start in that launch's resource, and in this one.
    pub from: usize,
    pub to: usize,
    pub bytes: usize,
}

impl CapturedLaunch {
    /// From the capture's folder.
    pub fn path(&self) -> String {
        let name: String =
            self.kernel.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '_').collect();
        format!("launches/{:04}-{}{LAUNCH_SUFFIX}", self.launch, &name[..name.len().min(LONGEST_NAME)])
    }

    pub fn has_launch_file(&self) -> bool {
        self.state != State::NotCaptured
    }

    pub fn was_refused(&self) -> bool {
        self.reason.as_deref() == Some(REFUSED)
    }

    /// Why it has no results.
    pub fn shortfall(&self) -> Option<String> {
        let reason = self.reason.as_deref().unwrap_or("no reason is given");
        match self.state {
            State::Done => None,
            State::Running if !self.faults.is_empty() => {
                Some("it was saved by `check`, which keeps only inputs".to_owned())
            }
            State::Running => Some("it was running when the capture ended, so it has inputs and no results".to_owned()),
            State::Failed => Some(format!("it has inputs and no results: {reason}")),
            State::NotCaptured => Some(format!("it was not captured: {reason}")),
        }
    }

    pub fn resource(&self, name: &str) -> Option<&CapturedResource> {
        self.resources.iter().find(|resource| resource.name == name)
    }

    /// Whether one of its resources is the stage's output.
    pub fn writes_picture(&self) -> bool {
        self.resource(OUTPUT).is_some()
    }

    /// The launches whose results it reads, in order.
    pub fn fed_by(&self) -> Vec<usize> {
        let read = self.resources.iter().filter(|resource| resource.is_read);
        let mut launches: Vec<usize> = read.flat_map(|resource| &resource.fed_by).map(|feed| feed.launch).collect();
        launches.sort_unstable();
        launches.dedup();
        launches
    }

    fn check(&self, capture: &Capture) -> Result<(), String> {
        let is_sound = |resource: &CapturedResource| {
            let fits = |start: usize, feed: &Feed, whole: usize| start.saturating_add(feed.bytes) <= whole;
            let has_source = |feed: &Feed| {
                let source = capture.find(feed.launch).filter(|_| feed.launch < self.launch);
                let source =
                    source.and_then(|launch| launch.resource(&feed.resource)).filter(|source| source.after.is_some());
                source.is_some_and(|source| fits(feed.from, feed, source.bytes)) && fits(feed.to, feed, resource.bytes)
            };
            is_identifier(&resource.name) && resource.bytes <= MOST_DATA_BYTES && resource.fed_by.iter().all(has_source)
        };
        match self.resources.iter().find(|resource| !is_sound(resource)) {
            Some(resource) => Err(format!("the name, the size or a source of `{}` is impossible", resource.name)),
            None if self.program.is_some_and(|program| program >= capture.programs.len()) => {
                Err("its program is missing".to_owned())
            }
            None => Ok(()),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Capture {
    /// As the user named it.
    pub folder: PathBuf,
    canonical_folder: PathBuf,
    pub program_name: String,
    pub programs: Vec<Program>,
    /// In the order of their numbers, which may have gaps.
    pub launches: Vec<CapturedLaunch>,
    /// `None` if `clscope capture` was killed, or is still at work.
    ending: Option<Ending>,
}

impl Capture {
    pub fn is_at(folder: &Path) -> bool {
        folder.join(CAPTURE_INDEX).exists()
    }

    /// Knows only these launches, and does not read the index.
    pub fn with_launches(folder: &Path, launches: Vec<CapturedLaunch>) -> Result<Self> {
        let canonical_folder = folder.canonicalize().in_file(folder)?;
        let (program_name, programs) = Default::default();
        Ok(Self { folder: folder.to_owned(), canonical_folder, program_name, programs, launches, ending: None })
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let mut capture = Self::with_launches(folder, Vec::new())?;
        if !Self::is_at(folder) {
            return Err(Error::file(folder, format!("not a capture: it has no {CAPTURE_INDEX}")));
        }
        let path = capture.file(CAPTURE_INDEX)?;
        if path.metadata().in_file(&path)?.len() > MOST_INDEX_BYTES {
            return Err(Error::file(&path, format!("larger than the limit of {} MB", MOST_INDEX_BYTES / MEGABYTE)));
        }
        let mut reader = BufReader::new(File::open(&path).in_file(&path)?);
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            reader.read_until(b'\n', &mut line).in_file(&path)?;
            // A last line with no end was being written when the capture was killed.
            if number > 1 && !line.ends_with(b"\n") {
                break;
            }
            let taken = if number == 1 { capture.take_header(&line) } else { capture.take(&line) };
            taken.map_err(|cause| Error::file(&path, format!("line {number}: {cause}")))?;
        }
        Ok(capture)
    }

    fn take_header(&mut self, line: &[u8]) -> Result<(), String> {
        let header: serde_json::Value = serde_json::from_slice(line).unwrap_or_default();
        if let Some(version) = header["version"].as_u64().filter(|version| *version > VERSION) {
            return Err(format!("its format version is {version}; it needs a newer clscope"));
        }
        let Ok(Record::Header { version: 1.., command }) = serde_json::from_value(header) else {
            return Err("not the header of a capture".to_owned());
        };
        self.program_name = program_name(&command);
        Ok(())
    }

    fn take(&mut self, line: &[u8]) -> Result<(), String> {
        let is_plain_name = |name: &String| Path::new(name).file_name().is_some_and(|last| last == name.as_str());
        match serde_json::from_slice(line).map_err(|cause| cause.to_string())? {
            Record::Program(program) if !program.files.keys().all(is_plain_name) => {
                return Err("a program's file is outside its folder".to_owned());
            }
            Record::Program(program) if program.program == self.programs.len() => self.programs.push(program),
            Record::Launch(launch) => {
                launch.check(self)?;
                match self.position(launch.launch) {
                    Ok(at) if self.launches[at].resources.iter().all(|resource| resource.after.is_none()) => {
                        self.launches[at] = launch
                    }
                    // Later launches may rely on its results, so it can only get its time.
                    Ok(at) => self.launches[at].seconds = launch.seconds,
                    Err(at) => self.launches.insert(at, launch),
                }
            }
            Record::End(ending) => self.ending = Some(ending),
            _ => return Err("this record is out of order".to_owned()),
        }
        Ok(())
    }

    /// Why it must not be taken for the whole of what was to be captured.
    pub fn damage(&self) -> Option<&str> {
        let unfinished = "`clscope capture` was killed or is still running, so later launches may be missing";
        self.ending.as_ref().map_or(Some(unfinished), |ending| ending.damage.as_deref())
    }

    /// The limit or the full disk at which capturing stopped.
    pub fn stop_cause(&self) -> Option<&str> {
        self.ending.as_ref().filter(|ending| ending.damage.is_none())?.stopped.as_deref()
    }

    /// Also true for a capture that was killed, if any were written by then.
    pub fn has_events(&self) -> bool {
        self.ending.as_ref().map_or_else(|| self.folder.join(EVENTS_FILE).exists(), |ending| ending.has_events)
    }

    /// Where a launch is in the list, or else where it would be.
    pub fn position(&self, number: usize) -> Result<usize, usize> {
        self.launches.binary_search_by_key(&number, |launch| launch.launch)
    }

    pub fn find(&self, number: usize) -> Option<&CapturedLaunch> {
        Some(&self.launches[self.position(number).ok()?])
    }

    /// One that has a launch file.
    pub fn launch(&self, number: usize) -> Result<&CapturedLaunch> {
        match self.find(number) {
            Some(launch) if launch.has_launch_file() => Ok(launch),
            Some(launch) => Err(Error::file(
                &self.folder,
                format!("launch {number}, `{}`: {}", launch.kernel, launch.shortfall().unwrap_or_default()),
            )),
            None if self.launches.is_empty() => Err(Error::file(&self.folder, "the capture has no launches")),
            None => {
                let [first, last] = [0, self.launches.len() - 1].map(|at| self.launches[at].launch);
                Err(Error::usage(format!("there is no launch {number}; the first is {first}, and the last is {last}")))
            }
        }
    }

    /// The one that was running when the program ended, or else the first that has a launch file.
    pub fn first_of_interest(&self) -> usize {
        let running = self.launches.iter().find(|launch| launch.state == State::Running);
        let first = || self.launches.iter().find(|launch| launch.has_launch_file()).or(self.launches.first());
        running.or_else(first).map_or(0, |launch| launch.launch)
    }

    pub fn launch_file(&self, launch: &CapturedLaunch) -> PathBuf {
        self.folder.join(launch.path())
    }

    /// It must be a plain file inside the folder.
    pub(super) fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        check_file(&self.canonical_folder, &path).map(|()| path)
    }

    pub fn data_file(&self, digest: &Digest) -> Result<PathBuf> {
        self.file(&digest.path(self.folder.join(digest.path(true)).exists()))
    }

    /// It must be what its name says.
    fn data(&self, digest: &Digest) -> Result<Vec<u8>> {
        let path = self.data_file(digest)?;
        let bytes = planes::read(&path, MOST_DATA_BYTES as u64)?;
        if Digest::of(&bytes) == *digest {
            Ok(bytes)
        } else {
            Err(Error::file(path, "it has changed since it was captured"))
        }
    }

    /// A resource's contents before or after its launch.
    pub fn contents(&self, resource: &CapturedResource, digest: &Digest) -> Result<Vec<u8>> {
        let bytes = self.data(digest)?;
        if bytes.len() != resource.bytes {
            let cause = format!("it has {} bytes, and `{}` has {}", bytes.len(), resource.name, resource.bytes);
            return Err(Error::file(self.data_file(digest)?, cause));
        }
        Ok(bytes)
    }

    /// The files of a program that are no longer as they were captured, each with the digest that it had.
    pub fn edited_files(&self, program: usize) -> Vec<(PathBuf, &Digest)> {
        let folder = self.folder.join(Program::folder(program));
        let is_unchanged = |path: &Path, digest: &Digest| {
            let is_small = path.metadata().is_ok_and(|metadata| metadata.len() <= crate::lang::MOST_SOURCE_BYTES);
            is_small
                && check_file(&self.canonical_folder, path).is_ok()
                && fs::read(path).is_ok_and(|bytes| Digest::of(&bytes) == *digest)
        };
        let files = self.programs[program].files.iter().map(|(name, digest)| (folder.join(name), digest));
        files.filter(|(path, digest)| !is_unchanged(path, digest)).collect()
    }

    /// Puts a program's files back as they were captured. An edited text is kept beside its file.
    pub fn revert(&self, program: usize) -> Result<()> {
        self.edited_files(program).into_iter().try_for_each(|(path, digest)| {
            let captured = self.data(digest)?;
            check_file(&self.canonical_folder, &path)?;
            let name = |number| if number == 1 { "edited".to_owned() } else { format!("edited-{number}") };
            let mut names = (1..).map(|number| path.with_added_extension(name(number)));
            let kept = names.find(|kept| kept.symlink_metadata().is_err()).expect("some name is free");
            crate::files::write_whole(&kept, &fs::read(&path).in_file(&path)?)?;
            crate::files::write_whole(&path, &captured)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reverting_keeps_every_edit() {
        let folder = tempfile::tempdir().unwrap();
        let digest = Digest::of(b"captured");
        let files = BTreeMap::from([("k.cl".to_owned(), digest.clone())]);
        let records = [
            Record::Header { version: VERSION, command: Vec::new() },
            Record::Program(Program { program: 0, files, dropped_options: Vec::new() }),
        ];
        let write = |name: &str, text: &str| {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), text).unwrap();
        };
        write(CAPTURE_INDEX, &records.map(|record| serde_json::to_string(&record).unwrap() + "\n").concat());
        write(&digest.path(false), "captured");
        for edit in ["first", "second"] {
            write("programs/0/k.cl", edit);
            Capture::open(folder.path()).unwrap().revert(0).unwrap();
        }
        let read = |name| fs::read_to_string(folder.path().join("programs/0").join(name)).unwrap();
        assert_eq!(["k.cl", "k.cl.edited", "k.cl.edited-2"].map(read), ["captured", "first", "second"]);
    }
}
