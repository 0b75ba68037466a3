//! Word's `.docx` and LibreOffice's `.odt`: each is a zip with its text in one XML file.

use std::fs::File;
use std::io::{self, Read, Seek};

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use text::tr;

use super::{end_line, spaces};

/// The largest document, with its pictures.
pub const FILE_BYTES: u64 = 50 << 20;
/// The most XML that is read from one document.
pub const XML_BYTES: u64 = 8 << 20;
const ODT_TEXT: &str = "content.xml";
/// The file of a `.docx` that names its main part, and the usual name of that part.
const RELATIONSHIPS: &str = "_rels/.rels";
const RELATIONSHIPS_BYTES: u64 = 64 << 10;
const DOCX_TEXT: &str = "word/document.xml";
const PICTURE_FOLDERS: [&str; 3] = ["word/media/", "media/", "Pictures/"];
/// The elements whose text is not on the page: deleted, moved, notes, and a text box's second copy.
const UNSEEN: &[&str] = &[
    "del",
    "moveFrom",
    "instrText",
    "Fallback",
    "tabs",
    "pPrChange",
    "tracked-changes",
    "annotation",
    "note",
    "title",
    "desc",
];
/// Word measures in twentieths of a point, and its indent button moves by about 720.
const TWIPS_PER_SPACE: usize = 177;

pub struct Document {
    pub xml: Vec<u8>,
    pub has_pictures: bool,
    /// That of its real kind, whatever its name.
    pub extension: &'static str,
}

impl Document {
    /// Unpacks the XML, up to just past [`XML_BYTES`].
    pub fn open(file: &File) -> io::Result<Self> {
        let mut zip = zip::ZipArchive::new(io::BufReader::new(file)).map_err(damaged)?;
        let (name, extension) = match zip.index_for_name(ODT_TEXT) {
            Some(_) => (ODT_TEXT.to_owned(), "odt"),
            None => (main_part(&mut zip).unwrap_or(DOCX_TEXT.to_owned()), "docx"),
        };
        let index = zip.index_for_name(&name);
        let index = index.ok_or_else(|| damaged(tr!("it has no text", "il n'a pas de texte")))?;
        let mut xml = Vec::new();
        let entry = zip.by_index(index).map_err(damaged)?;
        entry
            .take(XML_BYTES + 1)
            .read_to_end(&mut xml)
            .map_err(damaged)?;
        let has_pictures = zip.file_names().flatten().any(|name| {
            let is_inside = |folder: &&str| name.starts_with(folder) && name != *folder;
            PICTURE_FOLDERS.iter().any(is_inside)
        });
        Ok(Self {
            xml,
            has_pictures,
            extension,
        })
    }

    /// A line for each paragraph, in a table or not.
    pub fn text(&self) -> io::Result<String> {
        check_size(self.xml.len() as u64, XML_BYTES)?;
        let xml = text::decode(&self.xml);
        let text = read_xml(&xml).map_err(damaged)?;
        // A word processor turns a minus between spaces into a dash, unasked.
        Ok(text.replace('–', "-").replace('\u{a0}', " "))
    }
}

/// The name of a `.docx`'s text. Word on the web, for one, does not give it the usual one.
fn main_part(zip: &mut zip::ZipArchive<impl Read + Seek>) -> Option<String> {
    let relationships = zip.by_name(RELATIONSHIPS).ok()?;
    let mut bytes = Vec::new();
    let mut start = relationships.take(RELATIONSHIPS_BYTES);
    start.read_to_end(&mut bytes).ok()?;
    let xml = text::decode(&bytes);
    let mut reader = Reader::from_str(&xml);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag)
                if attribute(&tag, "Type").is_some_and(|it| it.ends_with("/officeDocument")) =>
            {
                let target = attribute(&tag, "Target")?;
                return Some(target.trim_start_matches(['.', '/']).to_owned());
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

pub fn check_size(bytes: u64, most: u64) -> io::Result<()> {
    if bytes > most {
        let (file, text) = (FILE_BYTES >> 20, XML_BYTES >> 20);
        return Err(io::Error::other(tr!(
            "the document is larger than the limit of {file} MB, or of {text} MB for its text",
            "le document dépasse la limite de {file} Mo, ou de {text} Mo pour son texte"
        )));
    }
    Ok(())
}

fn read_xml(xml: &str) -> quick_xml::Result<String> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    // Whether each open element holds text. Word has it in `w:t`, and the other in `text:` elements.
    let mut open = Vec::new();
    loop {
        let is_in_text = open.last() == Some(&true);
        match reader.read_event()? {
            Event::Start(tag) if UNSEEN.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name())?;
            }
            Event::Start(tag) => {
                start_element(&tag, &mut text);
                let holds_text = matches!(tag.name().as_ref(), "text:p" | "text:h")
                    || tag.local_name().as_ref() == "t";
                open.push(holds_text || (is_in_text && tag.name().as_ref().starts_with("text:")));
            }
            Event::End(tag) => {
                open.pop();
                if matches!(tag.local_name().as_ref(), "p" | "h") {
                    text.push('\n');
                }
            }
            Event::Text(words) if is_in_text => text += &words.replace('\n', " "),
            Event::CData(words) if is_in_text => text += &words,
            Event::GeneralRef(name) if is_in_text => match name.resolve_char_ref()? {
                Some(character) => text.push(character),
                None => text += resolve_predefined_entity(&name).unwrap_or_default(),
            },
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn start_element(tag: &BytesStart, text: &mut String) {
    match tag.local_name().as_ref() {
        "p" | "h" => end_line(text),
        "tab" => text.push('\t'),
        "br" | "cr" | "line-break" => text.push('\n'),
        "noBreakHyphen" => text.push('-'),
        "s" => *text += &spaces(number(tag, "c").unwrap_or(1)),
        "ind" => {
            let left = number(tag, "left").or(number(tag, "start")).unwrap_or(0);
            let twips = left.saturating_add(number(tag, "firstLine").unwrap_or(0));
            *text += &spaces(twips / TWIPS_PER_SPACE);
        }
        // Word replaces a typed `<--` by an arrow from a symbol font.
        "sym"
            if matches!(
                attribute(tag, "char").as_deref(),
                Some("F0DF" | "F0E7" | "F0AC")
            ) =>
        {
            text.push('←');
        }
        _ => {}
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    let error = text::shortened(&error.to_string(), 100);
    io::Error::other(tr!(
        "the document is damaged or protected ({error}). Ask for it again.",
        "le document est abîmé ou protégé ({error}). Redemandez-le."
    ))
}
