//! What a source says of its frames besides their values, as far as an output is to keep it.

use std::collections::BTreeMap;

use exif::{Field, In, Tag, Value};
use jiff::civil::DateTime;

use super::Profile;

const EXIF_DATE: &str = "%Y:%m:%d %H:%M:%S";

/// Each tag that is kept, by its names in FFmpeg, PNG, XMP and EXIF. No other is, since it might tell a location.
const KEPT: [(&str, &str, &str, Tag); 4] = [
    ("title", "Title", "title", Tag::ImageDescription),
    ("artist", "Author", "creator", Tag::Artist),
    ("copyright", "Copyright", "rights", Tag::Copyright),
    ("date", "Creation Time", "CreateDate", Tag::DateTimeOriginal),
];
/// A video's time of recording, which stands beside its `date`.
const CREATION_TIME: &str = "creation_time";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metadata {
    pub tags: Tags,
    pub profile: Option<Profile>,
    /// Colour has been multiplied by alpha.
    pub is_premultiplied: bool,
}

impl Metadata {
    /// Sets the profile, and returns a warning if it cannot be used.
    pub fn set_profile(&mut self, icc: Option<&[u8]>) -> Option<String> {
        let parsed = Profile::parse(icc?);
        self.profile = parsed.clone().ok().flatten();
        parsed.err().map(|cause| format!("its colour profile is not used, since {cause}"))
    }
}

/// Tags by FFmpeg's names. Of several values for one tag, the first that is added stays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags(BTreeMap<&'static str, String>);

impl Tags {
    /// `name` is FFmpeg's or PNG's.
    pub fn add(&mut self, name: &str, text: &str) {
        let mut names = KEPT.iter().map(|&(key, in_png, ..)| [key, in_png]).chain([[CREATION_TIME; 2]]);
        let text = text.replace('\0', "");
        if let Some([key, _]) = names.find(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name)))
            && !text.trim().is_empty()
        {
            let date = DateTime::strptime(EXIF_DATE, text.trim()).ok().filter(|_| key == "date");
            self.0.entry(key).or_insert_with(|| date.map_or(text.trim().to_owned(), |date| date.to_string()));
        }
    }

    pub fn add_exif(&mut self, exif: &exif::Exif) {
        let tags = KEPT.iter().map(|&(key, .., tag)| (key, tag)).chain([("date", Tag::DateTime)]);
        for (key, tag) in tags {
            if let Some(Field { value: Value::Ascii(parts), .. }) = exif.get_field(tag, In::PRIMARY) {
                self.add(key, &String::from_utf8_lossy(&parts.join(&b' ')));
            }
        }
    }

    pub fn add_xmp(&mut self, xmp: &[u8]) {
        let text = String::from_utf8_lossy(xmp);
        let Ok(document) = roxmltree::Document::parse(text.trim_end_matches('\0')) else { return };
        for (key, _, name, _) in KEPT {
            // A property is an attribute, or an element with its text or a list of texts.
            let of_node = |node: roxmltree::Node<'_, '_>| {
                let attribute = node.attributes().find(|attribute| attribute.name() == name);
                let mut texts = node.descendants().filter_map(|inner| inner.text());
                let element = node.has_tag_name(name).then(|| texts.find(|text| !text.trim().is_empty()));
                attribute.map(|attribute| attribute.value()).or(element.flatten()).map(str::to_owned)
            };
            self.add(key, &document.descendants().find_map(of_node).unwrap_or_default());
        }
    }

    /// The tags, by FFmpeg's names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (*key, text.as_str()))
    }

    /// A tag's value for a picture, which has only one date.
    fn of_picture(&self, key: &str) -> Option<&str> {
        self.0.get(CREATION_TIME).filter(|_| key == "date").or(self.0.get(key)).map(String::as_str)
    }

    /// The tags, by PNG's keywords.
    pub fn for_png(&self) -> impl Iterator<Item = (&str, &str)> {
        KEPT.iter().filter_map(|&(key, keyword, ..)| Some((keyword, self.of_picture(key)?)))
    }

    /// The tags as EXIF, or `None` if there are none.
    pub fn to_exif(&self) -> Option<Vec<u8>> {
        let field = |&(key, _, _, tag): &(&str, &str, &str, Tag)| {
            let text = self.of_picture(key)?;
            // Its time zone is left out, as EXIF has none here.
            let date = text.trim_end_matches('Z').parse::<DateTime>().ok().filter(|_| key == "date");
            let text = date.map_or(text.to_owned(), |date| date.strftime(EXIF_DATE).to_string());
            Some(Field { tag, ifd_num: In::PRIMARY, value: Value::Ascii(vec![text.into_bytes()]) })
        };
        let fields: Vec<Field> = KEPT.iter().filter_map(field).collect();
        let mut writer = exif::experimental::Writer::new();
        for field in &fields {
            writer.push_field(field);
        }
        let mut bytes = std::io::Cursor::new(Vec::new());
        writer.write(&mut bytes, false).ok().map(|()| bytes.into_inner())
    }
}
