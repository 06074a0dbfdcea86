//! Packs `word flags weight weight` lines from standard input into the chunk file named as the argument.

use tilewise_dictionaries::{Entry, encode};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: pack CHUNK < LINES")?;
    let (mut entries, mut length) = (Vec::new(), 0);
    for line in std::io::read_to_string(std::io::stdin())?.lines() {
        let [word, flags, first, second] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("expected four fields: {line}").into());
        };
        length = word.len();
        entries.push(Entry::new(word, flags.parse()?, [first.parse()?, second.parse()?]));
    }
    Ok(std::fs::write(path, encode(length, &entries)?)?)
}
