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
        // The C library only starts threads, and Python's frozen modules only import.
        for frame in stack.iter().filter(|frame| !frame.file.contains("/libc.so") && !frame.file.starts_with("<frozen"))
        {
            frames.extend(self.look_up(frame));
            if frames.last().is_some_and(|last| last.function == "main") {
                break;
            }
        }
        let is_own = |frame: &Frame| frame.line > 0 && !LIBRARY_PATHS.iter().any(|part| frame.file.contains(part));
        let wanted: [&dyn Fn(&Frame) -> bool; 2] = [&is_own, &|frame| !frame.function.is_empty()];
        if let Some(is_wanted) = wanted.into_iter().find(|is_wanted| frames.iter().any(is_wanted)) {
            frames.retain(is_wanted);
        }
        frames.truncate(FRAMES_KEPT);
        for frame in &mut frames {
            // The parameters of a C++ function can fill many lines.
            frame.function.truncate(frame.function.find('(').filter(|at| *at > 0).unwrap_or(frame.function.len()));
        }
        frames
    }
}
