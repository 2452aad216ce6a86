//! Reads a launch file's TOML. It checks the keys; what their values mean is checked when they are used.

use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml_edit::{Item, Key, TableLike};

use super::{Field, LaunchFile, Origin, PassSpec, ResourceSpec, Term, VERSION, parse_key};
use crate::error::{Error, Location, Result, unknown};
use crate::lang::{Class, tokens};

const OPENING: &str = "@launch";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LaunchText {
    /// The launch file, or the kernel file whose comment it is.
    #[serde(serialize_with = "crate::files::serialize_path")]
    pub path: PathBuf,
    pub text: String,
    pub first_line: usize,
}

impl LaunchText {
    /// The bytes of a kernel's text that are inside its `/* @launch ... */`.
    pub fn range_in_kernel(kernel: &str) -> Option<Range<usize>> {
        let comments = if kernel.contains(OPENING) { tokens(kernel) } else { Vec::new() };
        comments.iter().filter(|token| token.class == Class::Comment).find_map(|comment| {
            let inside =
                comment.text.strip_prefix("/*")?.strip_suffix("*/")?.trim_start_matches(['*', ' ', '\t', '\n']);
            let inside = inside.strip_prefix(OPENING).filter(|inside| inside.starts_with(char::is_whitespace))?;
            Some(comment.end() - 2 - inside.len()..comment.end() - 2)
        })
    }

    pub fn in_kernel(path: PathBuf, kernel: &str) -> Option<Self> {
        let range = Self::range_in_kernel(kernel)?;
        // No line of TOML begins with a star, but the lines of a comment often do.
        let lines = kernel[range.clone()].split('\n').map(|line| line.trim_start().strip_prefix('*').unwrap_or(line));
        Some(Self {
            path,
            text: lines.collect::<Vec<_>>().join("\n"),
            first_line: 1 + kernel[..range.start].matches('\n').count(),
        })
    }

    fn location(&self, span: Option<Range<usize>>) -> Location {
        let before = &self.text[..self.text.floor_char_boundary(span.map_or(0, |span| span.start))];
        Location { file: self.path.clone(), line: self.first_line + before.matches('\n').count(), column: None }
    }

    pub fn read(&self) -> Result<LaunchFile> {
        let document = toml_edit::Document::parse(&self.text)
            .map_err(|error| Error::at(self.location(error.span()), error.message()))?;
        let entries = self.entries(document.as_table());
        // The version comes first, since a newer file's keys would only confuse.
        if let Some(Entry { item, origin, .. }) = entries.iter().find(|entry| entry.name == "version") {
            match item.as_integer() {
                Some(VERSION) => {}
                Some(version) if version > VERSION => {
                    return Err(origin.error(format!("its format version is {version}; it needs a newer clscope")));
                }
                _ => return Err(origin.error(format!("the version should be {VERSION}"))),
            }
        }
        let mut launch = LaunchFile::default();
        for entry in entries {
            match entry.name {
                "version" => {}
                "source" => launch.source = Some(entry.field()),
                "options" => launch.options = Some(entry.field()),
                "planes" => launch.planes = Some(entry.field()),
                "params" => launch.params = self.named_fields(&entry)?,
                "resources" => {
                    launch.resources =
                        self.table(&entry)?.iter().map(|item| self.resource(item)).collect::<Result<_>>()?
                }
                "pass" => launch.passes = self.passes(&entry)?,
                other => {
                    let known = ["version", "source", "options", "planes", "params", "resources", "pass"];
                    return Err(entry.origin.error(unknown("key", other, known)));
                }
            }
        }
        launch.check_limits().map(|()| launch)
    }

    fn entries<'a>(&self, table: &'a dyn TableLike) -> Vec<Entry<'a>> {
        let origin = |name: &str| Origin::File(self.location(table.key(name).and_then(Key::span)));
        table.iter().map(|(name, item)| Entry { name, item, origin: origin(name) }).collect()
    }

    fn table<'a>(&self, entry: &Entry<'a>) -> Result<Vec<Entry<'a>>> {
        let table = entry.item.as_table_like();
        table
            .map(|table| self.entries(table))
            .ok_or_else(|| entry.origin.error(format!("`{}` should be a table: {{ key = value }}", entry.name)))
    }

    fn named_fields(&self, entry: &Entry) -> Result<Vec<(String, Field)>> {
        self.table(entry)?.iter().map(|item| Ok((item.identifier()?, item.field()))).collect()
    }

    fn resource(&self, entry: &Entry) -> Result<ResourceSpec> {
        let field = |item: &Entry| Ok((parse_key(item.name, &[], &item.origin)?, item.field()));
        let fields = self.table(entry)?.iter().map(field).collect::<Result<_>>()?;
        Ok(ResourceSpec { name: entry.identifier()?, origin: entry.origin.clone(), fields })
    }

    fn passes(&self, entry: &Entry) -> Result<Vec<PassSpec>> {
        let tables: Option<Vec<(&dyn TableLike, _)>> = match entry.item {
            Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| (table as _, table.span())).collect()),
            other => other
                .as_array()
                .and_then(|items| items.iter().map(|item| Some((item.as_inline_table()? as _, item.span()))).collect()),
        };
        let tables =
            tables.ok_or_else(|| entry.origin.error("each pass begins with [[pass]], in two pairs of brackets"))?;
        let pass = |(index, (table, span))| {
            let mut pass =
                PassSpec { index_in_file: Some(index), ..PassSpec::new("", Origin::File(self.location(span))) };
            for item in self.entries(table) {
                match item.name {
                    "kernel" => {
                        pass.kernel = item.field().text("a kernel's name")?.to_owned();
                        pass.origin = item.origin;
                    }
                    "args" => pass.args = self.named_fields(&item)?,
                    key => drop(pass.fields.insert(parse_key(key, &["kernel", "args"], &item.origin)?, item.field())),
                }
            }
            Ok(pass)
        };
        tables.into_iter().enumerate().map(pass).collect()
    }
}

struct Entry<'a> {
    name: &'a str,
    item: &'a Item,
    origin: Origin,
}

impl Entry<'_> {
    fn field(&self) -> Field {
        let term = self.item.clone().into_value().map_or(Term::List(Vec::new()), |value| Term::from_toml(&value));
        Field { term, origin: self.origin.clone() }
    }

    fn identifier(&self) -> Result<String> {
        if super::keys::is_identifier(self.name) {
            Ok(self.name.to_owned())
        } else {
            Err(self.origin.error(format!("`{}` is not a name: use letters, digits and _", self.name)))
        }
    }
}
