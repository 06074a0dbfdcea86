//! Compares the leading guesses on the same sampled deals, and drops the beaten ones as the deals double.

use super::LOSS;
use super::dealer::{Dealer, STRATA};
use super::playout::Player;
use super::probes::{self, Probes};
use crate::basics::{MILLI, Spent, Work};
use crate::game::Word;
use crate::plan::{Outlook, Plan, Query, RATED, Run};
use crate::position::Position;

/// As many guesses are compared as the allowance gives this much work each, up to `MOST_CONTENDERS`.
const CONTENDER_WORK: u64 = 4 * MILLI;
const MOST_CONTENDERS: u64 = 24;
/// Halving the field leaves at least this many.
const FINALISTS: usize = 3;
/// The comparison ends after this many deals; a lone contender needs only enough for its figures.
const MOST_DEALS: usize = 20_000;
const LONE_DEALS: usize = 1000;
/// Fewer deals than this give no figures.
const FEWEST_DEALS: usize = 16;
/// The one-move order is evidence too: a guess's total over all deals starts this many guesses
/// behind, times the root of its place there. It decides only while the deals are few.
const HEAD_START: f64 = 4.0;
/// A contender is dropped once it trails by this many standard errors.
const BEATEN: f64 = 3.0;

struct Contender {
    word: Word,
    /// Its place in the one-move order; none for a word that is here only because the player asked.
    place: Option<usize>,
    asked: bool,
    /// The guesses that each deal took, played on past the limit.
    results: Vec<u8>,
}

impl Contender {
    fn costs(&self, left: usize) -> impl Iterator<Item = f64> {
        let cost = move |&taken: &u8| f64::from(taken) + if usize::from(taken) > left { LOSS } else { 0.0 };
        self.results.iter().map(cost)
    }

    /// The lower the better, in sixteenths of a guess.
    fn standing(&self, left: usize) -> (bool, u64) {
        let handicap = HEAD_START * (self.place.unwrap_or(0) as f64).sqrt();
        let total = self.costs(left).sum::<f64>() + handicap;
        (self.place.is_none(), (total * 16.0) as u64)
    }

    fn clearly_behind(&self, other: &Self, left: usize) -> bool {
        let (mut sum, mut squares) = (0.0, 0.0);
        for gap in self.costs(left).zip(other.costs(left)).map(|(own, others)| own - others) {
            sum += gap;
            squares += gap * gap;
        }
        let count = self.results.len().max(1) as f64;
        let standard_error = (squares - sum * sum / count).max(0.0).sqrt() / count;
        sum / count >= BEATEN * standard_error
    }

    fn outlook(&self, left: usize) -> Outlook {
        let taken = || self.results.iter().map(|&taken| usize::from(taken));
        let guesses: usize = taken().map(|taken| taken.min(left)).sum();
        let wins = taken().filter(|&taken| taken <= left).count();
        let deals = self.results.len() as f64;
        Outlook { guesses: guesses as f64 / deals, win: wins as f64 / deals }
    }
}

struct Race {
    /// Guesses in hand.
    left: usize,
    /// Both best first.
    running: Vec<Contender>,
    dropped: Vec<Contender>,
}

impl Race {
    /// Plays every contender on the same deals until each has `deals` results.
    async fn play(
        &mut self,
        dealer: &mut Dealer<'_>,
        player: &mut Player<'_>,
        deals: usize,
        work: &Work,
    ) -> Result<(), Spent> {
        while self.running.first().is_some_and(|contender| contender.results.len() < deals) {
            let deal = dealer.deal();
            let mut results = Vec::new();
            for contender in &self.running {
                results.push(player.play(&deal, contender.word));
                work.proceed().await?;
            }
            for (contender, result) in self.running.iter_mut().zip(results) {
                contender.results.push(result);
            }
        }
        Ok(())
    }

    /// Drops those that clearly trail and, if `halve`, the worse half. Words that the player asked about stay.
    fn thin(&mut self, halve: bool) {
        self.running.sort_by_cached_key(|contender| contender.standing(self.left));
        let half = self.running.len().div_ceil(2).max(FINALISTS);
        for index in (1..self.running.len()).rev() {
            let contender = &self.running[index];
            let out = contender.clearly_behind(&self.running[0], self.left) || halve && index >= half;
            if out && !contender.asked {
                self.dropped.insert(0, self.running.remove(index));
            }
        }
    }

    fn plan(&self, order: &[Word]) -> Plan {
        let rated =
            || self.running.iter().chain(&self.dropped).filter(|each| each.results.len() >= FEWEST_DEALS);
        let outlook = |contender: &Contender| (contender.word, contender.outlook(self.left));
        let leaders = rated().filter(|contender| contender.place.is_some()).take(RATED);
        Plan {
            outlooks: rated().map(outlook).collect(),
            ..Plan::searched(leaders.map(outlook).collect(), order)
        }
    }
}

pub(super) async fn plan(
    position: &Position,
    query: &Query,
    order: &[Word],
    allowance: u64,
    run: &Run,
) -> Plan {
    let work = &run.work;
    // A known answer has to be played anyway, and played now it informs the other boards.
    let is_known = |&word: &Word| position.open().any(|board| board.last_answer() == Some(word));
    let known = order.iter().copied().take_while(is_known).count();
    let count = (allowance / CONTENDER_WORK).clamp(1, MOST_CONTENDERS) as usize;
    let eligible = &order[..count.min(if known > 0 { known } else { order.len() })];
    let asked = query.asked(position);
    let contender = |word| Contender {
        word,
        place: eligible.iter().position(|&other| other == word),
        asked: asked.contains(&word),
        results: Vec::new(),
    };
    let running = query.contenders(position, eligible, count).into_iter().map(contender).collect();
    let mut race = Race { left: position.guesses_left(), running, dropped: Vec::new() };

    let mut dealer = Dealer::new(position, work);
    let for_probes = if eligible.len() > 1 { allowance / 10 } else { 0 };
    let probes = probes::choose(position, &mut dealer, eligible, order, for_probes, work).await;
    let mut player = Player::new(position, Probes::new(position.lexicon(), probes, work), work);
    let mut deals = STRATA;
    loop {
        let outcome = race.play(&mut dealer, &mut player, deals, work).await;
        race.thin(deals > STRATA);
        let enough = if race.running.len() == 1 { LONE_DEALS } else { MOST_DEALS };
        if outcome.is_err() || deals >= enough {
            return race.plan(order);
        }
        run.publish(|| race.plan(order)).await;
        deals *= 2;
    }
}
