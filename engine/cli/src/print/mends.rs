//! The changes of one tile that would make a board's colours fit.

use tilewise_core::Mend;

/// A line each, likeliest first.
pub fn mends(mends: &[Mend]) -> String {
    let line = |mend: &Mend| {
        let more = if mend.remaining > mend.words.len() { " …" } else { "" };
        format!("  with {}: {} left  {}{more}", mend.text, mend.remaining, mend.words.join(" "))
    };
    mends.iter().map(line).collect::<Vec<_>>().join("\n")
}
