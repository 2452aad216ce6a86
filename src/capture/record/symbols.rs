//! Turns the layer's stacks into functions and lines, and picks the frames that a programmer wants to see.

use std::collections::HashMap;

use addr2line::Loader;

use crate::capture::stream::Frame;

const FRAMES_KEPT: usize = 4;
/// Parts of the paths of code that the programmer did not write.
const LIBRARY_PATHS: [&str; 7] =
    ["/usr/include/", "/usr/lib/", "/usr/local/include/", "/rustc/", "/.cargo/", "-packages/", "/lib/python"];

/// By the module's file.
#[derive(Default)]
pub struct Symbols(HashMap<String, Option<Loader>>);

impl Symbols {
    /// A function that was inlined gives a further frame.
    fn look_up(&mut self, frame: &Frame) -> Vec<Frame> {
        if frame.line > 0 {
            return vec![frame.clone()];
        }
        let loader = self.0.entry(frame.file.clone()).or_insert_with(|| Loader::new(&frame.file).ok());
        let Some(loader) = loader else { return vec![frame.clone()] };
        let symbol =
            loader.find_symbol(frame.offset).map(|name| addr2line::demangle_auto(name.into(), None).into_owned());
        let mut found = Vec::new();
        if let Ok(mut frames) = loader.find_frames(frame.offset) {
            while let Ok(Some(addr2line::Frame { function, location, .. })) = frames.next() {
                let Some((file, line)) = location.and_then(|at| Some((at.file?, at.line?))) else { continue };
                let function = function.and_then(|name| Some(name.demangle().ok()?.into_owned())).or(symbol.clone());
                found.push(Frame {
                    function: function.unwrap_or_default(),
                    file: file.to_owned(),
                    line: line.into(),
                    offset: 0,
                });
            }
        }
        if found.is_empty() {
            found.push(Frame { function: symbol.unwrap_or_default(), ..frame.clone() });
        }
        found
    }

    /// The innermost frames of the program's own source if there are any, or else those that have a name.
    pub fn resolve(&mut self, stack: &[Frame]) -> Vec<Frame> {
        let mut frames = Vec::new();
        // The C library only starts threads.
        for frame in stack.iter().filter(|frame| !frame.file.contains("/libc.so")) {
            frames.extend(self.look_up(frame));
            if frames.last().is_some_and(|last| last.function == "main") {
                break;
            }
        }
        // Python gives code that has no file a name such as `<string>`, which libraries use for what they generate.
        let is_in_own_file = |frame: &Frame| {
            frame.line > 0
                && !frame.file.starts_with('<')
                && !LIBRARY_PATHS.iter().any(|part| frame.file.contains(part))
        };
        let is_typed_in = |frame: &Frame| ["<string>", "<stdin>"].contains(&&frame.file[..]);
        let kinds: [&dyn Fn(&Frame) -> bool; 3] = [&is_in_own_file, &is_typed_in, &|frame| !frame.function.is_empty()];
        if let Some(is_wanted) = kinds.into_iter().find(|is_wanted| frames.iter().any(is_wanted)) {
            frames.retain(is_wanted);
        }
        // The outermost frame says which part of the program it is.
        if frames.len() > FRAMES_KEPT {
            frames.drain(FRAMES_KEPT - 1..frames.len() - 1);
        }
        for frame in frames.iter_mut().filter(|frame| frame.function.contains(['(', ':'])) {
            frame.function = bare_name(&frame.function);
        }
        frames
    }
}

/// A C++ function's name without its result, its template arguments and its parameters, which can fill many lines.
fn bare_name(function: &str) -> String {
    let mut depth = 0;
    let is_outside = |letter: &char| {
        depth += i32::from("<(".contains(*letter));
        let is_outside = depth <= 0;
        depth -= i32::from(">)".contains(*letter));
        is_outside
    };
    let bare: String = function.chars().filter(is_outside).collect();
    bare.split(' ')
        .rfind(|word| !["", "const"].contains(word) && !word.starts_with(['[', '.']) && !word.ends_with(']'))
        .unwrap_or(function)
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_loses_its_templates_and_parameters() {
        for (function, bare) in [
            ("unsigned long boost::sort<boost::iterator<int>, less<int> >(iterator<int>, int)", "boost::sort"),
            ("cl::Kernel::name() const", "cl::Kernel::name"),
            ("blur(int) [clone .cold]", "blur"),
            ("app::filter::run", "app::filter::run"),
        ] {
            assert_eq!(bare_name(function), bare);
        }
    }
}
