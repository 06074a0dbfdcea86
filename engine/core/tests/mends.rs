//! Colours that were entered wrongly, and colours that are worked out.

mod support;

use support::*;
use tilewise_core::{Engine, Error, ErrorCode, Mend, Response, Row};

const COUNT_ONLY: &str = r#""game":"wordle","top":0"#;

fn outcome(fields: &str, rows: &str) -> Result<Response, Error> {
    let mut request = request(&format!("{COUNT_ONLY}{fields}"), "");
    request.rows = Row::read_all(rows).unwrap();
    Engine::new().suggest(&request)
}

/// The mends of an error or of a doubt.
fn mends(rows: &str) -> Vec<Mend> {
    match outcome("", rows) {
        Ok(response) => response.doubt.unwrap().fixes,
        Err(error) => error.fixes.unwrap(),
    }
}

#[test]
fn every_slip_on_an_e_of_speed_against_erase_has_its_true_mend() {
    for (slip, tile) in [("y-gy-", 2), ("y--y-", 2), ("y-yg-", 3), ("y-y--", 3)] {
        let mends = mends(&format!("crane:-gg-g speed:{slip}"));
        let truth = mends.iter().find(|mend| (mend.row, mend.tile, mend.colour) == (1, tile, 'y'));
        assert_eq!(truth.map(|mend| mend.words.clone()), Some(vec!["erase".into()]), "{slip}: {mends:?}");
    }
}

#[test]
fn a_mend_says_what_it_leaves_and_the_message_picks_none_of_several() {
    let error = outcome("", "speed:y--y-").unwrap_err();
    let fixes = error.fixes.unwrap();
    assert!(fixes.iter().any(|mend| mend.text == "a yellow E in row 1, tile 3"));
    assert!(fixes.len() > 1 && !error.message.contains("tile 3") && !error.message.contains("tile 4"));
    assert_eq!(error.fix.map(|fix| (fix.tile, fix.colour)), Some((fixes[0].tile, fixes[0].colour)));
    for mend in fixes {
        let mut colours = String::from("y--y-");
        colours.replace_range(mend.tile..=mend.tile, &mend.colour.to_string());
        let board = &outcome("", &format!("speed:{colours}")).unwrap().boards[0];
        assert_eq!((board.remaining, &board.candidates[0].word), (mend.remaining, &mend.words[0]));
    }
}

#[test]
fn obscure_words_are_doubted_and_common_ones_are_not() {
    let doubt = outcome("", "crane:-gg-g speed:y-y--").unwrap().doubt.unwrap();
    assert_eq!((doubt.board, doubt.fixes[0].words[0].as_str()), (0, "erase"));
    assert_eq!(outcome("", "crane:-gg-g speed:y-yy-").unwrap().doubt, None);
    assert_eq!(outcome("", "").unwrap().doubt, None);
}

#[test]
fn colours_are_not_blamed_for_a_refused_word_or_a_board_just_revealed() {
    let refused = outcome(r#","exclude":["erase"]"#, "crane:-gg-g speed:y-yy-").unwrap_err();
    assert!(refused.message.starts_with("Only ERASE fits, and is marked as refused"), "{refused}");
    let sequence = r#","boards":2,"sequence":true"#;
    let rows = "audio:y-y--,----- nymph:-----,----- crest:-gg--,----- bread:ggggg,-----";
    let revealed = outcome(sequence, rows).unwrap_err();
    assert!(revealed.message.starts_with("Board 2 has just been revealed"), "{revealed}");
    for error in [refused, revealed] {
        assert_eq!(
            (error.code, error.row, error.fix, error.fixes),
            (ErrorCode::Contradiction, None, None, None)
        );
    }
}

#[test]
fn answers_give_rows_their_colours() {
    let rows = |fields, rows| {
        let rows = outcome(fields, rows).unwrap().rows.unwrap();
        rows.iter().map(Row::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        rows(r#","answers":["MOUND"]"#, "crane sound:-gggg mound"),
        "crane:---g- sound:-gggg mound:ggggg"
    );
    assert_eq!(
        rows(r#","boards":2,"answers":["crane","react"]"#, "crane react"),
        "crane:ggggg,yyg-y react:,ggggg"
    );
    for (fields, rows, cause) in [
        (r#","answers":["mound"]"#, "crane:--g--", "Row 1: CRANE gets ---g- against MOUND, not --g--"),
        (r#","answers":["mound","sound"]"#, "crane", "2 answer(s)"),
        (r#","answers":["mounds"]"#, "crane", "MOUNDS has 6 letters"),
        (r#","answers":["mqund"]"#, "crane", "MQUND is not in the dictionary"),
        (r#","answers":["mound"]"#, "mound crane", "Row 2: the game was already won"),
    ] {
        let error = outcome(fields, rows).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn rows_as_people_type_them() {
    for text in
        ["crane bygbb", "crane=bygbb", "crane:01200", "CRANE: WYGWW", "crane -yg--", "crane ⬛🟨🟩⬛⬛"]
    {
        assert_eq!(Row::read_all(text).unwrap(), ["crane:-yg--".parse().unwrap()], "{text}");
    }
    for (text, usual) in [
        ("crane = bygbb", "crane:-yg--"),
        ("crane ,bygbb", "crane:,-yg--"),
        ("crane, sound,mound", "crane sound mound"),
    ] {
        assert_eq!(Row::read_all(text).unwrap(), Row::read_all(usual).unwrap(), "{text}");
    }
    assert!(Row::read_all("crane bygb").unwrap_err().message.contains("4 colours for 5 letters"));
}
