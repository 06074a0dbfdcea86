//! wasm-bindgen as a library: `Cargo.lock` keeps it at the engine's version, with nothing to install.
//! It is an example so that `tilewise` is the only binary that `cargo install --git` finds.

use anyhow::{Result, bail};
use std::path::Path;

fn main() -> Result<()> {
    let [_, wasm, out] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: bindgen WASM OUT_DIR");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true).generate(out)?;
    Ok(std::fs::write(Path::new(out).join("protocol.d.ts"), tilewise_core::typescript())?)
}
