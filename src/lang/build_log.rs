//! Turns a driver's build log into diagnostics about the user's files.

use super::Source;
use crate::error::{Diagnostic, Location, Severity};

const SEVERITIES: [(&str, Severity); 4] = [
    ("error: ", Severity::Error),
    ("fatal error: ", Severity::Error),
    ("warning: ", Severity::Warning),
    ("note: ", Severity::Note),
];

/// The log's diagnostics, of which there is at least one.
pub fn parse(log: &str, source: &Source) -> Vec<Diagnostic> {
    let mut diagnostics: Vec<Diagnostic> = Vec::new();
    let source_lines: Vec<&str> = source.text.lines().collect();
    for line in log.lines().filter(|line| !line.trim().is_empty() && !line.contains("failed to build the program")) {
        match (parse_line(line, source, &source_lines), diagnostics.last_mut()) {
            (Some(diagnostic), _) => diagnostics.push(diagnostic),
            (None, Some(last)) => last.details.push(line.to_owned()),
            (None, None) => diagnostics.push(Diagnostic::without_location(line)),
        }
    }
    if diagnostics.is_empty() {
        let message = format!("{}: the driver refused the program, and gave no reason", source.name());
        diagnostics.push(Diagnostic::without_location(message));
    }
    diagnostics
}

fn split_severity(text: &str) -> (Option<Severity>, &str) {
    let found = SEVERITIES.iter().find_map(|&(prefix, severity)| Some((Some(severity), text.strip_prefix(prefix)?)));
    found.unwrap_or((None, text))
}

/// Clang writes `FILE:LINE:COLUMN: error: text`, and PoCL `error: FILE:LINE:COLUMN: text`.
fn parse_line(text: &str, source: &Source, source_lines: &[&str]) -> Option<Diagnostic> {
    let (leading_severity, text) = split_severity(text);
    text.match_indices(':').find_map(|(colon, _)| {
        let (line, rest) = text[colon + 1..].split_once(':')?;
        let (column, rest) = rest.split_once(": ")?;
        let column: usize = column.split(" <Spelling=").next()?.parse().ok()?;
        // A line of one of the driver's headers is not a line of the program.
        let line: usize = line.parse().ok().filter(|_| !text[..colon].ends_with(".h"))?;
        let (severity, message) = split_severity(rest);
        let word = || source_lines.get(line.checked_sub(1)?)?.get(column.checked_sub(1)?..);
        let length =
            word().map(|word| word.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count());
        Some(Diagnostic {
            columns: length.map(|length| column..column + length.max(1)),
            severity: leading_severity.or(severity).unwrap_or(Severity::Error),
            ..Diagnostic::error(Location { column: Some(column), ..source.location(line) }, message)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Defines;

    #[test]
    fn each_drivers_messages_get_the_users_file_and_line() {
        let source = Source::assemble("C:\\a: b.cl".as_ref(), "one\ntwo\nthree", false).unwrap();
        let source = source.with_defines(&Defines::default().with("A", 1));
        let log = "<kernel>:3:7: error: no: such\n  x = a ? b: c;\n      ^\n\n\
            warning: /tmp/x.cl:4:2 <Spelling=/y.h:9:1>: unwise\nopencl-c.h:4:2: note: here";
        let at = |line, column| Location { file: "C:\\a: b.cl".into(), line, column: Some(column) };
        let expected = [
            Diagnostic {
                details: vec!["  x = a ? b: c;".into(), "      ^".into()],
                ..Diagnostic::error(at(2, 7), "no: such")
            },
            Diagnostic {
                severity: Severity::Warning,
                columns: Some(2..6),
                details: vec!["opencl-c.h:4:2: note: here".into()],
                ..Diagnostic::error(at(3, 2), "unwise")
            },
        ];
        assert_eq!(parse(log, &source), expected);
        assert_eq!(expected[0].to_string(), "C:\\a: b.cl:2:7: error: no: such\n  x = a ? b: c;\n      ^");
        assert_eq!(parse("ptxas fatal: x", &source), [Diagnostic::without_location("ptxas fatal: x")]);
    }
}
