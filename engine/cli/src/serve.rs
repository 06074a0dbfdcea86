//! One JSON request a line in, one response a line out.

use std::io::{BufRead, Read, Result, Write};
use tilewise_core::{Engine, limit};

pub fn serve(engine: &mut Engine) -> Result<()> {
    let (mut input, mut output) = (std::io::stdin().lock(), std::io::stdout().lock());
    let mut line = Vec::new();
    // An overlong line is cut just past the limit, which the engine then refuses.
    while input.by_ref().take(limit::REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let overlong = line.len() > limit::REQUEST_BYTES;
        if overlong || !line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii().is_empty() {
            writeln!(output, "{}", engine.suggest_json(&line))?;
            output.flush()?;
        }
        if overlong && line.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
