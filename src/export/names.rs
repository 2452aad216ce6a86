//! Identifiers and file names made from the user's names.
//!
//! Each name has a prefix or a suffix for its kind, which keeps it apart from every keyword and every macro of C's
//! headers.

use std::collections::HashSet;

/// The functions of `host.h` that end as a variable may.
const RESERVED: [&str; 5] = ["host_buffer", "host_image", "host_kernel", "host_program", "host_sampler"];
/// The prefix of the types of `cl.h`.
const OPENCL_PREFIX: &str = "cl_";
const LONGEST_STEM: usize = 60;

#[derive(Default)]
pub struct Names {
    taken: HashSet<String>,
}

impl Names {
    /// A new variable's name, such as `input_buffer`.
    pub fn variable(&mut self, name: &str, kind: &str) -> String {
        let plain = format!("{}_{kind}", stem(name));
        let is_allowed = plain.starts_with(char::is_alphabetic) && !plain.starts_with(OPENCL_PREFIX);
        self.unique(if is_allowed { plain } else { format!("the_{plain}") }, "")
    }

    /// A new constant's name, such as `PARAM_RADIUS`.
    pub fn constant(&mut self, name: &str) -> String {
        self.unique(format!("PARAM_{}", stem(name).to_uppercase()), "")
    }

    pub fn file(&mut self, name: &str, extension: &str) -> String {
        self.unique(stem(name), &format!(".{extension}"))
    }

    fn unique(&mut self, start: String, end: &str) -> String {
        let mut name = format!("{start}{end}");
        let mut number = 1;
        while RESERVED.contains(&name.as_str()) || !self.taken.insert(name.clone()) {
            number += 1;
            name = format!("{start}_{number}{end}");
        }
        name
    }
}

/// A name in snake case, of ASCII letters and digits alone.
fn stem(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars().take(LONGEST_STEM) {
        if letter.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter } else { ' ' });
    }
    let words: Vec<&str> = spaced.split_whitespace().collect();
    if words.is_empty() { "unnamed".to_owned() } else { words.join("_").to_lowercase() }
}
