//! A check's result as JUnit's XML, which CI servers show.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::error::{Error, Result};
use crate::files::OutputPath;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Passed,
    Failed,
    Skipped,
}

pub struct Case {
    pub name: String,
    pub outcome: Outcome,
    /// Its first line is the message.
    pub text: String,
}

/// XML has no way to write most control characters.
fn printable(text: &str) -> String {
    text.replace(
        |letter: char| (letter.is_control() && !"\n\t".contains(letter)) || "\u{fffe}\u{ffff}".contains(letter),
        " ",
    )
}

/// The `verdict` becomes a last case, so that a run with no findings has one too.
pub fn write(path: &OutputPath, subject: &str, mut cases: Vec<Case>, verdict: &Result<()>) -> Result<()> {
    let (outcome, text) = verdict
        .as_ref()
        .map_or_else(|error| (Outcome::Failed, error.to_string()), |()| (Outcome::Passed, String::new()));
    cases.push(Case { name: "verdict".to_owned(), outcome, text });
    let (subject, tests) = (printable(&crate::secrets::redact(subject)), cases.len().to_string());
    let [failures, skipped] = [Outcome::Failed, Outcome::Skipped]
        .map(|outcome| cases.iter().filter(|case| case.outcome == outcome).count().to_string());
    let write_case = |writer: &mut Writer<Vec<u8>>, case: &Case| {
        let (name, text) = (printable(&case.name), printable(&crate::secrets::redact(&case.text)));
        let element = writer.create_element("testcase").with_attributes([("classname", &subject[..]), ("name", &name)]);
        let message = ("message", text.lines().next().unwrap_or_default());
        element.write_inner_content(|writer| {
            let inner = match case.outcome {
                Outcome::Passed => writer.create_element("system-out"),
                Outcome::Failed => writer.create_element("failure").with_attribute(message),
                Outcome::Skipped => writer.create_element("skipped").with_attribute(message),
            };
            inner.write_text_content(BytesText::new(&text)).map(drop)
        })?;
        io::Result::Ok(())
    };
    let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).map_err(Error::internal)?;
    let counts =
        [("name", "clscope check"), ("tests", &tests), ("failures", &failures), ("errors", "0"), ("skipped", &skipped)];
    let suite = writer.create_element("testsuite").with_attributes(counts);
    suite
        .write_inner_content(|writer| cases.iter().try_for_each(|case| write_case(writer, case)))
        .map_err(Error::internal)?;
    path.write(&writer.into_inner())
}
