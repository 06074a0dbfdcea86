//! Measures how any guess splits one set of answers.

use super::lanes::{BLOCK, Lanes};
use super::vector::Vector;
use super::x_log_x;
use crate::answer::{Answer, mix};
use crate::lexicon::Lexicon;
use crate::pattern::{PLACE, Pattern};
use wide::{u8x16, u16x8};

/// The answers that share a reply: their weight and their number, packed so that one addition adds both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Group(u64);

impl Group {
    #[inline(always)]
    pub fn of(answer: &Answer) -> Self {
        Self(u64::from(answer.weight) << 32 | 1)
    }

    #[inline(always)]
    pub fn weight(self) -> u64 {
        self.0 >> 32
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        self.0 as u32 as usize
    }
}

impl std::ops::AddAssign for Group {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Two upper bounds on how finely tiles split the answers, in one word: the sum of the tiles'
/// entropies (times the number of answers), and the log of the product of their numbers of colours.
/// Both add up over a guess's terms, so most guesses are ruled out by five loads.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reach(u64);

impl Reach {
    const GUARDS: u64 = 1 << 63 | 1 << 15;
    /// 256·log₂ of one, two and three colours, rounded up.
    const COLOURS: [u64; 4] = [0, 0, 256, 406];

    fn of_tile(answers: u64, greens: u64, yellows: u64) -> Self {
        let (log, greys) = (x_log_x(), answers - greens - yellows);
        let information = (log(answers) + 4).saturating_sub(log(greens) + log(yellows) + log(greys));
        let colours = usize::from(greens > 0) + usize::from(yellows > 0) + usize::from(greys > 0);
        Self(((information >> 8) + 1) << 16 | Self::COLOURS[colours])
    }

    /// The least that a guess needs to make `groups` groups: they carry least information when all
    /// but one hold a single answer.
    pub fn needed(answers: usize, groups: usize) -> Self {
        let log = x_log_x();
        let information = log(answers as u64) - log((answers + 1 - groups.max(1)) as u64);
        Self(information >> 8 << 16 | (log(groups as u64) / groups.max(1) as u64) >> 16)
    }

    #[inline(always)]
    pub fn covers(self, needed: Self) -> bool {
        ((self.0 | Self::GUARDS) - needed.0) & Self::GUARDS == Self::GUARDS
    }
}

enum Width {
    Narrow(Lanes<u8x16, 5>),
    Wide(Lanes<u16x8, 8>),
}

/// Runs `$body` on the lanes of either width, with `$mask` to keep a pattern within its tables.
macro_rules! either {
    ($width:expr, $lanes:ident, $mask:ident => $body:expr) => {
        match $width {
            Width::Narrow($lanes) => {
                let $mask = u8x16::PATTERNS - 1;
                $body
            }
            Width::Wide($lanes) => {
                let $mask = u16x8::PATTERNS - 1;
                $body
            }
        }
    };
}

/// Neighbouring answers often share a reply. Counting into several tables keeps them from waiting on each other.
const TABLES: usize = 4;
const MOST_PATTERNS: usize = u16x8::PATTERNS;

/// Adds each member to its pattern's tally, taking `N` tables of `mask + 1` tallies in turn.
#[inline(always)]
fn count<L: Copy + Into<usize>, const N: usize>(
    blocks: &[[L; BLOCK]],
    members: &[[Group; BLOCK]],
    tallies: &mut [Group],
    mask: usize,
) {
    for (&patterns, members) in blocks.iter().zip(members) {
        for i in 0..BLOCK {
            tallies[i % N * (mask + 1) + (patterns[i].into() & mask)] += members[i];
        }
    }
}

pub(crate) struct Splitter<'a> {
    lexicon: &'a Lexicon,
    width: Width,
    answers: usize,
    /// Padded with zeros to whole blocks, as are the weights.
    members: Vec<Group>,
    weights: Vec<u32>,
    reach: Vec<Reach>,
    /// All zero between calls.
    tallies: Vec<Group>,
    seen: Box<[u32; MOST_PATTERNS]>,
    stamp: u32,
}

impl<'a> Splitter<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        let narrow = lexicon.length <= 5;
        Self {
            lexicon,
            width: if narrow { Width::Narrow(Lanes::default()) } else { Width::Wide(Lanes::default()) },
            answers: 0,
            members: Vec::new(),
            weights: Vec::new(),
            reach: Vec::new(),
            tallies: vec![Group::default(); TABLES * if narrow { u8x16::PATTERNS } else { MOST_PATTERNS }],
            seen: Box::new([0; MOST_PATTERNS]),
            stamp: 0,
        }
    }

    /// Makes `answers` the set to split, and returns the work that this took.
    pub fn load(&mut self, answers: &[Answer]) -> usize {
        let terms = &self.lexicon.terms;
        self.members.clear();
        self.members.extend(answers.iter().map(Group::of));
        self.weights.clear();
        self.weights.extend(answers.iter().map(|answer| answer.weight));
        self.answers = answers.len();
        self.members.resize(answers.len().next_multiple_of(BLOCK), Group::default());
        self.weights.resize(self.members.len(), 0);
        self.reach.clear();
        self.reach.resize(terms.count().next_power_of_two(), Reach::default());
        let tile = |term: usize, greens: u32, yellows: u32| {
            self.reach[term].0 += Reach::of_tile(answers.len() as u64, greens.into(), yellows.into()).0;
        };
        let kept = either!(&mut self.width, lanes, _mask => {
            lanes.load(terms, answers, tile);
            lanes.kept()
        });
        let unknown = Reach::needed(answers.len(), answers.len().min(MOST_PATTERNS));
        self.reach[kept..terms.count()].fill(unknown);
        kept * (8 + answers.len() / 2)
    }

    /// Appends to `out` those of `guesses` that may reach `needed`.
    pub fn sift(&self, guesses: &[u32], needed: Reach, out: &mut Vec<u32>) {
        match self.width {
            Width::Narrow(_) => self.sift_terms::<5>(guesses, needed, out),
            Width::Wide(_) => self.sift_terms::<8>(guesses, needed, out),
        }
    }

    fn sift_terms<const N: usize>(&self, guesses: &[u32], needed: Reach, out: &mut Vec<u32>) {
        let Some(mask) = self.reach.len().checked_sub(1) else { return };
        let mut end = out.len();
        out.resize(end + guesses.len(), 0);
        for &guess in guesses {
            let terms = &self.lexicon.terms.of(guess)[..N];
            let reach = Reach(terms.iter().map(|&term| self.reach[usize::from(term) & mask].0).sum());
            out[end] = guess;
            end += usize::from(reach.covers(needed));
        }
        out.truncate(end);
    }

    /// Calls `visit` with each reply to `guess` and its group, and with any number of empty groups.
    #[inline(always)]
    pub fn groups(&mut self, guess: u32, mut visit: impl FnMut(Pattern, Group)) {
        let possible = usize::from(PLACE[self.lexicon.length]);
        either!(&mut self.width, lanes, mask => {
            let blocks = lanes.patterns(&self.lexicon.terms, guess);
            let tallies = &mut self.tallies[..TABLES * (mask + 1)];
            let members = self.members.as_chunks::<BLOCK>().0;
            if self.answers < 4 * possible {
                count::<_, 1>(blocks, members, tallies, mask);
            } else {
                count::<_, TABLES>(blocks, members, tallies, mask);
                let (first, others) = tallies.split_at_mut(mask + 1);
                for other in others.chunks_exact_mut(mask + 1) {
                    for (total, part) in first.iter_mut().zip(other) {
                        *total += std::mem::take(part);
                    }
                }
            }
            if self.answers < possible * 2 / 3 {
                for &patterns in blocks {
                    for pattern in patterns {
                        visit(Pattern(usize::from(pattern) as u16), std::mem::take(&mut tallies[usize::from(pattern) & mask]));
                    }
                }
            } else {
                for (tally, pattern) in tallies[..possible].iter_mut().zip(0..) {
                    visit(Pattern(pattern), std::mem::take(tally));
                }
            }
        })
    }

    fn next_stamp(&mut self) -> u32 {
        if self.stamp == u32::MAX {
            self.seen.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.stamp
    }

    /// The summed weight of each group's first answer: with equal weights, the number of groups.
    #[inline]
    pub fn gain(&mut self, guess: u32) -> u64 {
        let stamp = self.next_stamp();
        either!(&mut self.width, lanes, mask => {
            let mut gain = 0;
            let (blocks, seen) = (lanes.patterns(&self.lexicon.terms, guess), &mut *self.seen);
            for (&patterns, weights) in blocks.iter().zip(self.weights.as_chunks::<BLOCK>().0) {
                for i in 0..BLOCK {
                    let first = std::mem::replace(&mut seen[usize::from(patterns[i]) & mask], stamp) != stamp;
                    gain += weights[i] * u32::from(first);
                }
            }
            gain.into()
        })
    }

    /// Calls `visit` with the reply that each answer gives `guess`, in order.
    #[inline(always)]
    pub fn replies(&mut self, guess: u32, mut visit: impl FnMut(Pattern)) {
        either!(&mut self.width, lanes, _mask => {
            lanes.patterns(&self.lexicon.terms, guess).as_flattened()[..self.answers].iter().for_each(|&pattern| visit(Pattern(usize::from(pattern) as u16)))
        })
    }

    /// For each term, a hash of how it alone groups the answers: 0 if it tells none apart.
    pub fn term_shapes(&self) -> Vec<u64> {
        fn shape<L: Copy + PartialEq>(row: &[L]) -> u64 {
            let mut values = Vec::new();
            let hash = row.iter().fold(0, |hash: u64, &value| {
                let group = values.iter().position(|&known| known == value).unwrap_or_else(|| {
                    values.push(value);
                    values.len() - 1
                });
                (hash.rotate_left(23) ^ group as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            });
            mix(hash)
        }
        let terms = 0..self.lexicon.terms.count();
        either!(&self.width, lanes, _mask => {
            terms.map(|term| if term < lanes.kept() { shape(lanes.row(term)) } else { mix(!(term as u64)) }).collect()
        })
    }
}
