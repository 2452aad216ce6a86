//! The names that a file and its includes declare, as far as their tokens tell.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::files::plain_text;
use crate::lang::{DeclaredName, Rewriter, Source};

const MOST_FILES: usize = 64;
const LONGEST_DECLARATION: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub declaration: String,
    /// The comment above it.
    pub comment: String,
    pub file: PathBuf,
    /// The line of the name. Lines count from 1, also in the scope.
    pub line: usize,
    pub is_member: bool,
    /// The lines of the function that it is declared in.
    scope: Option<RangeInclusive<usize>>,
}

#[derive(Default)]
pub struct SymbolIndex {
    file: PathBuf,
    /// The symbols, by their names in lower case.
    symbols: BTreeMap<String, Vec<Symbol>>,
}

/// Finds an included file. `known` are the files that a build has found, perhaps through `-I`.
pub fn find_include(name: &str, includer: &Path, known: &[PathBuf]) -> Option<PathBuf> {
    let candidates =
        std::iter::once(includer.with_file_name(name)).chain(known.iter().filter(|path| path.ends_with(name)).cloned());
    { candidates }.find(|path| path.is_file()).or_else(|| Source::built_in_text(name).map(|_| name.into()))
}

impl SymbolIndex {
    /// Indexes a file and its includes. `known` are the other files of its program.
    pub fn new(file: &Path, text: &str, known: &[PathBuf]) -> Self {
        let mut index = Self { file: file.to_owned(), symbols: BTreeMap::new() };
        let identity = |path: &Path| path.canonicalize().unwrap_or(path.to_owned());
        let mut seen = HashSet::from([identity(file)]);
        let mut pending = known.to_vec();
        let mut next = Some((file.to_owned(), plain_text(text)));
        while let Some((path, text)) = next.take().filter(|_| seen.len() <= MOST_FILES) {
            let included = text.lines().filter_map(Source::included_name);
            pending.extend(included.filter_map(|name| find_include(name, &path, known)));
            for symbol in declared(&path, &text) {
                index.symbols.entry(symbol.name.to_lowercase()).or_default().push(symbol);
            }
            while let Some(path) = pending.pop_if(|_| next.is_none()) {
                next = seen.insert(identity(&path)).then(|| Source::text_of(&path)).flatten().map(|text| (path, text));
            }
        }
        index
    }

    fn is_visible(&self, symbol: &Symbol, line: usize) -> bool {
        // The index may be a few lines behind the text.
        let reaches = |scope: &RangeInclusive<usize>| (*scope.start()..=scope.end() + 1).contains(&line);
        symbol.scope.as_ref().is_none_or(|scope| symbol.file == self.file && reaches(scope))
    }

    /// What a name means on a line of the file, counted from 1.
    pub fn resolve(&self, name: &str, line: usize, is_member: bool) -> Option<&Symbol> {
        let named = self
            .symbols
            .get(&name.to_lowercase())?
            .iter()
            .filter(|symbol| symbol.name == name && symbol.is_member == is_member);
        let visible = named.filter(|symbol| self.is_visible(symbol, line));
        // A function's definition comes after its prototype.
        visible.max_by_key(|symbol| {
            (
                symbol.scope.is_some() && symbol.line <= line,
                symbol.scope.is_none(),
                symbol.file == self.file,
                symbol.line,
            )
        })
    }

    /// The symbols that begin with `prefix` in any case, and can be used on a line.
    pub fn starting_with(&self, prefix: &str, line: usize) -> impl Iterator<Item = &Symbol> {
        let prefix = prefix.to_lowercase();
        let named = self.symbols.range(prefix.clone()..).take_while(move |(name, _)| name.starts_with(&prefix));
        named.flat_map(|(_, symbols)| symbols).filter(move |symbol| self.is_visible(symbol, line))
    }
}

fn declared(file: &Path, text: &str) -> Vec<Symbol> {
    let code = Rewriter::new(text);
    // Generated code may declare thousands of names on one line.
    let lines: Vec<&str> =
        text.lines().map(|line| &line[..line.floor_char_boundary(2 * LONGEST_DECLARATION)]).collect();
    let symbol = |DeclaredName { name, lines: span, is_member, scope }| {
        let line = *span.start();
        let joined = lines[line - 1..(*span.end()).clamp(line, line + 8)].join(" ");
        let words = joined.split("//").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        let declaration = words.trim_end_matches(['{', ' ', '\\']).chars().take(LONGEST_DECLARATION).collect();
        let above = lines[..line - 1].iter().rev().map_while(|line| line.trim().strip_prefix("//")).take(4);
        let mut comment: Vec<&str> =
            above.map(|line| line.trim_start_matches('/').trim()).filter(|line| !line.starts_with('@')).collect();
        comment.reverse();
        let (name, comment) = (str::to_owned(name), comment.join(" "));
        Symbol { name, declaration, comment, file: file.to_owned(), line, is_member, scope }
    };
    code.declared_names().into_iter().map(symbol).collect()
}
