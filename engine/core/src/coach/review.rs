//! Rates each guess of a game for skill and luck, and plays the game again. docs/coach.md has the method.

use super::check::wastes;
use crate::figures::Figures;
use crate::partition::{Partition, weight_of};
use crate::pattern::Pattern;
use crate::position::Position;
use crate::protocol::{Error, Request, Review, ReviewedRow, Row, Status, Strategy};
use crate::search::absurdle::{Host, unexpected_reply};
use crate::strategy;
use crate::word::Word;
use crate::work::{MILLI, Work};

/// The search behind each rating and each replayed guess.
const ALLOWANCE: u64 = 100 * MILLI;
/// In a rating, a loss counts as this many guesses.
const LOSS: f64 = 3.0;
/// A guess this skilful needs no better word beside it.
const AS_GOOD: u32 = 97;
/// Replays stop here in a game with no limit.
const LONGEST_REPLAY: usize = 40;

pub(crate) async fn review(game: &Position, work: &Work) -> Result<Review, Error> {
    if game.played.is_empty() {
        return Err(Error::bad("there is no row to review"));
    }
    work.expect(ALLOWANCE * 2 * game.played.len() as u64);
    let mut rows = Vec::new();
    let mut before = at_row(game, 0)?;
    for index in 0..game.played.len() {
        let after = at_row(game, index + 1)?;
        rows.push(rate(&before, &after, work).await);
        before = after;
    }
    let mean = |values: Vec<u32>| {
        (!values.is_empty())
            .then(|| (f64::from(values.iter().sum::<u32>()) / values.len() as f64).round() as u32)
    };
    let skill = mean(rows.iter().map(|row| row.skill).collect()).unwrap_or(0);
    let luck = mean(rows.iter().filter_map(|row| row.luck).collect());
    Ok(Review {
        summary: summary(game, &rows, skill, luck),
        replay: replay(game, work).await?,
        rows,
        skill,
        luck,
    })
}

/// What the player saw after `rows` rows, with the next guess as the word to check.
fn at_row(game: &Position, rows: usize) -> Result<Position, Error> {
    let mut request = Request { strategy: Strategy::Best, opener: None, top: Some(1), ..game.rewound(rows) };
    request.check = game.played.get(rows).map(Word::to_string);
    if game.rules.sequence {
        let solved = |board: &&crate::board::Board| board.solved && board.clues.len() <= rows;
        let shown = game.boards.iter().take_while(solved).count() + 1;
        request
            .rows
            .iter_mut()
            .for_each(|row| row.colours.iter_mut().skip(shown).for_each(|board| *board = None));
    }
    game.with(request)
}

async fn rate(before: &Position, after: &Position, work: &Work) -> ReviewedRow {
    let guess = after.played[before.played.len()];
    let plan = strategy::plan(before, ALLOWANCE, work).await;
    let best = plan.order.first().copied().unwrap_or(guess);
    let mut figures = Figures::new(before, &plan, false);
    let [own, ideal] =
        [guess, best].map(|word| figures.outlook(word)).map(|outlook| outlook.guesses - LOSS * outlook.win);
    let skill = (100.0 * (1.0 - (own - ideal)).clamp(0.0, 1.0)).round() as u32;
    let boards = || before.boards.iter().zip(&after.boards).filter(|(board, _)| board.open());
    let mut row = ReviewedRow {
        guess: guess.to_string(),
        before: boards().map(|(board, _)| board.likely.len()).sum(),
        after: boards().map(|(_, board)| board.likely.len()).sum(),
        skill,
        luck: luck(before, after, guess),
        better: (skill < AS_GOOD).then(|| best.to_string()),
        comment: String::new(),
    };
    row.comment = comment(&row, best, after.status() == Status::Won, !wastes(before, guess).is_empty());
    row
}

/// The chance of a reply that leaves more, plus half the chance of one that leaves as much; averaged
/// over the boards where the reply could have differed.
fn luck(before: &Position, after: &Position, guess: Word) -> Option<u32> {
    let won = Pattern::win(before.rules.length);
    let mut partition = Partition::new(before.rules.length);
    let mut ranks = Vec::new();
    for (board, next) in
        before.boards.iter().zip(&after.boards).filter(|(board, _)| board.open() && !before.rules.adversarial)
    {
        let Some(clue) = next.clues.get(before.played.len()) else { continue };
        let parts = partition.split(guess, &board.likely);
        let left = |reply: Pattern| {
            let weight = parts.iter().find(|part| part.reply == reply).map_or(1, |part| part.weight);
            if reply == won { 0 } else { weight }
        };
        let got = left(clue.pattern);
        let halves: u64 = parts
            .iter()
            .map(|part| u64::from(part.weight) * (left(part.reply).cmp(&got) as i64 + 1) as u64)
            .sum();
        if parts.len() > 1 {
            ranks.push(50.0 * halves as f64 / weight_of(parts) as f64);
        }
    }
    (!ranks.is_empty()).then(|| (ranks.iter().sum::<f64>() / ranks.len() as f64).round() as u32)
}

fn comment(row: &ReviewedRow, best: Word, won: bool, wasteful: bool) -> String {
    let choice = match row.skill {
        AS_GOOD.. => "As good as any guess".to_string(),
        85.. => format!("A good guess, just behind {}", best.upper()),
        _ if wasteful => format!(
            "It spent tiles on clues you already had, where {} would have told you more",
            best.upper()
        ),
        60.. => format!("A fair guess, though {} was stronger", best.upper()),
        _ => format!("{} was much stronger", best.upper()),
    };
    let fortune = match row.luck {
        Some(70..) => "with luck, ",
        Some(..=25) => "unluckily, ",
        _ => "",
    };
    let outcome = if won { "won the game".into() } else { format!("left {} of {}", row.after, row.before) };
    format!("{choice}; {fortune}your word {outcome}.")
}

fn summary(game: &Position, rows: &[ReviewedRow], skill: u32, luck: Option<u32>) -> String {
    let score = if game.status() == Status::Lost { "X".into() } else { rows.len().to_string() };
    let limit = game.rules.limit.map_or("∞".into(), |limit| limit.to_string());
    let rating = |skill: u32, luck: Option<u32>| {
        format!("skill {skill}{}", luck.map_or(String::new(), |luck| format!(", luck {luck}")))
    };
    let lines = rows.iter().zip(1..).map(|(row, n)| {
        format!("\n{n}. {} → {} left, {}", row.before, row.after, rating(row.skill, row.luck))
    });
    format!("Tilewise review {score}/{limit}: {}{}", rating(skill, luck), lines.collect::<String>())
}

/// Tilewise's own game against the same answers, if the rows show what they were.
async fn replay(game: &Position, work: &Work) -> Result<Vec<Row>, Error> {
    let known =
        game.boards.iter().map(|board| board.answer.or((board.live.len() == 1).then(|| board.live[0].word)));
    let answers: Option<Vec<Word>> = known.collect();
    let dodging = game.rules.adversarial && unexpected_reply(game).is_none();
    if answers.is_none() && !dodging {
        return Ok(Vec::new());
    }
    let start = Request {
        strategy: Strategy::Best,
        opener: None,
        top: Some(1),
        complete: Vec::new(),
        ..game.rewound(0)
    };
    let mut position = game.with(start.clone())?;
    while position.played.len() < LONGEST_REPLAY
        && let Some(&guess) = strategy::plan(&position, ALLOWANCE, work).await.order.first()
    {
        let rows = match answers.as_deref().filter(|_| !dodging) {
            Some(answers) => {
                Row::played(&[&position.played[..], &[guess]].concat(), answers, game.rules.sequence)
            }
            None => {
                let (reply, _) = Host::new(game.rules.length).reply(guess, &position.boards[0].live);
                [
                    &position.request.rows[..],
                    &[Row::new(guess.to_string(), vec![Some(reply.text(guess.length()))])],
                ]
                .concat()
            }
        };
        // An answer that the dictionary lacks cannot be found.
        let Ok(next) = game.with(Request { rows, ..start.clone() }) else { break };
        position = next;
    }
    Ok(position.request.rows)
}
