//! Packs `word flags weight weight commonness` lines from standard input into the chunk file named as the argument.

use tilewise_dictionaries::{Entry, encode};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: pack CHUNK < LINES")?;
    let (mut entries, mut length) = (Vec::new(), 0);
    for line in std::io::read_to_string(std::io::stdin())?.lines() {
        let [word, flags, first, second, commonness] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("expected five fields: {line}").into());
        };
        length = word.chars().count();
        let mut entry = Entry::new(word, flags.parse()?, [first.parse()?, second.parse()?]);
        entry.commonness = commonness.parse()?;
        entries.push(entry);
    }
    Ok(std::fs::write(path, encode(length, &entries)?)?)
}
