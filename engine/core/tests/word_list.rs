mod support;

use support::words;
use tilewise_core::{ErrorCode, WordList};

#[test]
fn lists_as_people_save_them() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{feff}crane\r\nniños\r\ngröße".encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let texts = [
        "crane\nniños\ngröße\n",
        "\u{feff}CRANE\r\n  Nin\u{303}os \r\n\r\nGRÖẞE\r\ncrane",
        "crane\rniños\rgröße",
        "crane, niños;größe",
        "crane\tniños größe",
        r#"["crane", "niños", "größe"]"#,
        r#"{"words": [{"word": "crane", "kind": "noun"}, {"word": "niños"}, {"word": "größe"}]}"#,
        "['crane', 'niños', 'größe',]",
        "# my list\ncrane // a bird\nniños # Spanish\ngröße",
        "word,count\ncrane,12\nniños,3.5\ngröße,1e-6",
        "word count\ncrane 12\nniños 3\ngröße 1",
        "Export from today\n\nrank;\"Words\";remark\n1;\"crane\";large bird\n2;\"niños\";plural\n3;\"größe\";noun",
        "Word\ncrane\nniños\ngröße",
        "Five letter words\n1. crane\n2. niños\n3. größe",
    ];
    let files = texts.map(|text| text.as_bytes().to_vec()).into_iter();
    for file in files.chain([
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"crane\nni\xf1os\ngr\xf6\xdfe".to_vec(),
    ]) {
        assert_eq!(
            WordList::read(&file).unwrap().words,
            words("crane niños größe"),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_header_word_may_be_an_entry() {
    for text in ["guess words house", "guess\nhouse\nwords", "words,guess,house\nabout,crane,moist"] {
        assert_eq!(WordList::read(text.as_bytes()).unwrap().words, words(&text.replace(',', " ")));
    }
}

#[test]
fn what_is_skipped_is_reported() {
    let list = WordList::read(b"crane cat <b>bold</b> crane dog").unwrap();
    let reasons: Vec<_> =
        list.skipped.iter().map(|skipped| (skipped.reason.as_str(), skipped.count)).collect();
    assert_eq!(
        reasons,
        [
            ("not 4 to 8 letters long", 2),
            ("not all Latin, Greek or Cyrillic letters", 1),
            ("listed before", 1)
        ]
    );
    assert!(WordList::read(b"word,count\n").unwrap_err().message.contains("header"));
    assert!(WordList::read(b"cat dog").unwrap_err().message.contains("cat, dog"));
}

#[test]
fn limits() {
    assert_eq!(WordList::read("crane\n".repeat(500_000).as_bytes()).unwrap().words.len(), 1);
    assert_eq!(WordList::read("crane\n".repeat(500_001).as_bytes()).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(WordList::read(&vec![b' '; 20_000_001]).unwrap_err().code, ErrorCode::TooLarge);
}
