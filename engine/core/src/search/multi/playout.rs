//! Deals possible answers and plays them out by [`merit`](super::merit).

use super::merit::on_board;
use crate::answer::{Answer, keep, set_key, total_weight};
use crate::kernel::Splitter;
use crate::partition::{Partition, SPLIT_WORK};
use crate::pattern::Pattern;
use crate::position::Position;
use crate::protocol::Mode;
use crate::strategy::one_move::{Measure, score, smallest};
use crate::word::Word;
use crate::work::Work;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::rc::Rc;

const PROBES: usize = 512;
/// Each sampled position votes for this many probes.
const VOTES: usize = 24;
const MOST_SAMPLES: usize = 1000;
/// Sets whose probe scores are kept: 1 kB each.
const MOST_SETS: usize = 5000;
/// How many possible answers a play-out considers as its next guess.
const TRIED_ANSWERS: usize = 12;
/// Probe scores are stored in steps of 1 / this.
const SCALE: f64 = 100.0;
/// Deals in which each board's answers are spread evenly over its weights.
const STRATA: usize = 128;

/// One unsolved board's answer, and its possible answers before the guess being tested.
pub(super) type Deal = Vec<(Word, Rc<[Answer]>)>;

pub(super) struct Player<'a> {
    position: &'a Position,
    work: &'a Work,
    random: fastrand::Rng,
    /// For each unsolved board, the answers of the coming deals.
    decks: Vec<Vec<Word>>,
    probes: Vec<u32>,
    probe_scores: FxHashMap<u64, Box<[u16]>>,
    splitter: Splitter<'a>,
    partition: Partition,
    boards: Vec<(Word, Vec<Answer>)>,
}

impl<'a> Player<'a> {
    pub fn new(position: &'a Position, work: &'a Work) -> Self {
        Self {
            position,
            work,
            random: fastrand::Rng::with_seed(0),
            decks: vec![Vec::new(); position.unsolved().count()],
            probes: Vec::new(),
            probe_scores: FxHashMap::default(),
            splitter: Splitter::new(&position.lexicon),
            partition: Partition::new(position.rules.length),
            boards: Vec::new(),
        }
    }

    /// Picks the probes that play-outs may use: those that do best in sampled positions after
    /// `first_guesses`, for about `allowance` units of work; then the best of `order`, and a spread of the rest.
    pub async fn choose_probes(&mut self, first_guesses: &[Word], order: &[Word], allowance: u64) {
        let (position, end) = (self.position, self.work.spent() + allowance);
        // Possible answers suit every mode; probes would each need a check.
        if position.rules.mode != Mode::Normal {
            return;
        }
        let mut votes = FxHashMap::<u32, usize>::default();
        for &guess in first_guesses.iter().cycle().take(MOST_SAMPLES) {
            if self.work.spent() >= end {
                break;
            }
            let open = if position.rules.sequence { 1 } else { usize::MAX };
            let after =
                |(answer, answers): &(Word, Rc<[Answer]>)| keep(answers, guess, Pattern::of(guess, *answer));
            let boards: Vec<Vec<Answer>> = self.deal().iter().take(open).map(after).collect();
            self.work.charge(position.unsolved().map(|board| 9 * board.live.len()).sum());
            if boards.iter().all(|answers| answers.len() > 2) {
                let sets: Vec<_> = boards.iter().map(|answers| (&answers[..], 1.0)).collect();
                let scores =
                    score(&position.lexicon, &position.pool, &sets, Measure::Entropy, self.work).await;
                let keys =
                    scores.iter().zip(&position.pool).map(|(score, &id)| (-(score.bits * 1e6) as i64, id));
                for (place, (_, id)) in smallest(keys.collect(), VOTES).into_iter().enumerate() {
                    *votes.entry(id).or_default() += VOTES * VOTES / (place + 1);
                }
            }
            self.work.pause().await;
        }
        let voted =
            smallest(votes.into_iter().map(|(id, votes)| (Reverse(votes), id)).collect(), PROBES * 3 / 4);
        let order = &order[..order.len().min(super::RANKED)];
        let (best, rest) = order.split_at(order.len().min((PROBES - voted.len()) / 2));
        let spread = rest.iter().step_by(rest.len().div_ceil(best.len().max(1)).max(1));
        let ranked = best.iter().chain(spread).filter_map(|&word| position.lexicon.id(word));
        self.probes = voted.into_iter().map(|(_, id)| id).chain(ranked).take(PROBES).collect();
    }

    fn draw(&mut self, index: usize, answers: &[Answer]) -> Word {
        let deck = &mut self.decks[index];
        if deck.is_empty() {
            let step = total_weight(answers) as f64 / STRATA as f64;
            let (mut next, mut sum) = (f64::from(self.random.u32(..)) / 2f64.powi(32) * step, 0.0);
            for answer in answers {
                sum += f64::from(answer.weight);
                while next < sum {
                    deck.push(answer.word);
                    next += step;
                }
            }
            // Drawn as u32, so that 32-bit and 64-bit hosts shuffle alike.
            for i in 1..deck.len() {
                deck.swap(i, self.random.u32(..=i as u32) as usize);
            }
        }
        deck.pop().unwrap_or(answers[0].word)
    }

    pub fn deal(&mut self) -> Deal {
        let mut deal = Deal::new();
        for (index, board) in self.position.unsolved().enumerate() {
            let mut answer = self.draw(index, &board.live);
            for _ in 0..4 {
                if deal.iter().any(|&(taken, _)| taken == answer) {
                    answer = self.draw(index, &board.live);
                }
            }
            let mut answers = board.live.clone();
            for &guess in &self.position.played[board.clues.len()..] {
                self.work.charge(9 * answers.len());
                answers = keep(&answers, guess, Pattern::of(guess, answer)).into();
            }
            deal.push((answer, answers));
        }
        deal
    }

    /// The number of guesses that solve the deal, starting with `guess`.
    pub fn play(&mut self, deal: &Deal, mut guess: Word) -> u8 {
        let mut boards = std::mem::take(&mut self.boards);
        boards.extend(deal.iter().map(|(answer, answers)| (*answer, answers.to_vec())));
        let mut count = 0;
        while count < u8::MAX {
            count += 1;
            boards.retain_mut(|(answer, answers)| {
                let reply = Pattern::of(guess, *answer);
                self.work.charge(30 + 9 * answers.len());
                if answers.len() > 1 {
                    answers.retain(|other| Pattern::of(guess, other.word) == reply);
                }
                *answer != guess
            });
            let open = if self.position.rules.sequence { boards.len().min(1) } else { boards.len() };
            let spare = self.position.guesses_left() as isize - isize::from(count) - boards.len() as isize;
            let Some(next) = self.choose(&boards[..open], spare != 0) else { break };
            guess = next;
        }
        boards.clear();
        self.boards = boards;
        count
    }

    fn choose(&mut self, boards: &[(Word, Vec<Answer>)], may_probe: bool) -> Option<Word> {
        if let Some((_, known)) = boards.iter().find(|(_, answers)| answers.len() == 1) {
            return Some(known[0].word);
        }
        let mut likeliest = Vec::new();
        for (_, answers) in boards {
            let total = total_weight(answers);
            likeliest.extend(
                answers.iter().take(TRIED_ANSWERS).map(|a| (total * 64 / u64::from(a.weight), a.word)),
            );
        }
        likeliest.sort_unstable();
        // Odds are in 64ths. With no guess to spare, only the likeliest answers will do.
        let odds = likeliest.first()?.0;
        let longest = if may_probe { odds * 3 } else { odds + odds / 8 };
        let won = Pattern::win(self.position.rules.length);
        let mut best = (f64::MIN, likeliest[0].1);
        for &(_, word) in likeliest.iter().take(TRIED_ANSWERS).take_while(|(odds, _)| *odds <= longest) {
            let mut merit = 0.0;
            for (_, answers) in boards {
                self.work.charge(40 + (SPLIT_WORK + 6) * answers.len());
                merit += on_board(self.partition.split(word, answers), won);
            }
            if merit > best.0 {
                best = (merit, word);
            }
        }
        // At even odds, a probe is not worth a guess.
        if may_probe
            && odds > 2 * 64
            && let Some(probe) = self.best_probe(boards).filter(|probe| probe.0 > best.0)
        {
            best = probe;
        }
        Some(best.1)
    }

    fn best_probe(&mut self, boards: &[(Word, Vec<Answer>)]) -> Option<(f64, Word)> {
        let won = Pattern::win(self.position.rules.length);
        let mut sums = [0u16; PROBES];
        if self.probe_scores.len() > MOST_SETS {
            self.probe_scores.clear();
        }
        for (_, answers) in boards.iter().filter(|_| !self.probes.is_empty()) {
            let scores = self.probe_scores.entry(set_key(answers)).or_insert_with(|| {
                self.work.charge(self.splitter.load(answers) + self.probes.len() * (30 + 9 * answers.len()));
                let score = |&probe: &u32| {
                    self.partition.parts.clear();
                    let mut answers = answers.iter();
                    self.splitter.replies(probe, |reply| {
                        answers.next().into_iter().for_each(|a| self.partition.add(reply, a))
                    });
                    (on_board(&self.partition.parts, won) * SCALE) as u16
                };
                self.probes.iter().map(score).collect()
            });
            sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum = sum.saturating_add(*score));
            self.work.charge(200);
        }
        let most = *sums.iter().max()?;
        let probe = self.probes.get(sums.iter().position(|&sum| sum == most)?)?;
        Some((f64::from(most) / SCALE, self.position.lexicon.word(*probe)))
    }
}
