//! Fits the estimate curves and the merit weights, and prints them with their held-out scores: `npm run fit:search`.

use tilewise_core::{Engine, Error, measure};

fn main() -> Result<(), Error> {
    let merit = std::thread::spawn(|| measure::fit_merit(&mut Engine::new()));
    println!("{}", measure::fit_curves(&mut Engine::new())?);
    println!("{}", merit.join().expect("the fit does not panic")?);
    Ok(())
}
