//! Takes passwords, tokens and stream keys out of URLs, before they are printed or stored.

/// The text that replaces a secret.
pub const MASK: &str = "***";

/// The values of these keys choose a stream or tune the connection. Any other value may be a secret.
const PUBLIC_KEYS: [&str; 22] = [
    "action",
    "buffer_size",
    "camera",
    "channel",
    "compression",
    "fifo_size",
    "fps",
    "height",
    "latency",
    "listen",
    "mode",
    "multicast",
    "overrun_nonfatal",
    "pkt_size",
    "profile",
    "resolution",
    "stream",
    "subtype",
    "timeout",
    "transportmode",
    "videocodec",
    "width",
];

/// Whether `authority` is a host with an optional port, and so not a name and the start of a password.
fn is_host(authority: &str) -> bool {
    let after_address = authority.rsplit(']').next().unwrap_or_default();
    after_address.split_once(':').is_none_or(|(_, port)| port.parse::<u16>().is_ok())
}

/// Some cameras take their `key=value` pairs in the path.
fn redact_pairs(text: &str) -> String {
    let redact = |pair: &str| match pair.split_once('=') {
        Some((key, value)) => {
            let name = key.rsplit(['/', '?', ';', '#']).next().unwrap_or_default().to_lowercase();
            let is_public = PUBLIC_KEYS.contains(&name.as_str()) && !value.contains('=');
            format!("{key}={}", if is_public { value } else { MASK })
        }
        None => pair.to_owned(),
    };
    text.split('&').map(redact).collect::<Vec<_>>().join("&")
}

/// Masks the user and password, the values in the query, and the stream key of RTMP.
pub fn redact_url(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return url.to_owned() };
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let after_user = authority.rfind('@').map_or(0, |at| at + 1);
    // People type a password as it is, also if it has a slash in it.
    let user_end = if is_host(&authority[after_user..]) { authority.rfind('@') } else { rest.rfind('@') };
    let (user, rest) = user_end.map_or(("", rest), |at| (MASK, &rest[at..]));
    let (path, query) = rest.split_at(rest.find(['?', '#']).unwrap_or(rest.len()));
    let path = match path.rsplit_once('/') {
        Some((application, _))
            if scheme.to_lowercase().ends_with("rtmp") || scheme.to_lowercase().ends_with("rtmps") =>
        {
            format!("{application}/{MASK}")
        }
        _ => redact_pairs(path),
    };
    let (mark, query) = query.split_at(query.len().min(1));
    let is_bare_token = |part: &str| !part.is_empty() && !part.contains('=');
    let parts: Vec<&str> = query.split('&').map(|part| if is_bare_token(part) { MASK } else { part }).collect();
    format!("{scheme}://{user}{path}{mark}{}", redact_pairs(&parts.join("&")))
}

/// Masks the secrets of every URL in a message.
pub fn redact(message: &str) -> String {
    let redact_word = |word: &str| {
        let url = word.trim_end().trim_end_matches(['\'', '"', '`', ',', '.', ':', ';', ')']);
        format!("{}{}", redact_url(url), &word[url.len()..])
    };
    message.split_inclusive(char::is_whitespace).map(redact_word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_masked_and_the_rest_of_a_url_stays() {
        for (url, redacted) in [
            ("rtsp://me:p@ss@camera:554/a@b", "rtsp://***@camera:554/a@b"),
            ("rtsp://me:pa/s?s@camera/live", "rtsp://***@camera/live"),
            ("https://t0ken@[::1]:8443/a.mp4", "https://***@[::1]:8443/a.mp4"),
            ("http://host/a.m3u8?token=abc&Signature=d=e&fps=5", "http://host/a.m3u8?token=***&Signature=***&fps=5"),
            ("http://host/a.mp4?abcdef&fps=1", "http://host/a.mp4?***&fps=1"),
            ("srt://host:9000?mode=listener&passphrase=abc", "srt://host:9000?mode=listener&passphrase=***"),
            ("rtsp://camera/user=me&password=abc&channel=1", "rtsp://camera/user=***&password=***&channel=1"),
            ("rtsp://camera/channel=1_password=abc", "rtsp://camera/channel=***"),
            ("rtmps://host/live/abc-def", "rtmps://host/live/***"),
            ("rtsp://camera/cam/realmonitor?channel=1&subtype=0", "rtsp://camera/cam/realmonitor?channel=1&subtype=0"),
        ] {
            assert_eq!(redact_url(url), redacted);
            assert_eq!(redact_url(redacted), redacted);
            assert_eq!(redact(&format!("a=b '{url}': no\n")), format!("a=b '{redacted}': no\n"));
        }
    }
}
