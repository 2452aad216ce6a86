//! The URL of a stream.

use std::fmt;

use crate::error::Error;
use crate::secrets::{MASK, redact, redact_url};

const SCHEMES: [&str; 9] = ["rtsp", "rtsps", "http", "https", "rtmp", "rtmps", "srt", "tcp", "udp"];

/// A URL whose secrets only FFmpeg gets: it has no `Debug`, and is shown and stored without them.
#[derive(Clone, PartialEq)]
pub struct Url(String);

impl Url {
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.trim().split_once("://")?;
        let scheme = scheme.to_lowercase();
        SCHEMES.contains(&scheme.as_str()).then(|| Self(format!("{scheme}://{rest}")))
    }

    /// Whether text that does not parse was still meant as a URL, and so may hold a secret.
    pub fn is_mistyped(text: &str) -> bool {
        let follows = |first, then| text.split_once(first).is_some_and(|(_, rest)| rest.contains(then));
        let has_scheme =
            text.split_once('/').is_some_and(|(start, _)| SCHEMES.contains(&start.trim_end_matches([':', ';'])));
        text.contains("://")
            || follows(':', '@')
            || follows('?', '=')
            || (has_scheme && (text.contains("//") || text.contains(':')))
    }

    /// The error for a [mistyped](Self::is_mistyped) URL, which it does not repeat.
    pub fn refusal() -> Error {
        Error::usage(format!("the source is neither a file nor a URL that begins with {}://", SCHEMES.join("://, ")))
    }

    /// The whole URL, for FFmpeg's command line and nothing else.
    pub(super) fn with_secrets(&self) -> &str {
        &self.0
    }

    /// Whether it was stored, and so cannot be opened as it is.
    pub fn lacks_secrets(&self) -> bool {
        self.0.contains(MASK) && self.to_string() == self.0
    }

    /// FFmpeg's messages quote the URL, the URLs that it leads to, and a piece of a password that it took for a host.
    pub(super) fn redact_log(&self, log: &str) -> String {
        let shown = self.to_string();
        let log = redact(&log.replace(&format!("{}: ", self.0), "").replace(&self.0, &shown));
        let pieces = self.0.split([':', '/', '@', '?', '&', '=', '#']);
        pieces
            .filter(|piece| piece.len() > 3 && !shown.contains(piece))
            .fold(log, |log, secret| log.replace(secret, MASK))
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&redact_url(&self.0))
    }
}
