//! What is probably wrong with a launch that can run all the same.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub message: String,
    /// Each is keys to add, as they are typed after the file's name. The likeliest comes first.
    pub mends: Vec<String>,
}

impl Warning {
    pub fn new(message: impl Into<String>, mends: impl IntoIterator<Item = String>) -> Self {
        Self { message: message.into(), mends: mends.into_iter().collect() }
    }
}

impl std::fmt::Display for Warning {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)?;
        let mends: Vec<String> = self.mends.iter().map(|mend| format!("`{mend}`")).collect();
        if mends.is_empty() { Ok(()) } else { write!(f, ". Try {}", mends.join(" or ")) }
    }
}
