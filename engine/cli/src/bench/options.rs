//! The flags of `tilewise bench`.

use crate::options::GameOptions;
use clap::Args;
use std::path::PathBuf;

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
    /// Write each game to this file: its answers, its guesses, and won or lost, with tabs between
    #[arg(long, value_name = "FILE")]
    pub lines: Option<PathBuf>,
}
