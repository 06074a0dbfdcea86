//! Against published figures, and against the reference data where that is present.

mod support;

use std::collections::BTreeSet;
use support::*;
use tilewise_core::{Effort, Engine, Status, Word, measure};

#[test]
fn the_lists_are_the_sites() {
    let listed = |game: &str, answers: bool| -> Vec<Word> {
        let all = measure::words(&mut Engine::new(), &request(&format!(r#""game":"{game}""#), "")).unwrap();
        all.into_iter().filter(|&(_, weight)| !answers || weight > 0).map(|(word, _)| word).collect()
    };
    for (own, size, file) in [
        (listed("wordle", false), 14_855, "wordle-2023-guesses"),
        (listed("quordle", false), 12_972, "wordle-2021-guesses"),
        (listed("absurdle", false), 12_927, "absurdle-guesses"),
        (listed("absurdle", true), 2_311, "absurdle-answers"),
        (measure::lists_of_2021()[0].clone(), 2_315, "wordle-2021-answers"),
    ] {
        assert_eq!(own.len(), size, "{file}");
        if let Some(text) = reference(&format!("words/{file}.txt")) {
            assert_eq!(own, Vec::from_iter(BTreeSet::from_iter(words(&text))), "{file}");
        }
    }
}

/// The slowest few are left to the benchmark, which proves them all.
#[test]
fn proofs_give_the_listed_totals() {
    let Some(table) = reference("wordle-optimal-positions.tsv") else { return };
    let mut engine = engine_of_2021();
    for fields in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let [rows, mode, answers, total, _, seconds] = fields[..] else { panic!("{fields:?}") };
        if seconds.parse::<f64>().unwrap() < 3.0 {
            let response = engine
                .suggest(&request(&format!(r#""game":"wordle","effort":"proof","mode":"{mode}""#), rows))
                .unwrap();
            let found = response.suggestions[0].expected_guesses * response.boards[0].remaining as f64;
            assert!(response.proven);
            assert_eq!(
                (response.boards[0].remaining.to_string(), found.round().to_string()),
                (answers.into(), total.into()),
                "{rows}"
            );
        }
    }
}

#[test]
fn absurdle_replies_as_the_site_does() {
    let pleat = ask(r#""game":"absurdle","effort":"quick","check":"pleat""#, "")
        .check
        .unwrap()
        .figures
        .predicted
        .unwrap();
    assert_eq!((pleat.colours.as_str(), pleat.survivors), ("--y--", 263));
    let start = ask(r#""game":"absurdle""#, "");
    assert!(start.proven && start.line.unwrap().len() == 4);
    assert_eq!(ask(r#""game":"absurdle""#, "pleat:-----").unexpected_reply, Some(0));

    let Some(games) = reference("absurdle-wins.txt") else { return };
    let mut engine = Engine::new();
    for game in games.lines() {
        let response = engine.suggest(&request(r#""game":"absurdle","top":0"#, game)).unwrap();
        assert_eq!((response.status, response.unexpected_reply), (Status::Won, None), "{game}");
    }
    assert_eq!(games.lines().count(), 9496);
}

#[test]
fn whole_games_are_won() {
    for (fields, answers) in [
        (r#""game":"wordle""#, "kefir"),
        (r#""game":"wordle","mode":"hard""#, "hatch"),
        (r#""game":"wordle","strategy":"entropy""#, "xylyl"),
        (r#""game":"wordle","length":7,"dictionary":"standard""#, "whisper"),
        (r#""game":"wordle","length":6,"shortGuesses":true"#, "jungle"),
        (r#""game":"quordle""#, "kazoo plump synth award"),
        (r#""game":"quordle""#, "deuce query popup minus"),
        (r#""game":"quordle","sequence":true,"maxGuesses":10"#, "musty valve risky flood"),
        (r#""game":"quordle","boards":8"#, "toxin shied allay faint debit start amply snide"),
    ] {
        let mut asked = request(fields, "");
        asked.effort = Effort::Quick;
        let (status, guesses) = follow(&mut Engine::new(), &asked, &[], &words(answers));
        assert_eq!(status, Status::Won, "{fields} {guesses:?}");
    }
}
