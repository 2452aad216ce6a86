//! Holds the order of the modules, which docs/architecture.md explains.

use std::path::{Path, PathBuf};

use crate::lang::{Class, tokens};

/// From the bottom up. Its tests aside, a module uses only those before it.
const ORDER: &str = "error random secrets files process background stats media lang compute check params stage \
    pipeline capture filters scenes detect catalogue debugger worker live chain inspect export editor display interop \
    engine ui app cli";
/// The files of `src` that are no part of the order.
const OUTSIDE: [&str; 4] = ["lib", "main", "testing", "layers"];
/// Names that a module must not use, although they are not of a module above it.
const FORBIDDEN: [(&str, &[&str]); 5] = [
    ("lang", &["opencl3", "cl3"]),
    ("check", &["Frame", "glow", "egui"]),
    ("editor", &["opencl3", "cl3", "egui"]),
    ("display", &["compute", "opencl3", "cl3"]),
    ("ui", &["opencl3", "cl3"]),
];

fn source_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| source_files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// What a file of `module` uses and must not.
fn violations(module: &str, text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    // The lexer is OpenCL C's, for which a lifetime would begin a quotation.
    let code = code.replace('\'', " ");
    let words: Vec<&str> =
        tokens(&code).iter().filter(|token| token.class != Class::Comment).map(|token| token.text).collect();
    let below: Vec<&str> = ORDER.split(' ').take_while(|name| *name != module).chain([module]).collect();
    let paths = words.windows(4).filter(|path| path[..3] == ["crate", ":", ":"]).map(|path| path[3]);
    let forbidden = FORBIDDEN.iter().filter(|(name, _)| *name == module).flat_map(|(_, names)| names.iter().copied());
    let upward = paths.filter(|used| !below.contains(used));
    upward.chain(forbidden.filter(|name| words.contains(name))).map(str::to_owned).collect()
}

#[test]
fn each_module_uses_only_those_below_it() {
    let mut found = Vec::new();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if OUTSIDE.contains(&module) {
            continue;
        }
        assert!(ORDER.split(' ').any(|name| name == module), "`{module}` is missing from the order");
        // The capture layer is a separate crate.
        for file in source_files(&path).iter().filter(|file| !file.starts_with(path.join("layer"))) {
            let used = violations(module, &std::fs::read_to_string(file).unwrap());
            found.extend(used.iter().map(|used| format!("{} uses `{used}`", file.display())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_use_from_above_is_found() {
    let text = "use crate::lang::Type; // crate::ui\nfn f<'a>(_: &'a crate::pipeline::Plan, _: Frame) {}";
    assert_eq!(violations("check", text), ["pipeline", "Frame"]);
}
