mod support;

use support::*;
use tilewise_core::{ErrorCode, WordList, decode_text};

/// The words with spaces between, or the error's message.
fn read(file: impl AsRef<[u8]>) -> String {
    WordList::read(file.as_ref()).map_or_else(|error| error.message, |list| spaced(&list))
}

fn spaced(list: &WordList) -> String {
    list.words.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Checks every file, so that one run shows all that are misread.
fn expect_all(files: &[&str], is_right: impl Fn(&str) -> bool) {
    let wrong: Vec<_> =
        files.iter().map(|file| (file, read(file))).filter(|(_, got)| !is_right(got)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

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
fn words_of_several_lengths_run_on_over_lines() {
    let files = ["pear, lemon, banana\nmango, kiwi, cherry", "pear lemon banana\nmango kiwi cherry"];
    expect_all(&files, |words| words == "pear lemon banana mango kiwi cherry");
    let prose = "Dear friend,\nour house is near the river\nand has three small rooms\nYours, Alice and Bob";
    assert_eq!(read(prose), "dear friend house near river three small rooms yours alice");
}

#[test]
fn tables_give_their_column_of_words() {
    let files = [
        "lemon,answer\nmango,answer\npeach,guess",
        "lemon,answer\nmango,answer\npeach,extra",
        "word,uses\nlemon,\nmango,2\npeach,3\nTotal,5",
        "word,meaning\nlemon,\"sour\n# and yellow\"\nmango,\"sweet\"\npeach,soft",
        "- word: lemon\n  uses: 3\n- word: mango\n  uses: 2\n- word: peach\n  uses: 1",
        "lemon noun 3\nmango noun 2\npeach noun 1",
        "\u{feff}Meaning,Word\n\"sour, yellow\",lemon\n\"sweet, #1\",mango\n\"soft\nand furry\",peach",
        "lemon,\"a sour fruit, yellow\"\nmango,a sweet fruit\npeach,a soft fruit",
        "word,frequency\nlemon,1\nmango,2\npeach,3\nTotal,6",
        "LEMON;1,5\nMANGO;2,5\nPEACH;3,0\nTOTAL;7,0",
        "id,word,count\n1,lemon,10\n2,mango,10\n3,peach,10\nGrand total,,30",
        "sep=;\nFruit list;;\n;;\nNo.;Five-letter word;Link\n1;lemon;https://a/1\n2;mango;https://a/2\n3;peach;",
        "#,Word,Kind\n1,lemon,citrus\n2,mango,drupe\n3,peach,stone",
        "fruit,price\nlemon,$1.20\nmango,$2\npeach,#N/A",
        "term\tcount\nlemon\t1,200\nmango\t900\npeach\t80",
        "word,2023,2024\nlemon,1,2\nmango,3,4\npeach,5,6",
        "| word | kind |\n|---|:-:|\n| lemon | citrus |\n| mango | drupe |\n| peach | drupe |",
        "lemon - a sour fruit, yellow\nmango - a sweet fruit\npeach - soft fruit",
        "lemon: a sour fruit\nmango: a sweet fruit\npeach: a soft fruit",
        "lemon (noun)\nmango (noun, plural mangoes)\npeach",
        "lemon = (noun) a sour fruit\nmango = (noun) a sweet fruit\npeach = (noun) a soft fruit",
        "lemon,mango,peach\n1,2,3",
        "word,count\nTotal,6\nlemon,1\nmango,2\npeach,3\ntotal,",
        "Details,,Counts\nrank,word,uses\n1,lemon,5\n2,mango,4\n3,peach,3",
    ];
    expect_all(&files, |words| words == "lemon mango peach");
    let unclosed = "word,meaning\nlemon,sour\nmango,\"sweet\npeach,soft";
    assert_eq!(read(unclosed), r#"the quotation mark before "sweet" is never closed"#);
}

#[test]
fn dates_and_headings_are_not_words() {
    let files = [
        "1 March 2024 LEMON\n1 April 2024 MANGO\n1 May 2024 MARCH",
        "March 1, 2024: LEMON\nMarch 2, 2024: MANGO\nApril 3, 2024: MARCH",
        "Friday, March 1st, 2024 - Wordle #986 - LEMON\nSaturday, March 2nd, 2024 - Wordle #987 - MANGO\n\
         Sunday, March 3rd, 2024 - Wordle #988 - MARCH",
        "LEMON #986 03/01/24\nMANGO #987 03/02/24\nMARCH #988 03/03/24",
        "Date\tWordle #\tAnswer\nMarch 1\t986\tlemon\nMarch 2\t987\tmango\nApril 3\t988\tmarch",
        "date,solution\n2024-03-01T00:00:00Z,lemon\n2024-03-02T00:00:00Z,mango\n2024-03-03T00:00:00Z,march",
        "All Wordle answers\n1 marzo 2024 lemon\n2 marzo 2024 mango\n3 marzo 2024 march",
        "lemon 900\nmango 800\nmarch 700",
        "Words\nlemon\nmango\nmarch",
        "Fruits\nlemon\nmango\nmarch",
        "words:\n  - lemon\n  - mango\n  - march",
        "Daily words\nlemon\nmango\nPage 1 of 2\nmarch",
        "Five letter words\nlemon mango\nmarch lemon",
        "LEMON | MANGO | MARCH",
        "March 2024\n1 LEMON\n2 MANGO\nApril 2024\n1 MARCH",
        "Today: LEMON\nYesterday: MANGO\nApril 1: MARCH",
        "Answers\nlemon\nmango\n\nGuesses\nmarch",
        "Sweet:\nlemon\nmango\nOther:\nmarch",
        "L\nlemon\nM\nmango march",
        "L: lemon\nM: mango, march",
        "1 marzo 2024 LEMON\n1 abril 2024 MANGO\n2 abril 2024 MARCH",
        "March\nlemon\nmango\nApril\nmarch",
        "MARCH 2024\nLEMON\nMANGO\nAPRIL 2024\nMARCH",
        "lemon\nmango\nmarch\nTotal: 3 words",
        "lemon\nmango\nmarch\n\ntotal 3",
        "3 words\nlemon\nmango\nmarch",
        "word,uses\nlemon,10\nmango,2\nmarch,3\nCount,3",
        "---\ntitle: Fruit\nwords:\n  - lemon\n  - mango\n  - march",
        "1.lemon\n2.mango\n3)march",
        "2024\n03/01 lemon\n03/02 mango\n03/03 march",
    ];
    expect_all(&files, |words| words == "lemon mango march");
    assert_eq!(read("1 March 2024 CRANE"), "crane");
}

#[test]
fn json_source_code_and_hunspell() {
    let files = [
        r#"{"901": "LEMON", "902": "MANGO", "903": "PEACH"}"#,
        r#"{"2024-03-01": {"solution": "lemon", "editor": "Tracy"}, "2024-03-02": {"solution": "mango"}, "2024-03-03": {"solution": "peach"}}"#,
        r#"{"lemon": 1, "mango": 2, "peach": 3}"#,
        r#"{"lemon": "a sour fruit", "mango": "a sweet fruit", "peach": "a soft fruit"}"#,
        r#"{"title": "Fruit", "data": {"words": ["lemon", "mango", "peach"]}}"#,
        r#"{"l": ["lemon"], "m": ["mango"], "p": ["peach"]}"#,
        r#"[["lemon", "noun"], ["mango", "noun"], ["peach", "noun"]]"#,
        r#"[{"text": "lemon", "rank": 1}, {"text": "mango", "rank": 2}, {"text": "peach", "rank": 3}]"#,
        "{\"word\": \"lemon\", \"kind\": \"sour\"}\n{\"word\": \"mango\"}\n{\"word\": \"peach\"}",
        r#"export const words = ["lemon", "mango", "peach"];"#,
        "'use strict';\n// It's fruit\nexport const LIST: string[] = [\n  'lemon', /* 'melon', */\n  'mango',\n  'peach',\n]",
        "export default [\n\"lemon\",\n\"mango\",\n\"peach\"]",
        "# fruit\nFRUIT = {\"lemon\": 1, \"mango\": 2, \"peach\": 3}",
        "const list = [{word: 'lemon', hint: 'sour'}, {word: 'mango', hint: 'tropical'}, {word: 'peach'}]",
        "static String[] WORDS = {\"lemon\", \"mango\", \"peach\"};",
        "// Saved today\n{\"title\": \"Fruit\", \"words\": [\"lemon\", \"mango\", \"peach\"]}",
        "```json\n[\"lemon\", \"mango\", \"peach\"]\n```",
        "const words = \"lemon mango peach\".split(\" \");",
        "const words =\n`lemon\nmango\npeach`;",
        "WORDS = \"\"\"\nlemon\nmango\npeach\n\"\"\".split()",
        "import x from \"other\";\nconst w = new Set([\"lemon\", \"mango\", \"peach\"]);\nconsole.log(\"ready\");",
        "#include <stdio.h>\nconst char *words[] = {\"lemon\", \"mango\", \"peach\"};",
        "title = \"Fruit\"\nwords = [\"lemon\", \"mango\", \"peach\"]",
        "words <- c(\"lemon\", \"mango\", \"peach\")",
        "INSERT INTO words (word) VALUES\n('lemon'),\n('mango'),\n('peach');",
        "WORDS=(lemon mango peach)",
        "WORDS = %w[lemon mango peach]",
        "lemon/S\nmango/MS\npeach",
        "4\nlemon/S\nmango/MS\tpo:noun\npea/S\npeach",
    ];
    expect_all(&files, |words| words == "lemon mango peach");
}

#[test]
fn a_choice_of_column_is_asked_for() {
    let files = [
        "\u{feff}Español,Inglés\nseñor,mister\nárbol,tree",
        "señor\tmister\nárbol\ttree",
        "señor mister\nárbol tree",
        "señor, mister\nárbol, tree",
        "SEÑOR a polite title\nÁRBOL a tall woody plant",
        "Spanish;English\nseñor;title\nárbol;plant",
        "Spanish;English\nSeñor;Title\nÁrbol;Plant",
        "answers,allowed\nseñor,aahed\nárbol,zymic\n,aalii",
        r#"{"answers": ["señor", "árbol"], "guesses": ["aahed", "zymic"]}"#,
        "const ANSWERS = ['señor', 'árbol'];\nconst VALID = ['aahed', 'zymic'];",
    ];
    expect_all(&files, |message| message.starts_with("several columns hold words: 1"));
    let pick = |file: &str, column| WordList::preview(file.as_bytes(), Some(column));
    for file in files {
        assert_eq!(spaced(&pick(file, "1").unwrap()), "señor árbol", "{file}");
    }
    assert_eq!(spaced(&pick(files[0], "INGLÉS").unwrap()), "mister tree");
    assert_eq!(spaced(&pick(files[0], "all").unwrap()), "señor mister árbol tree");
    assert!(pick(files[0], "3").unwrap_err().message.contains(r#"2 "Inglés" (mister, tree)"#));
}

#[test]
fn what_was_assumed_is_said() {
    for (file, expected, note) in [
        (&b"words\ncrane\nmoist"[..], "words crane moist", "The first line, WORDS, was taken for a word."),
        (b"Crane\nmoist\nlight", "crane moist light", "The first line, CRANE,"),
        (b"crane,9\nmoist,8\ntotal,7", "crane moist total", "The last line, TOTAL,"),
        (b"se\xf1or\nni\xf1os", "señor niños", "windows-1252"),
        ("KIRIK\nKİRLİ".as_bytes(), "kırık kirli", "both ı and i"),
    ] {
        let list = WordList::read(file).unwrap();
        assert_eq!(spaced(&list), expected);
        assert!(list.notes.concat().contains(note), "{:?}", list.notes);
    }
    let mixed = WordList::read(b"casa 9\nperro 8\nplaza 7\nventana 6\nescuela 5\ncamisas 4").unwrap();
    assert_eq!((mixed.lengths(), mixed.usual_length()), (vec![(4, 1), (5, 2), (7, 3)], 7));
}

#[test]
fn capitals_that_hide_a_letter_are_named_as_the_cause() {
    let mut engine = engine_with(&words("kırık kirli karın karin kısık"), &[]);
    let mut ask = |row| engine.suggest(&request(r#""game":"wordle","top":0"#, row));
    assert_eq!(ask("kısık:gg-gg").unwrap().boards[0].candidates[0].word, "kırık");
    let error = ask("KISIK:gg-gg").unwrap_err();
    assert!(error.message.contains("dotless ı") && error.fixes.is_none(), "{error}");
}

#[test]
fn legacy_encodings() {
    for text in
        ["niño", "ÁRBOL\nSEÑOR", "größe\nbären", "cœur\nélève", "ação\nirmão", "blåbær\nsøster", "città"]
    {
        assert_eq!(decode_text(&encoding_rs::WINDOWS_1252.encode(text).0), text);
    }
    let russian = "слово\nкнига\nгород\nвремя\nземля\nптица";
    assert_eq!(decode_text(&encoding_rs::WINDOWS_1251.encode(russian).0), russian);
}

/// A zip archive of one empty file.
fn zip(name: &str) -> Vec<u8> {
    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    let local = [&b"PK\x03\x04"[..], &[0; 22], &size(name.len()), name.as_bytes()].concat();
    let central = [&b"PK\x01\x02"[..], &[0; 24], &size(name.len()), &[0; 14], name.as_bytes()].concat();
    let end =
        [&b"PK\x05\x06\0\0\0\0\x01\0\x01\0"[..], &size(central.len()), &size(local.len()), &[0; 2]].concat();
    [local, central, end].concat()
}

#[test]
fn other_kinds_of_file_are_named() {
    let picture = include_bytes!("../../../extension/icons/48.png");
    assert_eq!(read(picture), "this is a picture, not a word list");
    assert_eq!(read(zip("xl/workbook.xml")), "this is an Excel workbook; save it as CSV");
    assert_eq!(read(zip("word/document.xml")), "this is a document; save it as plain text");
    assert_eq!(read(zip("words.txt")), "this is an archive; unpack it first");
    assert_eq!(read("%PDF-1.4\n1 0 obj\nstream crane"), "this is a PDF; save it as plain text");
    assert!(read("{\\rtf1\\ansi crane}").contains("rich text"));
    assert!(read("<!DOCTYPE html>\n<p>crane moist</p>").contains("web page"));
    assert!(read("c\0r\0a\0n\0e\0").contains("save it as UTF-8"));
    // These begin as programs, pictures, films, fonts and archives do.
    for word in ["MZEES", "BMXER", "MOVIE", "carefree", "truer", "ZOOMS", "solid"] {
        assert_eq!(read(format!("{word} {word}")), word.to_lowercase());
    }
}

#[test]
fn the_shared_cases() {
    for (name, expected) in [
        ("word-and-kind.csv", "lemon mango peach aahed zymic"),
        ("two-languages.csv", "several columns hold words"),
        ("quoted-comma.csv", "señor niños árbol sueño"),
        ("total-row.csv", "crane moist"),
        ("heading.txt", "crane moist"),
        ("dated.txt", "crane light"),
        ("hunspell.dic", "barco nube plaza queso tigre verde"),
        ("module.js", "lemon mango peach"),
        ("by-number.json", "lemon mango peach"),
    ] {
        let Some(file) = reference(&format!("../cases/list-{name}")) else { return };
        assert_eq!(read(file).split(':').next(), Some(expected), "{name}");
    }
    let Some(answers) = reference("wordle-answers-to-2025.tsv") else { return };
    assert!(read(answers).starts_with("cigar rebut sissy"));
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
