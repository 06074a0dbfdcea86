//! Writes the extension's generated model to the file named as the argument: `npm run model`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: typescript FILE")?;
    Ok(std::fs::write(path, tilewise_core::typescript_model())?)
}
