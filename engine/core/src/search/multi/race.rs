//! Compares the leading guesses on the same sampled deals, and drops the beaten ones as the deals double.

use super::dealer::{Dealer, Hand, STRATA};
use super::playout::Player;
use super::probes;
use super::sample::{FEWEST_DEALS, Results};
use super::style::Style;
use crate::basics::{MILLI, Spent, Work};
use crate::game::{Mode, Word};
use crate::plan::{Deals, Method, Objective, Outlook, Plan, Played, RATED, Run, Strategy};
use crate::position::Position;
use std::sync::Arc;

/// So many guesses start together, if the allowance gives each this much work.
const STARTERS: u64 = 6;
const STARTER_WORK: u64 = 4 * MILLI;
/// Others join while less than this part of the allowance is spent. The one-move order cannot see
/// whether one board's answer will settle another, so the best guess is often far down it.
const JOINING_SHARE: u64 = 3;
const MOST_CONTENDERS: usize = 250;
/// The probes are chosen to follow so many of the field.
const FOLLOWED: usize = 24;
/// Halving the field leaves at least this many.
const FINALISTS: usize = 3;
/// The comparison ends after this many deals; a lone contender needs only enough for its figures.
const MOST_DEALS: usize = 20_000;
const LONE_DEALS: usize = 1000;
/// The one-move order is evidence too: a guess's total over all deals starts this many guesses
/// behind, times the root of its place there. It decides only while the deals are few.
const HEAD_START: f64 = 2.0;
/// A contender is dropped once it trails by this many standard errors.
const BEATEN: f64 = 3.0;
/// The work on thorough play-outs of the leader: this part of the allowance, and no less than this.
const CORRECTION_SHARE: u64 = 4;
const LEAST_CORRECTION: u64 = 150 * MILLI;
/// From this allowance on, that part pays for enough of them to beat the quick ones' figures in any mode.
const LONG_RACE: u64 = 8000 * MILLI;

struct Contender {
    word: Word,
    /// In the one-move order.
    place: usize,
    results: Results,
}

struct Race {
    /// Guesses in hand beyond one a board.
    spare: usize,
    objective: Objective,
    /// Both best first.
    running: Vec<Contender>,
    dropped: Vec<Contender>,
    /// The answers of every deal so far, for words that are rated later.
    deals: Vec<Vec<Word>>,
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
        while self.deals.len() < deals {
            let deal = dealer.deal();
            let mut results = Vec::new();
            for contender in &self.running {
                results.push(player.play(&deal, contender.word));
                work.proceed().await?;
            }
            for (contender, result) in self.running.iter_mut().zip(results) {
                contender.results.0.push(result);
            }
            self.deals.push(deal.iter().map(|hand: &Hand| hand.answer).collect());
        }
        Ok(())
    }

    /// Plays `newcomer` on the deals so far, and lets it run.
    async fn admit(
        &mut self,
        mut newcomer: Contender,
        dealer: &Dealer<'_>,
        player: &mut Player<'_>,
        work: &Work,
    ) -> Result<(), Spent> {
        for answers in &self.deals {
            newcomer.results.0.push(player.play(&dealer.hands(answers), newcomer.word));
            work.proceed().await?;
        }
        self.running.push(newcomer);
        Ok(())
    }

    /// Drops those that clearly trail and, if `halve`, the worse half.
    fn thin(&mut self, halve: bool) {
        let all = self.running.iter().flat_map(|each| &each.results.0);
        let losses = all.map(|each| f64::from(each.lost)).sum::<f64>() / self.running.len().max(1) as f64;
        let loss = self.objective.raced_loss(losses, self.deals.len(), self.spare);
        let cost = |each: &Played| f64::from(each.guesses) + loss * f64::from(each.lost);
        self.running.sort_by_cached_key(|contender| {
            let handicap = HEAD_START * (contender.place as f64).sqrt();
            let total = contender.results.0.iter().map(cost).sum::<f64>() + handicap;
            (total * 1024.0) as u64
        });
        let half = self.running.len().div_ceil(2).max(FINALISTS);
        for index in (1..self.running.len()).rev() {
            let pairs = self.running[index].results.0.iter().zip(&self.running[0].results.0);
            if clearly_positive(pairs.map(|(own, leaders)| cost(own) - cost(leaders)))
                || halve && index >= half
            {
                self.dropped.insert(0, self.running.remove(index));
            }
        }
    }

    fn plan(&self, order: &[Word]) -> Plan {
        let Some(leader) = self.running.first() else { return Plan::ranked(order.to_vec()) };
        let rated =
            self.running.iter().chain(&self.dropped).filter(|each| each.results.0.len() >= FEWEST_DEALS);
        let outlook = |each: &Contender| (each.word, each.results.beside(&leader.results));
        Plan::searched(rated.take(RATED).map(outlook).collect(), order)
    }
}

/// The mean of `gaps` is at least [`BEATEN`] standard errors above zero.
fn clearly_positive(gaps: impl Iterator<Item = f64>) -> bool {
    let (mut count, mut sum, mut squares) = (0.0_f64, 0.0, 0.0);
    for gap in gaps {
        count += 1.0;
        sum += gap;
        squares += gap * gap;
    }
    let error_of_sum = (squares - sum * sum / count.max(1.0)).max(0.0).sqrt();
    sum >= BEATEN * error_of_sum
}

/// The words worth comparing.
fn field(position: &Position, order: &[Word]) -> Vec<Word> {
    // A known answer has to be played anyway, and played now it informs the other boards.
    let is_known = |&word: &Word| position.open().any(|board| board.last_answer() == Some(word));
    let known = order.iter().copied().take_while(is_known).count();
    let leaders = order.iter().copied().take(if known > 0 { known } else { MOST_CONTENDERS });
    leaders.filter(|&word| position.is_useful(word)).collect()
}

pub(super) async fn plan(position: &Position, order: &[Word], allowance: u64, run: &Run) -> Plan {
    let work = &run.work;
    let field = field(position, order);
    let contender = |(place, &word): (usize, &Word)| Contender { word, place, results: Results::default() };
    let mut waiting = field.iter().enumerate().map(contender);
    let starters = (allowance / STARTER_WORK).clamp(1, STARTERS) as usize;
    let mut race = Race {
        spare: position.guesses_left().saturating_sub(position.unsolved().count()),
        objective: Objective::of(position),
        running: waiting.by_ref().take(starters).collect(),
        dropped: Vec::new(),
        deals: Vec::new(),
    };
    let mut dealer = Dealer::new(position, work);
    let for_probes = if race.running.len() > 1 { allowance / 10 } else { 0 };
    let followed = &field[..field.len().min(FOLLOWED)];
    let probes = probes::choose(position, &mut dealer, followed, order, for_probes, work).await;
    let mut player = Player::new(position, Style::of(Strategy::Best), probes.clone(), work);
    let closing = work.spent() + allowance / JOINING_SHARE;
    let mut outcome = race.play(&mut dealer, &mut player, STRATA, work).await;
    while outcome.is_ok()
        && work.spent() < closing
        && let Some(newcomer) = waiting.next()
    {
        outcome = race.admit(newcomer, &dealer, &mut player, work).await;
    }
    loop {
        race.thin(race.deals.len() > STRATA || race.running.len() > starters);
        let enough = if race.running.len() > 1 { MOST_DEALS } else { LONE_DEALS };
        if outcome.is_err() || race.deals.len() >= enough {
            break;
        }
        run.publish(|| race.plan(order)).await;
        outcome = race.play(&mut dealer, &mut player, 2 * race.deals.len(), work).await;
    }
    let mut plan = race.plan(order);
    let Some(leader) = race.running.first().filter(|_| !plan.outlooks.is_empty()) else { return plan };
    let deals = Deals { answers: race.deals.clone(), probes, played: leader.results.0.clone() };
    plan.method = Method::Deals(Arc::new(deals));
    // Quick play-outs compare words well but take too many guesses, most of all where the mode forbids probes.
    if position.rules().mode != Mode::Normal || allowance >= LONG_RACE {
        run.publish(|| Plan::ranked(plan.order.clone())).await;
        let for_correction = LEAST_CORRECTION.max(allowance / CORRECTION_SHARE);
        let thorough = replay(leader, &mut dealer, &mut player.thorough(), for_correction, work).await;
        if thorough.0.len() >= FEWEST_DEALS {
            let (quick, firm) = (leader.results.outlook(), thorough.outlook());
            plan.outlooks.iter_mut().for_each(|(_, outlook)| *outlook = outlook.shifted(quick, firm));
        }
    }
    plan
}

/// The first word's figures, moved by how `word` differs from it on the same deals.
pub(crate) async fn play_alike(
    position: &Position,
    plan: &Plan,
    word: Word,
    deals: &Deals,
    work: &Work,
) -> Option<Outlook> {
    let dealer = Dealer::new(position, work);
    let mut player = Player::new(position, Style::of(Strategy::Best), deals.probes.clone(), work);
    let mut results = Results::default();
    for answers in &deals.answers {
        results.0.push(player.play(&dealer.hands(answers), word));
        work.pause().await;
    }
    let leaders = Results(deals.played.clone()).outlook();
    Some(plan.outlook(*plan.order.first()?)?.shifted(leaders, results.outlook()))
}

/// Fresh deals for `leader`: as many as it has had and at least one stratum, while `allowance` lasts.
async fn replay(
    leader: &Contender,
    dealer: &mut Dealer<'_>,
    player: &mut Player<'_>,
    allowance: u64,
    work: &Work,
) -> Results {
    let (start, mut results) = (work.spent(), Results::default());
    while results.0.len() < leader.results.0.len().max(STRATA) && work.spent() - start < allowance {
        results.0.push(player.play(&dealer.deal(), leader.word));
        work.pause().await;
    }
    results
}
