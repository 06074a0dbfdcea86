//! From a file's bytes to its text, or to the reason why it has none.

use crate::basics::Error;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use file_format::{FileFormat, Kind};

/// The detector takes a country's domain as a hint. A Western one settles short texts as Latin-1.
const WESTERN_EUROPE: &[u8] = b"fr";
/// Control characters are looked for this far into a text.
const OPENING: usize = 4096;

pub(super) fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}

/// The text of a file in UTF-8, UTF-16 with a byte order mark, or a legacy encoding such as Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    decode(bytes).0
}

/// What a file is, such as "a picture", if it is not plain `text`; and what to do about it.
fn other_kind(bytes: &[u8], text: &str) -> Option<(&'static str, &'static str)> {
    use FileFormat::*;
    const AS_TEXT: &str = "; save it as plain text";
    const AS_CSV: &str = "; save it as CSV";
    let opening = text.trim_end_matches(['\0', '\u{1a}']).chars().take(OPENING);
    let binary = opening.filter(|c| c.is_ascii_control() && !c.is_whitespace()).count() > 1;
    let format = FileFormat::from_bytes(bytes);
    let (kind, remedy) = match (format, format.kind()) {
        (PortableDocumentFormat, _) => ("a PDF", AS_TEXT),
        (RichTextFormat, _) => ("a rich text document", AS_TEXT),
        (HypertextMarkupLanguage, _) => ("a web page", AS_TEXT),
        (ExtensibleMarkupLanguage, _) => ("an XML document", AS_TEXT),
        (ScalableVectorGraphics, _) => ("a picture", ""),
        // Many signatures are a few letters, with which a word such as MZEES may also begin.
        _ if !binary => return None,
        (OfficeOpenXmlSpreadsheet | MicrosoftExcelSpreadsheet, _) => ("an Excel workbook", AS_CSV),
        (_, Kind::Spreadsheet) => ("a spreadsheet", AS_CSV),
        (_, Kind::Image) => ("a picture", ""),
        (_, Kind::Document | Kind::Presentation | Kind::Ebook) => ("a document", AS_TEXT),
        (_, Kind::Archive | Kind::Compressed) => ("an archive", "; unpack it first"),
        (_, Kind::Audio | Kind::Video) => ("a recording", ""),
        _ => ("a binary file", "; if it is text, save it as UTF-8"),
    };
    Some((kind, remedy))
}

/// Refuses a file that is not plain text.
pub(super) fn expect_text(bytes: &[u8], text: &str) -> Result<(), Error> {
    other_kind(bytes, text).map_or(Ok(()), |(kind, remedy)| {
        Err(Error::bad(match remedy {
            "" => format!("this is {kind}, not a word list"),
            _ => format!("this is {kind}{remedy}"),
        }))
    })
}
