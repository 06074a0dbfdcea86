//! Reads word lists as people save them.

use crate::basics::{Error, limit, tidy};
use crate::game::{Word, WordError};
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde_json::Value;

const EXAMPLES: usize = 5;
/// Titles and headers are looked for in this many lines.
const TOP_LINES: usize = 6;
/// What the column of words is called in a header.
const WORD_COLUMNS: [&str; 14] = [
    "word",
    "words",
    "answer",
    "answers",
    "guess",
    "guesses",
    "solution",
    "solutions",
    "palabra",
    "palabras",
    "wort",
    "wörter",
    "mot",
    "mots",
];

/// The words of a file, and what else it held.
///
/// ```
/// let list = tilewise_core::WordList::read("Word;Count\r\nNIÑOS;12\r\ncat;3\r\n".as_bytes())?;
/// assert_eq!(list.words, ["niños".parse().unwrap()]);
/// assert_eq!(list.skipped[1].to_string(), "1 skipped, not 4 to 8 letters long: cat");
/// # Ok::<(), tilewise_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WordList {
    /// In the file's order, each once.
    pub words: Vec<Word>,
    /// One entry for each reason that came up. Numbers and comments are dropped without mention.
    pub skipped: Vec<Skipped>,
}

/// The entries of a word list that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skipped {
    /// Why, for people.
    pub reason: String,
    /// How many.
    pub count: usize,
    /// The first few.
    pub examples: Vec<String>,
}

impl std::fmt::Display for Skipped {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let more = if self.count > self.examples.len() { ", …" } else { "" };
        write!(f, "{} skipped, {}: {}{more}", self.count, self.reason, self.examples.join(", "))
    }
}

impl WordList {
    /// Reads words separated by line ends, commas, semicolons, tabs or spaces, or a JSON array; in
    /// UTF-8, UTF-16 with a byte order mark, or Latin-1.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Error::at_most("the word list's size in bytes", bytes.len(), limit::LIST_BYTES)?;
        let (text, mut list) = (decode_text(bytes), Self::default());
        let json = tidy(&text)
            .starts_with(['[', '{'])
            .then(|| serde_json::from_str::<Value>(tidy(&text)).ok())
            .flatten();
        let mut entries = Vec::new();
        match &json {
            Some(json) => json_entries(json, &mut entries),
            None => entries = list.text_entries(&text),
        }
        Error::at_most("the number of words in the list", entries.len(), limit::LIST_WORDS)?;
        let mut seen = FxHashSet::default();
        for entry in entries {
            match entry.parse() {
                Ok(word) if seen.insert(word) => list.words.push(word),
                Ok(_) => list.skip("listed before", entry),
                Err(WordError::Length) => list.skip("not 4 to 8 letters long", entry),
                Err(WordError::NotALetter(_)) => list.skip("not all Latin, Greek or Cyrillic letters", entry),
            }
        }
        if list.words.is_empty() {
            let causes: String = list.skipped.iter().map(|skipped| format!(" ({skipped})")).collect();
            return Err(Error::bad(format!("the list has no word of 4 to 8 letters{causes}")));
        }
        Ok(list)
    }

    fn skip(&mut self, reason: &str, entry: &str) {
        let index = self.skipped.iter().position(|skipped| skipped.reason == reason).unwrap_or_else(|| {
            self.skipped.push(Skipped { reason: reason.into(), count: 0, examples: Vec::new() });
            self.skipped.len() - 1
        });
        let skipped = &mut self.skipped[index];
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            skipped.examples.push(entry.chars().filter(|c| !c.is_control()).take(30).collect());
        }
    }

    /// Stops just past the limit on words.
    fn text_entries<'a>(&mut self, text: &'a str) -> Vec<&'a str> {
        let uncommented =
            text.split(['\n', '\r']).filter_map(|line| line.split('#').next()?.split("//").next());
        let lines = uncommented.map(tidy).filter(|line| fields(line).next().is_some());
        let sample: Vec<&str> = lines.clone().take(50).collect();
        let titles = title_lines(&sample);
        let header = sample.iter().take(TOP_LINES).enumerate().find_map(|(index, line)| {
            Some((index, word_column(line, &sample[index + 1..], index == titles)?))
        });
        let top = header.map_or(titles, |(index, _)| index + 1);
        sample[..top].iter().for_each(|line| self.skip("a title or header", line));
        let column = header.and_then(|(_, column)| column);
        let cells = lines.skip(top).map(|line| {
            column.map_or(line, |(separator, index)| line.split(separator).nth(index).unwrap_or(""))
        });
        cells.flat_map(fields).take(limit::LIST_WORDS + 1).collect()
    }
}

/// The text of a file in UTF-8, UTF-16 with a byte order mark, or Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => std::str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from),
    }
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
        && field.chars().all(|c| c.is_ascii_digit() || ".+-eE%)/".contains(c))
}

/// A line's entries, without numbers, quotes and bullets.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let split = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | ':'));
    let bare = split.map(|field| tidy(field).trim_matches(|c| "\"'`[]{}“”‘’*•-\u{1a}".contains(c)));
    bare.filter(|field| !field.is_empty() && !is_number(field))
}

/// `Some` if `line` is a header above `rest`; within it, the separator and place of the word column in a table.
fn word_column(line: &str, rest: &[&str], first: bool) -> Option<Option<(char, usize)>> {
    let names_words = |cell: &str| {
        WORD_COLUMNS.contains(&fields(cell).take(2).collect::<Vec<_>>().join(" ").to_lowercase().as_str())
    };
    let Some(separator) = ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator))
    else {
        // WORDS and GUESS may be entries; they head a list only where they stand out from what follows.
        let (own, next) = (line.to_lowercase(), rest.first()?.to_lowercase());
        let stands_out =
            next.chars().count() != own.chars().count() || next < own && rest.is_sorted() && rest.len() > 2;
        return (first && names_words(line) && stands_out).then_some(None);
    };
    let index = line.split(separator).position(names_words)?;
    // A table's other columns hold counts or remarks. Where they all hold words of one length, it is a plain list.
    let length = |field: &str| field.chars().count();
    let plain = rest.iter().all(|line| !line.contains(|c: char| c.is_ascii_digit()))
        && std::iter::once(&line)
            .chain(rest)
            .flat_map(|line| fields(line))
            .all(|field| Some(length(field)) == fields(line).next().map(length));
    (!plain).then_some(Some((separator, index)))
}

/// The leading lines of several words, in a list that otherwise has one word a line.
fn title_lines(sample: &[&str]) -> usize {
    let single = |line: &&str| fields(line).count() == 1;
    let top = sample.iter().take(TOP_LINES).position(single).unwrap_or(0);
    if sample.len() > 2 * top && sample[top..].iter().all(single) { top } else { 0 }
}

/// Strings, the `word` of records, the keys of a table of counts, and the arrays in an object.
fn json_entries<'a>(value: &'a Value, entries: &mut Vec<&'a str>) {
    match value {
        Value::String(text) => entries.push(text),
        Value::Array(items) => items.iter().for_each(|item| json_entries(item, entries)),
        Value::Object(fields) if fields.values().all(Value::is_number) => {
            entries.extend(fields.keys().map(String::as_str))
        }
        Value::Object(fields) => {
            let wanted = fields.iter().filter(|(key, value)| {
                value.is_array() || WORD_COLUMNS.contains(&key.to_lowercase().as_str())
            });
            wanted.for_each(|(_, value)| json_entries(value, entries));
        }
        _ => {}
    }
}
