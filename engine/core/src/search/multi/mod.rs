//! Several boards: exact search in small end games, and play-outs of the best-looking guesses elsewhere.

mod endgame;
mod merit;
mod playout;

pub(crate) use merit::{Merit, SOLVE_BONUS};

use super::{RATED, contenders};
use crate::plan::{Outlook, Plan};
use crate::position::Position;
use crate::word::Word;
use crate::work::{MILLI, Work};
use playout::Player;

/// How much of the one-move ranking the play-outs draw their probes from.
pub(crate) const RANKED: usize = 4000;
/// A loss costs this many guesses in play-outs and with graded lists. More would let a few unlucky samples decide.
const LOSS: f64 = 10.0;
/// As many guesses are compared as the allowance gives this much work each, within these bounds.
const CONTENDER_WORK: u64 = 4 * MILLI;
const CONTENDERS: (u64, u64) = (1, 24);
/// The comparison ends after this many deals.
const MOST_DEALS: usize = 20_000;
/// The one-move order is evidence too: a guess's total over all deals starts this many guesses
/// behind, times the root of its place there. It decides only while the deals are few.
const HEAD_START: f64 = 4.0;
/// A contender is dropped once it trails by this many standard errors.
const BEATEN: f64 = 3.0;

struct Contender {
    word: Word,
    /// The guesses that each deal took, played on past the limit.
    results: Vec<u8>,
}

impl Contender {
    fn costs(&self, left: usize) -> impl Iterator<Item = f64> {
        self.results.iter().map(move |&n| f64::from(n) + if usize::from(n) > left { LOSS } else { 0.0 })
    }

    /// The mean of how much more it costs than `other` on the same deals, and that mean's standard error.
    fn behind(&self, other: &Self, left: usize) -> (f64, f64) {
        let gaps = self.costs(left).zip(other.costs(left)).map(|(a, b)| a - b);
        let (sum, squares) = gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        let count = self.results.len().max(1) as f64;
        (sum / count, (squares - sum * sum / count).max(0.0).sqrt() / count)
    }

    fn outlook(&self, left: usize) -> Outlook {
        let mean = |value: &dyn Fn(usize) -> usize| {
            self.results.iter().map(|&n| value(n.into())).sum::<usize>() as f64 / self.results.len() as f64
        };
        Outlook { guesses: mean(&|n| n.min(left)), win: mean(&|n| usize::from(n <= left)) }
    }
}

/// Improves `order`, the one-move ranking, until the work's allowance is spent.
pub(crate) async fn plan(position: &Position, order: &[Word], work: &Work) -> Plan {
    let (allowance, start) = (work.left(), work.spent());
    work.allow(allowance / 2);
    if let Some(plan) = endgame::plan(position, order, work).await {
        return plan;
    }
    work.allow(allowance.saturating_sub(work.spent() - start));

    // A known answer has to be played anyway, and played now it informs the other boards.
    let known =
        |word: &&Word| position.open().any(|board| board.live.len() == 1 && board.live[0].word == **word);
    let known: Vec<Word> = order.iter().take_while(known).copied().collect();
    let count = (allowance / CONTENDER_WORK).clamp(CONTENDERS.0, CONTENDERS.1) as usize;
    let leaders = if known.is_empty() { order } else { &known };
    let asked: Vec<Word> = contenders(position, &[], 0);
    let mut running: Vec<_> = contenders(position, leaders, count)
        .into_iter()
        .map(|word| Contender { word, results: Vec::new() })
        .collect();
    let eligible: Vec<Word> = leaders.iter().take(count).copied().collect();

    let left = position.guesses_left();
    let mut player = Player::new(position, work);
    player.choose_probes(&eligible, order, if eligible.len() > 1 { allowance / 10 } else { 0 }).await;
    let mut dropped: Vec<Contender> = Vec::new();
    let mut deals = 128;
    loop {
        let finished = play(&mut player, &mut running, deals, work).await;
        let total = |contender: &Contender| {
            let place = eligible.iter().position(|&word| word == contender.word).unwrap_or(0);
            ((contender.costs(left).sum::<f64>() + HEAD_START * (place as f64).sqrt()) * 16.0) as u64
        };
        running.sort_by_cached_key(|contender| (!eligible.contains(&contender.word), total(contender)));
        // Halve the field, or more where the gaps are clear; words that the player asked about stay.
        let most = running.len().div_ceil(2).max(3);
        for i in (1..running.len()).rev() {
            let (gap, error) = running[i].behind(&running[0], left);
            if (gap >= BEATEN * error || i >= most && deals > 128) && !asked.contains(&running[i].word) {
                dropped.insert(0, running.remove(i));
            }
        }
        let plan = || {
            let rated = running.iter().chain(&dropped).filter(|contender| contender.results.len() >= 16);
            let outlooks: Vec<_> = rated.map(|contender| (contender.word, contender.outlook(left))).collect();
            let ahead = outlooks.iter().filter(|(word, _)| eligible.contains(word)).take(RATED);
            Plan { outlooks: outlooks.clone(), ..Plan::searched(ahead.copied().collect(), order) }
        };
        // One contender needs only enough deals for its figures.
        if !finished || deals >= MOST_DEALS || running.len() == 1 && deals >= 1000 {
            return plan();
        }
        work.publish(plan).await;
        deals *= 2;
    }
}

/// Plays every contender on the same deals until each has `deals` results. False if the work ran out.
async fn play(player: &mut Player<'_>, running: &mut [Contender], deals: usize, work: &Work) -> bool {
    while running.first().is_some_and(|contender| contender.results.len() < deals) {
        let (deal, mut results) = (player.deal(), Vec::new());
        for contender in running.iter() {
            results.push(player.play(&deal, contender.word));
            if work.proceed().await.is_err() {
                return false;
            }
        }
        running.iter_mut().zip(results).for_each(|(contender, result)| contender.results.push(result));
    }
    true
}
