//! Exact play on several boards, over every way of dealing different answers to them.

use super::LOSS;
use crate::answer::{Answer, mix, total_weight};
use crate::kernel::Splitter;
use crate::pattern::Pattern;
use crate::plan::{Outlook, Plan};
use crate::position::Position;
use crate::protocol::Mode;
use crate::search::{RATED, contenders};
use crate::word::Word;
use crate::work::{Spent, Work};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_BOARDS: usize = 8;
const MOST_WORDS: usize = 64;
const MOST_DEALS: u64 = 5000;
const MOST_CACHED: usize = 200_000;
/// Roughly the work that each deal adds to a proof.
const DEAL_WORK: u64 = 100_000;
/// With exact lists, the price of a loss: above anything that guesses could make up for.
const EXACT_LOSS: f64 = 1e5;
/// Costs closer than this are equal.
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Deal {
    /// Each board's answer, as a place in `Endgame::words`.
    answers: [u8; MOST_BOARDS],
    chance: f64,
}

/// Guesses with losses priced in, and the losses alone; both times the chance of getting there.
#[derive(Clone, Copy, Default)]
struct Value {
    cost: f64,
    lost: f64,
}

/// Some deals that no clue has told apart yet.
struct State {
    deals: Vec<Deal>,
    /// A bit for each unsolved board.
    unsolved: u8,
    left: usize,
}

impl State {
    fn boards(&self) -> impl Iterator<Item = usize> + use<> {
        let unsolved = self.unsolved;
        (0..MOST_BOARDS).filter(move |board| unsolved >> board & 1 == 1)
    }

    fn chance(&self) -> f64 {
        self.deals.iter().map(|deal| deal.chance).sum()
    }

    /// For each word, the chance that it solves a board.
    fn solving(&self) -> [f64; MOST_WORDS] {
        let mut chances = [0.0; MOST_WORDS];
        for deal in &self.deals {
            self.boards().for_each(|board| chances[usize::from(deal.answers[board])] += deal.chance);
        }
        chances
    }
}

struct Endgame<'a> {
    position: &'a Position,
    work: &'a Work,
    words: Vec<Answer>,
    loss: f64,
    cache: FxHashMap<u64, Value>,
}

/// The proven plan, if the position is small enough for the work's allowance.
pub(super) async fn plan(position: &Position, order: &[Word], work: &Work) -> Option<Plan> {
    let boards: Vec<_> = position.unsolved().collect();
    let count = boards.iter().fold(1u64, |count, board| count.saturating_mul(board.live.len() as u64));
    let plain = position.rules.mode == Mode::Normal && !position.rules.sequence;
    if !plain || boards.len() > MOST_BOARDS || count > MOST_DEALS.min(work.left() / DEAL_WORK) {
        return None;
    }
    let mut words: Vec<Answer> = boards.iter().flat_map(|board| board.live.iter().copied()).collect();
    words.sort_by_key(|answer| answer.word);
    words.dedup_by_key(|answer| answer.word);
    let mut deals = vec![Deal { answers: [u8::MAX; MOST_BOARDS], chance: 1.0 }];
    for (index, board) in boards.iter().enumerate() {
        let total = total_weight(&board.live) as f64;
        let extended = deals.iter().flat_map(|deal| {
            board.live.iter().filter_map(|answer| {
                let place = words.binary_search_by_key(&answer.word, |known| known.word).ok()? as u8;
                let mut next = Deal { chance: deal.chance * f64::from(answer.weight) / total, ..*deal };
                next.answers[index] = place;
                (!deal.answers.contains(&place)).then_some(next)
            })
        });
        deals = extended.collect();
    }
    if deals.is_empty() || words.len() > MOST_WORDS {
        return None;
    }
    let state =
        State { deals, unsolved: u8::MAX >> (MOST_BOARDS - boards.len()), left: position.guesses_left() };
    let loss = if position.lexicon.exact { EXACT_LOSS } else { LOSS };
    let mut endgame = Endgame { position, work, words, loss, cache: FxHashMap::default() };

    let (value, best) = endgame.best(&state, true).await.ok()?;
    let mut rated = vec![(best?, value)];
    for word in contenders(position, order, RATED).into_iter().filter(|&word| Some(word) != best) {
        let Ok(value) = endgame.evaluate(endgame.split(&state, word), f64::MAX).await else { break };
        rated.push((word, value));
    }
    let chance = state.chance();
    rated[1..].sort_by_key(|(_, value)| (value.cost / chance / TOLERANCE).round() as i64);
    let outlook =
        |Value { cost, lost }| Outlook { guesses: (cost - lost * loss) / chance, win: 1.0 - lost / chance };
    Some(Plan {
        proven: true,
        ..Plan::searched(rated.into_iter().map(|(word, value)| (word, outlook(value))).collect(), order)
    })
}

impl Endgame<'_> {
    fn split(&self, state: &State, guess: Word) -> Vec<State> {
        self.work.charge(200 + 9 * self.words.len() + 90 * state.deals.len());
        let replies: Vec<Pattern> = self.words.iter().map(|answer| Pattern::of(guess, answer.word)).collect();
        let reply = |deal: &Deal, board: usize| replies[usize::from(deal.answers[board])];
        let joint = |deal: &Deal| {
            state.boards().fold(0u128, |key, board| key << 16 | u128::from(reply(deal, board).0))
        };
        let mut keyed: Vec<(u128, Deal)> = state.deals.iter().map(|deal| (joint(deal), *deal)).collect();
        keyed.sort_by_key(|&(key, _)| key);
        let won = Pattern::win(self.position.rules.length);
        let part = |deals: &[(u128, Deal)]| State {
            deals: deals.iter().map(|&(_, deal)| deal).collect(),
            unsolved: state
                .boards()
                .filter(|&board| reply(&deals[0].1, board) != won)
                .map(|board| 1 << board)
                .sum(),
            left: state.left - 1,
        };
        keyed.chunk_by(|a, b| a.0 == b.0).map(part).collect()
    }

    /// The least that a state costs, and whether that is exact. A lost game uses all its guesses.
    fn least(&self, state: &State) -> (Value, bool) {
        let (chance, boards) = (state.chance(), state.unsolved.count_ones() as usize);
        if state.left < boards {
            return (Value { cost: chance * (state.left as f64 + self.loss), lost: chance }, true);
        }
        let settled = boards == 0 || state.deals.len() == 1;
        let missed = if settled { 0.0 } else { chance - state.solving().into_iter().fold(0.0, f64::max) };
        let price = if state.left == boards { self.loss } else { 1.0 };
        (Value { cost: chance * boards as f64 + missed * price, lost: 0.0 }, settled)
    }

    fn bound(&self, parts: &[State]) -> f64 {
        parts.iter().map(|part| part.chance() + self.least(part).0.cost).sum()
    }

    /// The value of a guess with these parts, or one that costs at least `limit`.
    async fn evaluate(&mut self, parts: Vec<State>, limit: f64) -> Result<Value, Spent> {
        let mut total = Value { cost: self.bound(&parts), lost: 0.0 };
        for part in parts {
            if total.cost >= limit {
                break;
            }
            let (least, exact) = self.least(&part);
            let value = if exact { least } else { self.value(&part).await? };
            total = Value { cost: total.cost + value.cost - least.cost, lost: total.lost + value.lost };
        }
        self.work.proceed().await?;
        Ok(total)
    }

    async fn value(&mut self, state: &State) -> Result<Value, Spent> {
        let start = mix((state.left as u64) << 8 | u64::from(state.unsolved));
        let key = state.deals.iter().fold(start, |key, deal| key ^ mix(!u64::from_le_bytes(deal.answers)));
        if let Some(&value) = self.cache.get(&key) {
            return Ok(value);
        }
        let (value, _) = Box::pin(self.best(state, false)).await?;
        if self.cache.len() < MOST_CACHED {
            self.cache.insert(key, value);
        }
        Ok(value)
    }

    /// The best guess and its value. `shown` leaves out the words that may not be suggested.
    async fn best(&mut self, state: &State, shown: bool) -> Result<(Value, Option<Word>), Spent> {
        let (chance, solving) = (state.chance(), state.solving());
        let answers = self.words.iter().zip(solving).map(|(answer, solves)| (answer.word, solves));
        let mut answers: Vec<_> = answers
            .filter(|&(word, solves)| solves > 0.0 && (!shown || self.position.playable(word)))
            .collect();
        answers.sort_by(|a, b| b.1.total_cmp(&a.1));
        // A word that is sure to solve a board has to be played, and is never better played later.
        let sure = answers.first().is_some_and(|&(_, solves)| solves >= chance * (1.0 - TOLERANCE));
        answers.truncate(if sure { 1 } else { MOST_WORDS });

        let boards = state.unsolved.count_ones() as usize;
        let mut best = (Value { cost: f64::MAX, lost: 0.0 }, None);
        let margin = chance * TOLERANCE;
        for (word, _) in answers {
            let value = self.evaluate(self.split(state, word), best.0.cost - margin).await?;
            if value.cost < best.0.cost - margin {
                best = (value, Some(word));
            }
        }
        let probe_floor = chance * (boards + 1) as f64 + margin;
        if sure || state.left <= boards || best.0.cost <= probe_floor {
            return Ok(best);
        }
        let mut promising = Vec::new();
        for word in self.distinct_guesses(state) {
            let parts = self.split(state, word);
            let bound = self.bound(&parts);
            if parts.len() > 1 && bound < best.0.cost - margin {
                promising.push((bound, word));
            }
            self.work.proceed().await?;
        }
        promising.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (bound, word) in promising {
            if bound < best.0.cost - margin {
                let value = self.evaluate(self.split(state, word), best.0.cost - margin).await?;
                if value.cost < best.0.cost - margin {
                    best = (value, Some(word));
                }
            }
        }
        Ok(best)
    }

    /// One guess for each way of grouping the answers of the state's boards.
    fn distinct_guesses(&mut self, state: &State) -> Vec<Word> {
        let lexicon = &*self.position.lexicon;
        let mut splitter = Splitter::new(lexicon);
        let mut places: Vec<(usize, u8)> = state
            .deals
            .iter()
            .flat_map(|deal| state.boards().map(|board| (board, deal.answers[board])))
            .collect();
        places.sort_unstable();
        places.dedup();
        let answers: Vec<Answer> = places.iter().map(|&(_, place)| self.words[usize::from(place)]).collect();
        self.work.charge(splitter.load(&answers) + self.position.pool.len() * (30 + 6 * answers.len()));
        let (mut seen, mut replies) = (FxHashSet::default(), Vec::new());
        let new = self.position.pool.iter().filter(|&&guess| {
            replies.clear();
            splitter.replies(guess, |reply| replies.push(reply));
            let twin = |i: usize| {
                (0..i).rev().take_while(|&j| places[j].0 == places[i].0).find(|&j| replies[j] == replies[i])
            };
            seen.insert((0..replies.len()).fold(0, |shape, i| mix(shape + twin(i).unwrap_or(i) as u64 + 1)))
        });
        new.map(|&guess| lexicon.word(guess)).collect()
    }
}
