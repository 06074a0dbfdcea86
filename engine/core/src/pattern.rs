//! The colours of one row.

use crate::word::Word;

pub(crate) const GREY: u16 = 0;
pub(crate) const YELLOW: u16 = 1;
pub(crate) const GREEN: u16 = 2;
/// The place value of each tile.
pub(crate) const PLACE: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// A row's colours as a number in base three, first tile lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Pattern(pub u16);

const ONES: u64 = 0x0101_0101_0101_0101;
const LOW_SEVEN: u64 = 0x7f * ONES;

/// The top bit of each byte of `x` that is zero.
#[inline(always)]
fn zero_bytes(x: u64) -> u64 {
    !(((x & LOW_SEVEN) + LOW_SEVEN) | x | LOW_SEVEN)
}

impl Pattern {
    /// The colours that `guess` gets against `answer`, with all eight letters compared at once.
    #[inline]
    pub fn of(guess: Word, answer: Word) -> Self {
        let greens = zero_bytes(guess.bits() ^ answer.bits());
        let mut unused = !greens;
        let mut number = 0;
        for (i, letter) in guess.letters().enumerate() {
            let green = greens >> (8 * i + 7) & 1;
            let copies =
                zero_bytes(answer.bits() ^ (u64::from(letter) * ONES)) & unused & green.wrapping_sub(1);
            unused ^= copies & copies.wrapping_neg();
            number += PLACE[i] * (GREEN * green as u16 + u16::from(copies != 0));
        }
        Self(number)
    }

    pub fn win(length: usize) -> Self {
        Self(PLACE[length] - 1)
    }

    pub fn from_tiles(tiles: &[u16]) -> Self {
        Self(tiles.iter().zip(PLACE).map(|(tile, place)| tile * place).sum())
    }

    pub fn tile(self, i: usize) -> u16 {
        self.0 / PLACE[i] % 3
    }

    pub fn count(self, colour: u16, length: usize) -> usize {
        (0..length).filter(|&i| self.tile(i) == colour).count()
    }

    pub fn text(self, length: usize) -> String {
        (0..length).map(|i| ['-', 'y', 'g'][usize::from(self.tile(i))]).collect()
    }
}

/// The colour that a share square stands for. In high contrast, orange is green and blue is yellow.
pub(crate) fn square(c: char) -> Option<u16> {
    match c {
        '🟩' | '🟧' => Some(GREEN),
        '🟨' | '🟦' => Some(YELLOW),
        '⬛' | '⬜' | '◼' | '◻' | '◾' | '◽' => Some(GREY),
        _ => None,
    }
}

pub(crate) fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Reads typed colours, or returns the first character that is none.
pub(crate) fn parse_tiles(text: &str) -> Result<Vec<u16>, char> {
    let tile = |c: char| match c.to_ascii_lowercase() {
        'g' => Ok(GREEN),
        'y' => Ok(YELLOW),
        '-' | 'b' | 'x' | '.' | '_' => Ok(GREY),
        _ => square(c).ok_or(c),
    };
    crate::word::tidy(text).chars().filter(|&c| !is_variation_selector(c)).map(tile).collect()
}

/// The colours that `guess` gets against `answer`: `g` green, `y` yellow, `-` grey.
///
/// ```
/// let colours = tilewise_core::colours("goose".parse()?, "ghost".parse()?);
/// assert_eq!(colours, "g-gg-");
/// # Ok::<(), tilewise_core::WordError>(())
/// ```
pub fn colours(guess: Word, answer: Word) -> String {
    Pattern::of(guess, answer).text(guess.length())
}
