//! Messages for the user. A success fades, and an error stays until it is closed.

use std::time::{Duration, Instant};

use crate::error::Result;

const SUCCESS_LASTS: Duration = Duration::from_secs(5);
const MOST_NOTICES: usize = 4;

pub struct Notice {
    pub words: String,
    /// When the notice fades, or `None` for an error.
    pub until: Option<Instant>,
}

/// The notices, oldest first.
#[derive(Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn post(&mut self, message: Result<String>) {
        let until = message.is_ok().then(|| Instant::now() + SUCCESS_LASTS);
        let words = message.unwrap_or_else(|error| error.to_string());
        self.0.retain(|notice| notice.words != words);
        self.0.push(Notice { words, until });
        self.0.drain(..self.0.len().saturating_sub(MOST_NOTICES));
    }
}
