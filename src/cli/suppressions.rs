//! The file of findings that a project accepts. An entry names no line number, so it outlasts edits elsewhere.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::capture::host::Finding;
use crate::error::{Error, InFile, Result};
use crate::files::{MEGABYTE, read_text, short_name};

const VERSION: u32 = 1;
const HEADER: &str =
    "# Findings that `clscope check --suppressions` accepts. A key that is left out matches anything.\n";

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    kind: Option<String>,
    kernel: Option<String>,
    /// The kernel's line, with its blanks squeezed.
    code: Option<String>,
    /// The OpenCL function.
    call: Option<String>,
    host_file: Option<String>,
    host_function: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suppressions {
    version: u32,
    #[serde(default)]
    accept: Vec<Pattern>,
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Pattern {
    /// With every key that the finding has. `code` is the text of its line.
    pub fn of(finding: &Finding, code: Option<&str>) -> Self {
        let call = finding.calls.first();
        let frame = call.and_then(|call| call.stack.first());
        Self {
            kind: Some(finding.diagnostic.code.clone()),
            kernel: finding.kernel.clone(),
            code: code.map(squeezed),
            call: call.map(|call| call.what.clone()).filter(|what| what.starts_with("cl")),
            host_file: frame.map(|frame| short_name(frame.file.as_ref())),
            host_function: frame.map(|frame| frame.function.clone()).filter(|name| !name.is_empty()),
        }
    }

    /// A kernel's own fault is the same wherever the kernel is launched from.
    pub fn without_host(self) -> Self {
        Self { host_file: None, host_function: None, ..self }
    }

    fn keys(&self) -> [&Option<String>; 6] {
        [&self.kind, &self.kernel, &self.code, &self.call, &self.host_file, &self.host_function]
    }
}

impl Suppressions {
    pub fn read(path: &Path) -> Result<Self> {
        let table: toml::Table = read_text(path, 16 * MEGABYTE)?.parse().in_file(path)?;
        if let Some(version) =
            table.get("version").and_then(toml::Value::as_integer).filter(|version| *version > VERSION.into())
        {
            return Err(Error::file(path, format!("its format version is {version}; it needs a newer clscope")));
        }
        let mut read: Self = table.try_into().in_file(path)?;
        if read.accept.contains(&Pattern::default()) {
            return Err(Error::file(path, "an [[accept]] with no keys would accept everything"));
        }
        for pattern in &mut read.accept {
            pattern.code = pattern.code.as_deref().map(squeezed);
        }
        Ok(read)
    }

    pub fn accepts(&self, found: &Pattern) -> bool {
        let matches = |pattern: &Pattern| {
            pattern.keys().iter().zip(found.keys()).all(|(wanted, found)| wanted.is_none() || *wanted == found)
        };
        self.accept.iter().any(matches)
    }

    /// The file with its own entries and the `new` ones.
    pub fn text_with(mut self, mut new: Vec<Pattern>) -> Result<String> {
        new.sort();
        new.dedup();
        self.accept.extend(new);
        Ok(HEADER.to_owned() + &toml::to_string(&Self { version: VERSION, ..self }).map_err(Error::internal)?)
    }
}
