//! `diff`, and the history of a value.

mod causes;
mod doubles;
mod history;
mod planted;
mod window;

use serde_json::Value;

use crate::support::{Ran, Scratch, python_tool};

const DEVELOP: &str = include_str!("develop.cl");

/// Captures `develop.py` with these kernels into a folder of that `name`.
fn capture(files: &Scratch, name: &str, kernels: &str) {
    files.write("develop.py", include_str!("develop.py"));
    files.write("develop.cl", kernels);
    files.run(&format!("capture -o {name} -- {} develop.py develop.cl", python_tool("python").display())).succeeded();
}

/// The JSON of a diff that finds a difference.
#[track_caller]
fn parting(ran: Ran) -> Value {
    assert_eq!(ran.status, Some(1), "{}{}", ran.stdout, ran.stderr);
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{}", ran.stderr))
}

fn line_of(place: &Value) -> Option<usize> {
    place.as_str()?.rsplit(':').next()?.parse().ok()
}

/// The text with one piece replaced, and the number of that piece's line.
fn edited(text: &str, old: &str, new: &str) -> (String, usize) {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    (text.replace(old, new), text[..text.find(old).unwrap()].matches('\n').count() + 1)
}
