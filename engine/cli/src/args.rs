//! The command line.

use crate::bench::Bench;
use crate::options::GameOptions;
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;
use tilewise_core::{Error, Request};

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

impl Query {
    /// Each of `rows` may hold several, with spaces between.
    pub fn request(&self, rows: &[String]) -> Result<Request, Error> {
        let rows = rows.iter().flat_map(|text| text.split_whitespace()).map(str::parse);
        Ok(self.game.request(rows.collect::<Result<_, _>>()?))
    }
}
