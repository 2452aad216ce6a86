//! What the user wants of a running program: what to look at, what to change and where to stop.

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::capture::orders::{Choice, Pause};
use crate::files::Unsaved;
use crate::lang::Numeric;
use crate::pipeline::launch_file::is_identifier;
use crate::pipeline::{Format, Number};

#[derive(Clone, Default, PartialEq)]
pub struct Plan {
    pub settings: Vec<Setting>,
    /// Files whose kernels stand in for the program's. Of two with one kernel, the later counts.
    pub replacements: Vec<PathBuf>,
    pub unsaved: Unsaved,
    /// The launch whose arguments are shown.
    pub chosen: Option<Choice>,
    pub watch: Option<Watch>,
    pub pause: Option<Pause>,
    pub breaks: Breaks,
}

/// Which of the chosen launch's memory is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Watch {
    /// `None` for its main result.
    pub argument: Option<String>,
    pub is_before: bool,
    /// A changed launch is shown beside the program's own version.
    pub compares: bool,
    /// In place of the guess: a format, and a width unless it is plain data.
    pub shape: Option<(Format, Option<usize>)>,
}

/// What the program is stopped for. Each launch is then checked before it runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Breaks {
    pub at_nan: bool,
    pub at_fault: bool,
}

/// A value in place of the program's.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub choice: Choice,
    /// An argument's name, or a macro's, which may have `-D` before it.
    pub name: String,
    /// A vector's lanes have commas between them.
    pub value: String,
}

/// Reads `KERNEL`, `KERNEL@2` or `KERNEL@2/3`, and gives what follows the dot after it.
fn split_choice(text: &str) -> Result<(Choice, Option<&str>), String> {
    let (choice, rest) = text.split_once('.').map_or((text, None), |(choice, rest)| (choice, Some(rest)));
    let (kernel, turns) = choice.split_once('@').map_or((choice, None), |(kernel, turns)| (kernel, Some(turns)));
    if !is_identifier(kernel) {
        return Err(format!("`{kernel}` is not a kernel's name"));
    }
    let numbers = turns.map_or(Ok(Vec::new()), |turns| turns.split('/').map(u64::from_str).collect());
    let (turn, period) = match numbers.as_deref() {
        Ok([]) => (None, None),
        Ok(&[turn]) if turn > 0 => (Some(turn - 1), None),
        Ok(&[turn, period]) if (1..=period).contains(&turn) => (Some(turn - 1), Some(period)),
        _ => return Err(format!("expected a launch such as {kernel}@2/3, the second of every three")),
    };
    Ok((Choice { kernel: kernel.to_owned(), turn, period }, rest))
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let expected = "expected KERNEL.ARG=VALUE, such as blur.radius=3";
        let (key, value) = text.split_once('=').ok_or(expected)?;
        let (choice, name) = split_choice(key)?;
        let name = name.filter(|name| is_identifier(name.strip_prefix("-D").unwrap_or(name))).ok_or(expected)?;
        if value.contains(['\n', '\r']) {
            return Err("a value is one line".to_owned());
        }
        Ok(Self { choice, name: name.to_owned(), value: value.to_owned() })
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Choice { kernel, turn, period } = &self.choice;
        let turn = turn.map_or(String::new(), |turn| format!("@{}", turn + 1));
        let period = period.map_or(String::new(), |period| format!("/{period}"));
        write!(f, "{kernel}{turn}{period}.{}={}", self.name, self.value)
    }
}

impl Setting {
    /// Its value for an argument of this type. One number stands for all of a vector's lanes.
    pub fn lanes(&self, numeric: Numeric) -> Result<Vec<Number>, String> {
        let [least, most] = numeric.range();
        let lane = |text: &str| match (text.trim().parse::<i128>(), text.trim().parse::<f64>()) {
            (_, Ok(real)) if numeric.float => Ok(Number::Real(real)),
            (Ok(whole), _) if (least..=most).contains(&whole) => Ok(Number::Integer(whole as i64)),
            _ if numeric.float => Err(format!("`{text}` is not a number")),
            _ => Err(format!("`{text}` is not a whole number from {least} to {most}")),
        };
        let lanes = self.value.split(',').map(lane).collect::<Result<Vec<_>, _>>()?;
        match lanes[..] {
            [lane] => Ok(vec![lane; numeric.lanes]),
            _ if lanes.len() == numeric.lanes => Ok(lanes),
            _ => Err(format!("{} numbers are given for a {numeric}", lanes.len())),
        }
    }
}

impl Watch {
    /// Reads `KERNEL[@N][.ARG][:before]`.
    pub fn parse(text: &str) -> Result<(Choice, Self), String> {
        let name = text.strip_suffix(":before").or(text.strip_suffix(":after")).unwrap_or(text);
        let (choice, argument) = split_choice(name)?;
        let watch =
            Self { argument: argument.map(str::to_owned), is_before: text.ends_with(":before"), ..Self::default() };
        Ok((Choice { turn: choice.turn.or(Some(0)), ..choice }, watch))
    }
}

/// The command that makes the same changes with no window, quoted for a POSIX shell.
pub fn command_line(
    settings: &[Setting],
    replacements: &[PathBuf],
    folder: Option<&Path>,
    program: &[OsString],
) -> String {
    let absolute = |path: &PathBuf| std::path::absolute(path).unwrap_or_default().display().to_string();
    let mut words = vec!["clscope".to_owned(), "run".to_owned()];
    words.extend(settings.iter().flat_map(|setting| ["--set".to_owned(), setting.to_string()]));
    words.extend(replacements.iter().flat_map(|path| ["--replace".to_owned(), absolute(path)]));
    words.push("--".to_owned());
    words.extend(program.iter().map(|word| word.to_string_lossy().into_owned()));
    let prefix = folder.map(|folder| format!("{} && ", crate::files::shell_words(&["cd", &folder.to_string_lossy()])));
    prefix.unwrap_or_default() + &crate::files::shell_words(&words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_written_as_they_are_read() {
        for text in ["k.gain=1.5", "k@2.gain=1,2", "k@3/3.-DTYPE=a=b", "k.-DEMPTY="] {
            assert_eq!(text.parse::<Setting>().unwrap().to_string(), text);
        }
        for text in ["k=1", "k.gain", ".gain=1", "k@0.gain=1", "k@4/3.gain=1", "k@.gain=1", "k.a b=1", "k.-DA=1\n#x"] {
            assert!(text.parse::<Setting>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_value_must_fit_its_type() {
        for (value, type_name, bytes) in [
            ("255", "uchar", Some(vec![255])),
            ("256", "uchar", None),
            ("-1", "ushort", None),
            ("1.5", "int", None),
            ("-2", "char3", Some(vec![254; 3])),
            ("1, 2", "short2", Some(vec![1, 0, 2, 0])),
            ("1,2", "float4", None),
            ("18446744073709551615", "ulong", Some(vec![255; 8])),
            ("2", "float", Some(2f32.to_le_bytes().into())),
        ] {
            let numeric = Numeric::named(type_name).unwrap();
            let encode = |lanes: Vec<Number>| {
                let mut bytes = Vec::new();
                lanes.into_iter().for_each(|lane| numeric.encode(lane, &mut bytes));
                bytes
            };
            let setting: Setting = format!("k.a={value}").parse().unwrap();
            assert_eq!(setting.lanes(numeric).ok().map(encode), bytes, "{value} for a {type_name}");
        }
    }
}
