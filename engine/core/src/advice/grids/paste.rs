//! Finds the Wordle grids in a chat.

use crate::basics::is_variation_selector;
use crate::game::{Colour, Pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

const MOST_ROWS: usize = 6;
/// Another game's header claims the squares that start within this many lines.
const HEADER_REACH: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    pub puzzle: Option<u32>,
    pub rows: Vec<Pattern>,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are fixed and tested")
}

/// Wordle's header, with its number in group 1; or a relative's.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    let wordle = r"\bwordle[ *_]+#?(\d{1,2}[,.'’ ]\d{3}|\d{1,5})\b|\b(wordle)[ *_]+[1-6x]/6";
    let relatives = r"\b(?:\w+(?:rdle|ldle|wdle|bdle)|wordle *\(\w+\)|waffle|connections|strands|framed|termo|le mot)\W{0,12}(?:puzzle\W{0,3})?\d";
    regex(&format!("(?i){wordle}|{relatives}"))
});

/// Slack's and Discord's short codes as squares, every kind of space as a plain one, and no selectors.
fn normalise(text: &str) -> String {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| regex(r":(?:large_)?([a-z]+)_(?:large_|medium_)?square:"));
    let plain = |c: char| match c {
        '\r' | '\n' | '\u{2028}' => '\n',
        c if c.is_whitespace() => ' ',
        c => c,
    };
    let visible = |&c: &char| !is_variation_selector(c) && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let text: String = text.replace("\r\n", "\n").chars().filter(visible).map(plain).collect();
    let symbol = |code: &regex_lite::Captures| match &code[1] {
        "green" => "🟩",
        "orange" => "🟧",
        "yellow" => "🟨",
        "blue" => "🟦",
        "black" | "white" => "⬛",
        _ => "🟪",
    };
    if text.contains("square:") { CODE.replace_all(&text, symbol).into_owned() } else { text }
}

enum Token {
    Wordle(Option<u32>),
    OtherGame,
    /// A run of squares: its rows, or `None` if no Wordle has such a run.
    Squares(Option<Vec<Pattern>>),
}

fn is_square(c: char) -> bool {
    Colour::of_square(c).is_some() || matches!(c, '🟥' | '🟪' | '🟫')
}

fn runs(text: &str, length: usize, tokens: &mut Vec<Token>) {
    let mut runs: Vec<String> =
        text.split(|c| !is_square(c)).filter(|run| !run.is_empty()).map(String::from).collect();
    // Some programs put a space after every emoji.
    if runs.len() >= length && runs.iter().all(|run| run.chars().count() == 1) {
        runs = vec![runs.concat()];
    }
    let has_arrow = text.contains(|c| matches!(c, '⬅'..='⬇' | '➡' | '↖'..='↙'));
    for run in runs.iter().filter(|run| run.chars().count() >= 4) {
        let tiles: Option<Vec<Colour>> = run.chars().map(Colour::of_square).collect();
        let tiles = tiles
            .filter(|tiles| tiles.len() % length == 0 && tiles.len() <= MOST_ROWS * length && !has_arrow);
        tokens
            .push(Token::Squares(tiles.map(|tiles| tiles.chunks(length).map(Pattern::from_tiles).collect())));
    }
}

fn tokens(line: &str, length: usize) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    if line.contains(|c: char| c.is_ascii_digit()) {
        for header in HEADER.captures_iter(line) {
            let Some(whole) = header.get(0) else { continue };
            runs(&line[start..whole.start()], length, &mut tokens);
            let number = header
                .get(1)
                .and_then(|n| n.as_str().replace(|c: char| !c.is_ascii_digit(), "").parse().ok());
            tokens.push(if number.is_some() || header.get(2).is_some() {
                Token::Wordle(number)
            } else {
                Token::OtherGame
            });
            start = whole.end();
        }
    }
    runs(&line[start..], length, &mut tokens);
    tokens
}

#[derive(Default)]
struct Reader {
    grids: Vec<Grid>,
    current: Grid,
    /// A Wordle header introduced `current`.
    headed: bool,
    /// For how many more lines squares belong to another game.
    foreign: usize,
    in_foreign_grid: bool,
}

impl Reader {
    fn close(&mut self, won: Pattern) {
        let grid = std::mem::take(&mut self.current);
        if grid.rows.iter().any(|&row| row != won) && (self.headed || grid.rows.len() > 1)
            || self.headed && !grid.rows.is_empty()
        {
            self.grids.push(grid);
        }
        self.headed = false;
    }

    fn take(&mut self, token: Token, won: Pattern) {
        match token {
            Token::Wordle(puzzle) => {
                self.close(won);
                (self.current.puzzle, self.headed, self.foreign, self.in_foreign_grid) =
                    (puzzle, true, 0, false);
            }
            Token::OtherGame => {
                self.close(won);
                self.foreign = HEADER_REACH;
            }
            Token::Squares(Some(rows)) if self.foreign == 0 && !self.in_foreign_grid => {
                for row in rows {
                    self.current.rows.push(row);
                    if row == won || self.current.rows.len() == MOST_ROWS {
                        self.close(won);
                    }
                }
            }
            Token::Squares(_) => (self.foreign, self.in_foreign_grid) = (0, !self.headed),
        }
    }
}

/// A grid ends at its green row, its sixth row or the next header. Text between rows does not end it.
pub(super) fn read(text: &str, length: usize) -> Vec<Grid> {
    let won = Pattern::win(length);
    let lines: Vec<(bool, Vec<Token>)> =
        normalise(text).lines().map(|line| (line.trim().is_empty(), tokens(line, length))).collect();
    let paired: Vec<bool> = lines
        .iter()
        .map(|(_, tokens)| matches!(tokens[..], [Token::Squares(_), Token::Squares(_)]))
        .collect();
    let mut reader = Reader::default();
    for (index, (blank, tokens)) in lines.into_iter().enumerate() {
        reader.in_foreign_grid &= !tokens.is_empty();
        // Boards side by side, on line after line, are Dordle's, Quordle's or Octordle's.
        reader.in_foreign_grid |= paired[index] && paired.get(index + 1) == Some(&true);
        if tokens.is_empty() && !blank {
            reader.foreign = reader.foreign.saturating_sub(1);
        }
        tokens.into_iter().for_each(|token| reader.take(token, won));
    }
    reader.close(won);
    reader.grids
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: &str = "⬛🟨⬛⬛⬛\n🟩🟩⬛🟨⬛\n🟩🟩🟩🟩🟩";

    fn found(text: &str) -> Vec<(Option<u32>, String)> {
        let rows = |grid: &Grid| grid.rows.iter().map(|row| row.text(5)).collect::<Vec<_>>().join(" ");
        read(text, 5).iter().map(|grid| (grid.puzzle, rows(grid))).collect()
    }

    fn one(puzzle: Option<u32>) -> Vec<(Option<u32>, String)> {
        vec![(puzzle, "-y--- gg-y- ggggg".into())]
    }

    #[test]
    fn headers() {
        for header in [
            "Wordle 1,234 3/6*",
            "Wordle 1.234 3/6",
            "Wordle 1 234 3/6",
            "wordle 1\u{202f}234 🎉 3/6",
            "[9:41] Ann: Wordle 1234 3/6",
            "*Wordle* #1,234",
        ] {
            assert_eq!(found(&format!("{header}\n\n{GRID}")), one(Some(1234)), "{header}");
        }
        assert_eq!(found(&format!("Wordle 234 3/6\n{GRID}")), one(Some(234)));
        assert_eq!(found(GRID), one(None));
    }

    #[test]
    fn ways_of_writing_a_grid() {
        let slack = GRID
            .replace('⬛', ":black_large_square:")
            .replace('🟨', ":large_yellow_square:")
            .replace('🟩', ":large_green_square:");
        let forms = [
            GRID.replace('⬛', "⬜\u{fe0f}"),
            GRID.replace('🟩', "🟧").replace('🟨', "🟦"),
            slack.replace("large_green", "green").replace("large_yellow", "yellow").replace("::", ": :"),
            slack,
            GRID.replace('\n', "\r\n\r\n"),
            GRID.replace('\n', " "),
            GRID.replace('\n', ""),
            GRID.replace('\n', "\n10:02 Bob: "),
            format!("\u{feff}Cy: nice 🟩\nAnn 9:15 {GRID} phew!\nsee you"),
        ];
        for form in forms {
            assert_eq!(found(&form), one(None), "{form}");
            assert_eq!(found(&format!("Wordle 900 3/6 {form}")), one(Some(900)), "{form}");
        }
    }

    #[test]
    fn a_lost_game_ends_at_six_rows() {
        let grids = found(&format!("Wordle 1,234 X/6\n{}{GRID}", "⬛🟩🟩🟩🟩\n".repeat(6)));
        assert_eq!(grids, [vec![(Some(1234), ["-gggg"; 6].join(" "))], one(None)].concat());
    }

    #[test]
    fn other_games_are_ignored() {
        let pair = "⬜🟨⬜⬜⬜ 🟩⬜⬜⬜🟨\n🟩🟩🟩🟩🟩 🟩🟩⬜⬜🟨\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩";
        let others = [
            format!("Daily Quordle 1021\n4️⃣5️⃣\n6️⃣🟥\nm-w.com/games/quordle\n{pair}\n\n{pair}"),
            pair.into(),
            "Connections\nPuzzle #412\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟪🟪🟪🟪".into(),
            "nerdlegame 800 3/6\n🟪⬛🟪⬛🟩⬛🟪🟪\n🟩🟩🟩🟩🟩🟩🟩🟩".into(),
            "#Worldle #900 2/6 (100%)\n🟩🟩🟩🟨⬜➡️\n🟩🟩🟩🟩🟩🎉".into(),
            format!("Absurdle 3/∞\n\n{GRID}"),
            format!("Wordle (ES) #900 3/6\n\n{GRID}"),
        ];
        for other in others {
            assert_eq!(found(&other), [], "{other}");
            assert_eq!(
                found(&format!("{other}\nWordle 900 3/6\n{GRID}\n{other}")),
                one(Some(900)),
                "{other}"
            );
            assert_eq!(found(&format!("{other}\n\n{GRID}")), one(None), "{other}");
        }
    }
}
