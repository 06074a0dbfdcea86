//! Seeded games over random rules: no game is lost after `sure`, or after a `winChance` of 1.

mod support;

use fastrand::Rng;
use support::*;
use tilewise_core::{Engine, Request, Response, Row, Status, Word, colours, measure};

/// Each promise is tried against the game's own answers and this many other deals that it covers.
const OTHER_DEALS: usize = 5;

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// The fields of a request, and its number of boards.
fn random_rules(random: &mut Rng, game: &str) -> (String, usize) {
    let boards = if game == "quordle" { random.usize(2..=4) } else { 1 };
    let dictionary = pick(random, &["game", "game", "game", "standard", "expanded", "both"]);
    let fields = format!(
        r#""game":"{game}","boards":{boards},"dictionary":"{dictionary}","maxGuesses":{},"sequence":{},"past":{},
        "strategy":"{}","mode":"{}","vocabulary":"{}","effort":"{}","top":3"#,
        boards + random.usize(3..=6),
        boards > 1 && random.u8(..4) == 0,
        random.u8(..4) == 0,
        pick(random, &["best", "best", "entropy", "minimax", "vowels"]),
        pick(random, &["normal", "hard", "strict"]),
        pick(random, &["all", "everyday"]),
        pick(random, &["quick", "quick", "quick", "deep"]),
    );
    (fields, boards)
}

/// Different words, one from each pool, or none if the draw repeats one.
fn deal(random: &mut Rng, pools: &[Vec<Word>]) -> Option<Vec<Word>> {
    let deal: Vec<Word> = pools.iter().map(|pool| pool[random.usize(..pool.len())]).collect();
    (1..deal.len()).all(|board| !deal[..board].contains(&deal[board])).then_some(deal)
}

/// For each board, the words that a promise covers: every accepted one that fits, or the listed ones.
fn covered(
    response: &Response,
    sure: bool,
    accepted: &[Word],
    guesses: &[Word],
    answers: &[Word],
) -> Vec<Vec<Word>> {
    let on_board = |(board, &answer): (usize, &Word)| {
        let fits = |word: &Word| guesses.iter().all(|&guess| colours(guess, *word) == colours(guess, answer));
        match &response.boards[board] {
            known if known.solved || known.hidden => vec![answer],
            _ if sure => accepted.iter().copied().filter(fits).collect(),
            known => {
                let likely = known.candidates.iter().filter(|candidate| candidate.chance > 0.0);
                likely.map(|candidate| candidate.word.parse().unwrap()).collect()
            }
        }
    };
    answers.iter().enumerate().map(on_board).collect()
}

#[derive(Default)]
struct Promises {
    sure: usize,
    listed: usize,
    /// Games that were lost with no promise, which show that the rules are hard enough to matter.
    lost: usize,
}

/// Plays one game from a random opener, and tries the first promise of each kind that it meets.
fn play(random: &mut Rng, engine: &mut Engine, fields: &str, boards: usize, seen: &mut Promises) {
    let mut asked: Request = request(fields, "");
    let weighed = measure::words(engine, &asked).unwrap();
    let accepted: Vec<Word> = weighed.iter().map(|&(word, _)| word).collect();
    let likely: Vec<Word> = weighed.iter().filter(|(_, weight)| *weight > 0).map(|&(word, _)| word).collect();
    let Some(answers) = deal(random, &vec![likely.clone(); boards]) else { return };
    let (mut guesses, mut tried) = (vec![likely[random.usize(..likely.len())]], Vec::new());
    loop {
        asked.rows = Row::played(&guesses, &answers, asked.sequence);
        let response = engine.suggest(&asked).unwrap();
        let Some(best) = response.suggestions.first() else {
            assert!(tried.is_empty() || response.status == Status::Won, "{fields} {guesses:?} {answers:?}");
            seen.lost += usize::from(response.status == Status::Lost);
            return;
        };
        for promised in response.suggestions.iter().filter(|suggestion| suggestion.win_chance == 1.0) {
            let kind = (promised.sure, promised == best);
            if tried.contains(&kind) || promised != best && random.bool() {
                continue;
            }
            tried.extend((promised == best).then_some(kind));
            *if promised.sure { &mut seen.sure } else { &mut seen.listed } += 1;
            let pools = covered(&response, promised.sure, &accepted, &guesses, &answers);
            let line = [&guesses[..], &words(&promised.word)].concat();
            for other in
                (0..if promised == best { OTHER_DEALS } else { 1 }).filter_map(|_| deal(random, &pools))
            {
                let (status, played) = follow(engine, &asked, &line, &other);
                assert_eq!(
                    status,
                    Status::Won,
                    "{fields}: promised at {line:?}, played {played:?} for {other:?}"
                );
            }
        }
        assert!(
            response.suggestions.iter().all(|suggestion| !suggestion.sure || suggestion.win_chance == 1.0)
        );
        guesses.extend(words(&best.word));
    }
}

/// `PROMISE_GAMES` multiplies the number of games, for a long run.
fn play_many(seed: u64, game: &str, games: usize) {
    let times = std::env::var("PROMISE_GAMES").map_or(1, |times| times.parse().unwrap());
    let (random, mut seen) = (&mut Rng::with_seed(seed), Promises::default());
    let mut engines = [Engine::new(), engine_of_2021()];
    for _ in 0..games * times {
        let (fields, boards) = random_rules(random, game);
        let engine = &mut engines[usize::from(fields.contains(r#""dictionary":"game""#) && random.bool())];
        play(random, engine, &fields, boards, &mut seen);
    }
    let Promises { sure, listed, lost } = seen;
    assert!(sure > games / 4 && listed > 0 && lost > 0, "{sure} sure, {listed} listed, {lost} lost");
}

#[test]
fn a_promise_holds_on_one_board() {
    play_many(1, "wordle", 50);
}

#[test]
fn a_promise_holds_on_several_boards() {
    play_many(2, "quordle", 20);
}

#[test]
fn a_promise_holds_in_absurdle() {
    let (random, mut engine) = (&mut Rng::with_seed(3), Engine::new());
    let (mut promised, mut lost) = (0, 0);
    for _ in 0..16 {
        let fields = format!(
            r#""game":"absurdle","effort":"quick","top":1,"opener":"{}","maxGuesses":{},"strategy":"{}","mode":"{}""#,
            pick(random, &["crane", "fuzzy", "audio", "mummy"]),
            random.usize(4..=6),
            pick(random, &["best", "entropy", "minimax", "vowels"]),
            pick(random, &["normal", "hard", "strict"]),
        );
        let (mut asked, mut certain) = (request(&fields, ""), false);
        let status = loop {
            let response = engine.suggest(&asked).unwrap();
            let Some(best) = response.suggestions.into_iter().next() else { break response.status };
            certain |= best.win_chance == 1.0;
            asked.rows.push(Row::new(best.word, vec![Some(best.predicted.unwrap().colours)]));
        };
        assert!(!certain || status == Status::Won, "{fields} {:?}", asked.rows);
        promised += usize::from(certain);
        lost += usize::from(status == Status::Lost);
    }
    assert!(promised > 0 && lost > 0, "{promised} promised, {lost} lost");
}
