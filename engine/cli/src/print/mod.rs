//! Responses for people. `anstream` drops the colours under NO_COLOR and in pipes.

mod advice;
mod grids;
mod mends;
mod review;

pub use advice::advice;
pub use grids::{GRID_ANSWERS, grids, note_other_puzzles};
pub use mends::mends;
pub use review::review;

use anstyle::{AnsiColor, Style};

const GOLD: Style = AnsiColor::Yellow.on_default().bold();
const BAR: Style = AnsiColor::Green.on_default();
const DIM: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Red.on_default().bold();

/// A bar `share` of `width` cells long, in eighths of a cell.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    let end = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{BAR}{:width$}{BAR:#}", "█".repeat(eighths / 8) + end)
}
