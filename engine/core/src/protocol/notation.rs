//! Row notation: `crane:--y-g`, with commas between boards.

use super::Row;
use crate::basics::{Error, is_variation_selector, quote, tidy};
use crate::game::{Colour, Pattern, Turn, Word};
use std::{fmt, str::FromStr};

pub(super) fn parse_word(what: &str, text: &str) -> Result<Word, Error> {
    text.parse().map_err(|cause| Error::bad(format!("{what} {}: {cause}", quote(text))))
}

/// Reads typed colours, or returns the first character that is none.
fn parse_tiles(text: &str) -> Result<Vec<Colour>, char> {
    let tile = |c: char| match c.to_ascii_lowercase() {
        'g' => Ok(Colour::Green),
        'y' => Ok(Colour::Yellow),
        '-' | 'b' | 'x' | '.' | '_' => Ok(Colour::Grey),
        _ => Colour::of_square(c).ok_or(c),
    };
    tidy(text).chars().filter(|&c| !is_variation_selector(c)).map(tile).collect()
}

/// Reads the colours of `guess`.
pub(super) fn parse_colours(guess: Word, text: &str) -> Result<Pattern, Error> {
    let bad =
        |cause: String| Error::bad(format!("the colours {} of {}: {cause}", quote(text), guess.upper()));
    let tiles = parse_tiles(text).map_err(|c| bad(format!("{c:?} is no colour; use g, y and -")))?;
    if tiles.len() != guess.length() {
        return Err(bad(format!("there are {} colours for {} letters", tiles.len(), guess.length())));
    }
    Ok(Pattern::from_tiles(&tiles))
}

impl FromStr for Row {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (guess, colours) = text.split_once(':').ok_or_else(|| {
            Error::bad(format!("{} has no colours; write a row as crane:--y-g", quote(text)))
        })?;
        let guess = parse_word("the guess", guess)?;
        let board = |text| match tidy(text) {
            "" => Ok(None),
            text => parse_colours(guess, text).map(|pattern| Some(pattern.text(guess.length()))),
        };
        Ok(Self::new(guess.to_string(), colours.split(',').map(board).collect::<Result<_, _>>()?))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let colours: Vec<_> = self.colours.iter().map(|board| board.as_deref().unwrap_or("")).collect();
        write!(f, "{}:{}", self.guess, colours.join(","))
    }
}

impl Row {
    /// The rows that `guesses` give against these answers, one a board. A board shows no row after
    /// it is solved, and in a `sequence` none until the boards before it are.
    ///
    /// ```
    /// use tilewise_core::{Row, Word};
    ///
    /// let [crane, react]: [Word; 2] = ["crane".parse()?, "react".parse()?];
    /// let rows = Row::played(&[crane, react], &[crane, react], false);
    /// assert_eq!(rows[1].to_string(), "react:,ggggg");
    /// # Ok::<(), tilewise_core::WordError>(())
    /// ```
    pub fn played(guesses: &[Word], answers: &[Word], sequence: bool) -> Vec<Self> {
        Turn::against(guesses, answers, sequence).iter().map(Self::of).collect()
    }

    pub(crate) fn of(turn: &Turn) -> Self {
        let colours = turn.replies.iter().map(|reply| reply.map(|pattern| pattern.text(turn.guess.length())));
        Self::new(turn.guess.to_string(), colours.collect())
    }
}
