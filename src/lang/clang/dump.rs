//! Reads Clang's JSON dump as it arrives, with no recursion.
//!
//! The dump has one value on each line, indented by its depth, so a sum of n terms takes 340 n² bytes. A general
//! JSON parser would look at each of those spaces, and would recurse as deep as the sum is long.

use std::io::{BufRead, BufReader, Read};

use super::tree::NodeId;
use super::unreadable;
use crate::error::Result;

/// The deepest that a syntax tree may be. A sum is as deep as it is long, and so is a chain of `else if`.
const MOST_DEPTH: usize = 2048;
/// About 200,000 lines of ordinary code.
const MOST_BYTES: usize = 2 << 30;
const INDENT: usize = 2;

/// A token, or the name of the macro that it came from.
#[derive(Clone, Copy, Default)]
pub struct Location {
    pub offset: Option<usize>,
    pub length: usize,
    pub is_in_header: bool,
    pub is_macro: bool,
}

#[derive(Default)]
pub struct TypeText {
    pub written: String,
    /// Without the outermost typedefs. Empty if it has none.
    pub desugared: String,
}

/// A node in Clang's terms, with its children in the caller's.
pub struct Entry<T> {
    pub id: NodeId,
    pub kind: String,
    /// The token of a declaration's name, and the first and the last token.
    pub locations: [Location; 3],
    /// Its type, and the type that a compound assignment is computed in.
    pub types: [TypeText; 2],
    pub name: String,
    pub symbol: String,
    pub operation: String,
    pub target: NodeId,
    pub value: Option<i128>,
    pub is_implicit: bool,
    pub is_postfix: bool,
    pub is_static: bool,
    pub is_bit_field: bool,
    pub is_definition: bool,
    pub has_initializer: bool,
    pub children: Vec<T>,
}

/// What a JSON object or array describes.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Node,
    Children,
    Range,
    Location(usize),
    Type(usize),
    Target,
    Ignored,
}

impl<T> Entry<T> {
    fn new() -> Self {
        Self {
            id: NodeId::default(),
            kind: String::new(),
            locations: Default::default(),
            types: Default::default(),
            name: String::new(),
            symbol: String::new(),
            operation: String::new(),
            target: NodeId::default(),
            value: None,
            is_implicit: false,
            is_postfix: false,
            is_static: false,
            is_bit_field: false,
            is_definition: false,
            has_initializer: false,
            children: Vec::new(),
        }
    }

    /// The scope of the object or array that is the value of `key`.
    fn enter(&mut self, scope: Scope, key: &[u8]) -> Scope {
        match (scope, key) {
            (Scope::Node, b"inner" | b"array_filler") => Scope::Children,
            (Scope::Node, b"range") => Scope::Range,
            (Scope::Node, b"loc") => Scope::Location(0),
            (Scope::Range, b"begin") => Scope::Location(1),
            (Scope::Range, b"end") => Scope::Location(2),
            (Scope::Node, b"type") => Scope::Type(0),
            (Scope::Node, b"computeResultType") => Scope::Type(1),
            (Scope::Node, b"referencedDecl") => Scope::Target,
            (Scope::Location(index), b"expansionLoc") => {
                self.locations[index].is_macro = true;
                scope
            }
            (Scope::Location(index), b"includedFrom") => {
                self.locations[index].is_in_header = true;
                Scope::Ignored
            }
            _ => Scope::Ignored,
        }
    }

    fn set(&mut self, scope: Scope, key: &[u8], value: &[u8]) {
        let bare = || str::from_utf8(value).unwrap_or_default().trim_matches('"');
        let text = || {
            if value.contains(&b'\\') { serde_json::from_slice(value).unwrap_or_default() } else { bare().to_owned() }
        };
        let id = || NodeId(u64::from_str_radix(bare().trim_start_matches("0x"), 16).unwrap_or(0));
        match (scope, key) {
            (Scope::Location(index), b"offset") => self.locations[index].offset = bare().parse().ok(),
            (Scope::Location(index), b"tokLen") => self.locations[index].length = bare().parse().unwrap_or(0),
            (Scope::Type(index), b"qualType") => self.types[index].written = text(),
            (Scope::Type(index), b"desugaredQualType") => self.types[index].desugared = text(),
            (Scope::Node, b"id") => self.id = id(),
            (Scope::Node, b"kind") => self.kind = text(),
            (Scope::Node | Scope::Target, b"name") => self.name = text(),
            (Scope::Node, b"mangledName") => self.symbol = text(),
            (Scope::Node, b"opcode" | b"castKind" | b"tagUsed") => self.operation = text(),
            (Scope::Target, b"id") | (Scope::Node, b"targetLabelDeclId" | b"declId" | b"referencedMemberDecl") => {
                self.target = id();
            }
            (Scope::Node, b"value") => self.value = bare().parse().ok(),
            (Scope::Node, b"isImplicit") => self.is_implicit = value == b"true",
            (Scope::Node, b"isPostfix") => self.is_postfix = value == b"true",
            (Scope::Node, b"storageClass") => self.is_static = bare() == "static",
            (Scope::Node, b"isBitfield") => self.is_bit_field = true,
            (Scope::Node, b"completeDefinition") => self.is_definition = true,
            (Scope::Node, b"init") => self.has_initializer = true,
            _ => {}
        }
    }
}

/// The key, if there is one, and the value or bracket of a line without its indentation.
fn split(line: &[u8]) -> (&[u8], &[u8]) {
    let line = line.strip_suffix(b",").unwrap_or(line);
    if let [b'"', rest @ ..] = line
        && let Some(end) = rest.iter().position(|&byte| byte == b'"')
        && let [b':', b' ', value @ ..] = &rest[end + 1..]
    {
        return (&rest[..end], value);
    }
    (b"", line)
}

/// The top-level nodes. `convert` is given each node after its children, and may leave it out.
///
/// The dump is of `input`. If Clang has ended early, the result is empty.
pub fn read<T>(json: impl Read, input: &str, mut convert: impl FnMut(Entry<T>) -> Option<T>) -> Result<Vec<T>> {
    let mut json = BufReader::with_capacity(1 << 16, json);
    let mut open: Vec<Entry<T>> = Vec::new();
    let mut scopes = Vec::new();
    let mut line = Vec::new();
    let mut bytes = 0;
    let mut top_level = Vec::new();
    loop {
        line.clear();
        if json.read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            return Ok(top_level);
        }
        bytes += line.len();
        if bytes > MOST_BYTES {
            return Err(unreadable(format!("its syntax tree is larger than the limit of {} GB", MOST_BYTES >> 30)));
        }
        // A closing bracket is indented one level less than what it encloses.
        let indentation = INDENT * scopes.len().saturating_sub(1);
        if indentation > 0 && line.get(indentation - 1) != Some(&b' ') && line.ends_with(b"\n") {
            return Err(unreadable("this version lays out its syntax tree in an unknown way"));
        }
        let (key, value) = split(line.get(indentation..).unwrap_or_default().trim_ascii());
        let scope = scopes.last().copied().unwrap_or(Scope::Children);
        match (scope, value, open.last_mut()) {
            (Scope::Children, b"{", _) => {
                if open.len() > MOST_DEPTH {
                    return Err(too_deep(&open, input));
                }
                open.push(Entry::new());
                scopes.push(Scope::Node);
            }
            (Scope::Children, b"{}", Some(parent)) => parent.children.extend(convert(Entry::new())),
            (Scope::Node, b"}", _) => {
                scopes.pop();
                match (open.pop(), open.last_mut()) {
                    (Some(entry), Some(parent)) => parent.children.extend(convert(entry)),
                    (unit, _) => top_level = unit.map(|unit| unit.children).unwrap_or_default(),
                }
            }
            (_, b"}" | b"]", _) => drop(scopes.pop()),
            (_, b"{" | b"[", Some(entry)) => scopes.push(entry.enter(scope, key)),
            (_, _, Some(entry)) => entry.set(scope, key, value),
            (_, _, None) => {}
        }
    }
}

fn too_deep<T>(open: &[Entry<T>], input: &str) -> crate::error::Error {
    let start = open.iter().rev().find_map(|entry| input.get(entry.locations[1].offset?..)).unwrap_or_default();
    let excerpt: String = start.chars().take_while(|letter| *letter != '\n').take(40).collect();
    unreadable(format!(
        "the code at `{excerpt}` nests deeper than the limit of {MOST_DEPTH} levels; split a long sum or chain of `else if`"
    ))
}
