//! The command line.

use clap::{Args, Parser, Subcommand};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::path::PathBuf;
use tilewise_core::{Dictionary, Effort, Error, Game, Mode, Request, Row, Strategy};

const ROWS: &str = "A row is a guess and its colours: crane:--y-g (g green, y yellow, - grey).\n\
    Boards are separated by commas, and left empty once solved: moist:,-----,-y---,--g--";

/// Ranks guesses for Wordle, Quordle and Absurdle.
#[derive(Parser)]
#[command(version, after_help = ROWS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Use exactly these answers, all equally likely
    #[arg(long, global = true, value_name = "FILE")]
    pub answers: Option<PathBuf>,
    /// Accept exactly these guesses, and the answers
    #[arg(long, global = true, value_name = "FILE")]
    pub guesses: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Rank the next guesses
    #[command(after_help = ROWS)]
    Suggest {
        #[command(flatten)]
        query: Query,
        /// The rows played so far
        #[arg(value_name = "ROW")]
        rows: Vec<String>,
    },
    /// Answer one JSON request a line, from standard input
    Serve,
    /// Find the likely answers behind pasted share grids
    Grids {
        #[command(flatten)]
        query: Query,
        /// The paste [default: standard input]
        file: Option<PathBuf>,
        /// A row of your own
        #[arg(long = "row", value_name = "ROW")]
        rows: Vec<String>,
        /// Use this puzzle's grids [default: the commonest]
        #[arg(long, value_name = "NUMBER")]
        puzzle: Option<u32>,
    },
    /// Rate each guess of a game for skill and luck
    #[command(after_help = ROWS)]
    Review {
        #[command(flatten)]
        query: Query,
        /// The rows of the game
        #[arg(value_name = "ROW", required = true)]
        rows: Vec<String>,
    },
    /// Play every answer, or seeded games, and print the results
    Bench(Bench),
    /// Measure `grids` on simulated players
    BenchGrids {
        /// Puzzles for each number of grids
        #[arg(long, default_value_t = 300)]
        puzzles: usize,
        /// Seeds the players and puzzles
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Write the opening book
    #[command(hide = true)]
    Book {
        file: PathBuf,
        #[arg(long, default_value_t = 20)]
        seconds: u64,
    },
}

#[derive(Args)]
pub struct Query {
    #[command(flatten)]
    pub game: GameOptions,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    pub game: GameOptions,
    /// Play this many seeded games [default: every answer; 500 on several boards]
    #[arg(long, value_name = "N")]
    pub games: Option<usize>,
    /// Seeds the games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Play the answers in this file, one game a line. With --past they are a history, oldest first
    #[arg(long, value_name = "FILE")]
    pub play: Option<PathBuf>,
    /// Leave this many of the file's first games unplayed
    #[arg(long, value_name = "N", default_value_t = 0, requires = "play")]
    pub skip: usize,
}

/// Reads one of the protocol's names, in any case.
fn named<T: DeserializeOwned>(text: &str) -> Result<T, value::Error> {
    T::deserialize(text.trim().to_lowercase().into_deserializer())
}

#[derive(Args)]
pub struct GameOptions {
    /// wordle, quordle or absurdle [default: quordle for rows of four boards, else wordle]
    #[arg(long, value_parser = named::<Game>)]
    game: Option<Game>,
    /// 1 to 32 [default: as in the rows]
    #[arg(long)]
    boards: Option<usize>,
    /// 4 to 8 letters [default: as in the rows]
    #[arg(long)]
    length: Option<usize>,
    /// The guess limit [default: five more than the boards]
    #[arg(long, alias = "maxGuesses")]
    max_guesses: Option<usize>,
    /// normal, hard or strict
    #[arg(long, value_parser = named::<Mode>, default_value = "normal")]
    mode: Mode,
    /// Guesses may be shorter than the answer
    #[arg(long, alias = "shortGuesses")]
    short_guesses: bool,
    /// Boards are revealed one after another
    #[arg(long)]
    sequence: bool,
    /// best, entropy, minimax or vowels
    #[arg(long, value_parser = named::<Strategy>, default_value = "best")]
    strategy: Strategy,
    /// quick, deep or proof
    #[arg(long, value_parser = named::<Effort>, default_value = "deep")]
    effort: Effort,
    /// game, standard, expanded or both
    #[arg(long, value_parser = named::<Dictionary>, default_value = "game")]
    dictionary: Dictionary,
    /// Earlier Wordle answers are less likely
    #[arg(long)]
    past: bool,
    /// More earlier answers
    #[arg(long, alias = "pastExtra", value_delimiter = ',', value_name = "WORDS")]
    past_extra: Vec<String>,
    /// Absurdle's challenge word; `bench` takes `all`
    #[arg(long, value_name = "WORD")]
    target: Option<String>,
    /// Words that the site refused
    #[arg(long, value_delimiter = ',', value_name = "WORDS")]
    exclude: Vec<String>,
    /// How many suggestions [default: 10]
    #[arg(long)]
    top: Option<usize>,
    /// A favourite first guess
    #[arg(long, value_name = "WORD")]
    opener: Option<String>,
    /// Rate this word beside the best
    #[arg(long, value_name = "WORD")]
    check: Option<String>,
}

impl GameOptions {
    /// Each of `rows` may hold several, with spaces between.
    pub fn request(&self, rows: &[String]) -> Result<Request, Error> {
        let rows: Vec<Row> =
            rows.iter().flat_map(|text| text.split_whitespace()).map(str::parse).collect::<Result<_, _>>()?;
        let boards = rows.first().map(|row| row.colours.len());
        let mut request =
            Request::new(self.game.unwrap_or(if boards == Some(4) { Game::Quordle } else { Game::Wordle }));
        request.boards = self.boards.or(boards.filter(|&boards| self.game.is_none() || boards > 1));
        let longest = rows.iter().map(|row| row.guess.chars().count()).max();
        request.length = self.length.or(longest.filter(|_| !self.short_guesses));
        request.rows = rows;
        request.max_guesses = self.max_guesses;
        request.mode = self.mode;
        request.short_guesses = self.short_guesses;
        request.sequence = self.sequence;
        request.strategy = self.strategy;
        request.effort = self.effort;
        request.dictionary = self.dictionary;
        request.past = self.past;
        request.past_extra = self.past_extra.clone();
        request.target = self.target.clone();
        request.exclude = self.exclude.clone();
        request.top = self.top;
        request.opener = self.opener.clone();
        request.check = self.check.clone();
        Ok(request)
    }
}
