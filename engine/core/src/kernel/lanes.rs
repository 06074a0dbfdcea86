//! The term vectors of one set of answers, for one width of lane.

use super::terms::{Term, Terms};
use super::vector::Vector;
use crate::answer::Answer;
use crate::pattern::PLACE;

/// Patterns are read this many at a time, before any is counted. Where a processor does not let
/// loads overtake stores, reading them one by one makes each wait for the last one's count.
pub(super) const BLOCK: usize = 8;
/// At most this many vectors (16 bytes each) are kept; rarer terms are then rebuilt at each use.
const MOST_VECTORS: usize = 1 << 21;

/// `N` is the most letters that a word has.
#[derive(Default)]
pub(super) struct Lanes<V, const N: usize> {
    answers: usize,
    /// Vectors in each row below.
    width: usize,
    /// The answers' letters, place by place. Spare lanes hold no letter, so they are always grey.
    letters: Vec<[V; N]>,
    /// One row for each of the first `kept` terms.
    rows: Vec<V>,
    kept: usize,
    sum: Vec<V>,
}

/// Adds one term's colours for one vector of answers, telling `tile` the green and yellow lanes of each place.
#[inline(always)]
fn term_value<V: Vector, const N: usize>(
    term: Term,
    letters: &[V; N],
    mut tile: impl FnMut(usize, V, V),
) -> V {
    let zero = V::default();
    let matches = letters.map(|place| place.equal(V::fill(term.letter.into())));
    // A set mask is -1, so subtracting one counts it.
    let mut spare = matches.iter().fold(zero, |count, &found| count - found);
    let places =
        || std::iter::successors(Some(term.places), |&p| Some(p & p.wrapping_sub(1))).take_while(|&p| p != 0);
    for i in places().map(|p| p.trailing_zeros() as usize % N) {
        spare = spare + matches[i];
    }
    let mut value = zero;
    for i in places().map(|p| p.trailing_zeros() as usize % N) {
        let yellow = !(matches[i] | spare.equal(zero));
        spare = spare + yellow;
        value = value + (matches[i] & V::fill(2 * PLACE[i])) + (yellow & V::fill(PLACE[i]));
        tile(i, matches[i], yellow);
    }
    value
}

impl<V: Vector, const N: usize> Lanes<V, N> {
    /// Builds the rows. `tile` hears, for each place of each term that can be coloured, how many
    /// answers make it green and how many yellow.
    pub fn load(&mut self, terms: &Terms, answers: &[Answer], mut tile: impl FnMut(usize, u32, u32)) {
        self.answers = answers.len();
        self.width = answers.len().div_ceil(V::LANES).max(1);
        self.letters.clear();
        self.letters.resize(self.width, [V::default(); N]);
        let mut present = [false; 256];
        for (i, answer) in answers.iter().enumerate() {
            for (place, letter) in self.letters[i / V::LANES].iter_mut().zip(answer.word.codes()) {
                bytemuck::cast_slice_mut::<V, V::Lane>(std::slice::from_mut(place))[i % V::LANES] =
                    letter.into();
                present[usize::from(letter)] = letter != 0;
            }
        }
        self.kept = terms.count().min(MOST_VECTORS / self.width).max(1);
        self.rows.clear();
        self.rows.resize(self.kept * self.width, V::default());
        self.sum.resize(self.width, V::default());
        for (id, (&term, row)) in terms.list.iter().zip(self.rows.chunks_exact_mut(self.width)).enumerate() {
            if !present[usize::from(term.letter)] {
                continue;
            }
            let mut counts = [(0, 0); N];
            for (value, letters) in row.iter_mut().zip(&self.letters) {
                *value = term_value(term, letters, |i, green: V, yellow: V| {
                    counts[i] = (counts[i].0 + green.set_lanes(), counts[i].1 + yellow.set_lanes());
                });
            }
            let mut places = term.places;
            while places != 0 {
                let (greens, yellows) = counts[places.trailing_zeros() as usize % N];
                tile(id, greens, yellows);
                places &= places - 1;
            }
        }
    }

    /// How many terms, from the first, `load` has built.
    pub fn kept(&self) -> usize {
        self.kept
    }

    pub fn row(&self, term: usize) -> &[V::Lane] {
        &bytemuck::cast_slice(&self.rows[term * self.width..][..self.width])[..self.answers]
    }

    /// The pattern of a guess against each answer, in blocks; the last is padded with zeros.
    #[inline(always)]
    pub fn patterns(&mut self, terms: &Terms, guess: u32) -> &[[V::Lane; BLOCK]] {
        let (ids, width) = (terms.of(guess), self.width);
        let sum = &mut self.sum[..width];
        let rows: [&[V]; N] = std::array::from_fn(|i| {
            let id = usize::from(ids[i]);
            &self.rows[if id < self.kept { id * width } else { 0 }..][..width]
        });
        for (i, total) in sum.iter_mut().enumerate() {
            *total = rows.iter().fold(V::default(), |total, row| total + row[i]);
        }
        if self.kept < terms.count() {
            for &id in ids.iter().filter(|&&id| usize::from(id) >= self.kept) {
                for (total, letters) in sum.iter_mut().zip(&self.letters) {
                    *total = *total + term_value(terms.list[usize::from(id)], letters, |_, _, _| {});
                }
            }
        }
        &bytemuck::cast_slice(sum).as_chunks().0[..self.answers.div_ceil(BLOCK)]
    }
}
