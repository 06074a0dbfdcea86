//! Proofs of the first guesses, on several threads.

mod support;

use support::*;
use tilewise_core::{Engine, Response, Step, measure};

/// Every `step`th answer of 2021, with every tenth guess.
fn smaller_game(step: usize) -> Engine {
    let [answers, guesses] = measure::lists_of_2021();
    let every = |words: Vec<_>, step| words.into_iter().step_by(step).collect::<Vec<_>>();
    engine_with(&every(answers, step), &every(guesses, 10))
}

fn on_threads(threads: usize, engine: &Engine, fields: &str) -> Response {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| engine.clone().suggest(&request(fields, "")).unwrap())
}

#[test]
fn the_response_is_the_same_on_any_number_of_threads_and_agrees_with_a_proof() {
    let engine = smaller_game(8);
    for mode in ["normal", "hard"] {
        let fields = |effort| format!(r#""game":"wordle","mode":"{mode}","effort":"{effort}""#);
        let alone = on_threads(1, &engine, &fields("exhaustive"));
        assert!(alone.proven);
        assert_eq!(on_threads(3, &engine, &fields("exhaustive")), alone);
        let proof = on_threads(1, &engine, &fields("proof"));
        assert!(proof.proven);
        assert_eq!(proof.suggestions[0].expected_guesses, alone.suggestions[0].expected_guesses);
    }
}

#[test]
fn a_job_reports_progress_and_can_be_dropped_midway() {
    let mut job = smaller_game(2).start(&request(r#""game":"wordle","effort":"exhaustive""#, "")).unwrap();
    while job.progress() < 0.01 {
        assert!(!matches!(job.step().unwrap(), Step::Done(_)));
    }
    assert!(job.progress() < 0.9);
}

#[test]
fn only_a_proven_line_of_the_book_says_so() {
    let proven = |mut engine: Engine, more: &str| {
        engine.suggest(&request(&format!(r#""game":"wordle","effort":"quick"{more}"#), "")).unwrap().proven
    };
    for mode in ["normal", "hard", "strict"] {
        assert!(proven(engine_of_2021(), &format!(r#","mode":"{mode}""#)), "{mode}");
    }
    assert!(!proven(engine_of_2021(), r#","exclude":["fuzzy"]"#));
    assert!(!proven(engine_of_2021(), r#","opener":"crane""#));
    assert!(!proven(Engine::new(), ""));
}

/// Two large groups after hard mode's opener. Work is counted, so this does not depend on the machine.
#[test]
fn deep_proves_common_second_guesses_in_hard_mode() {
    for row in ["least:-y---", "least:-----"] {
        assert!(ask(r#""game":"wordle","mode":"hard""#, row).proven, "{row}");
    }
}
