//! Minimises an error over a few figures, one at a time.

/// Each figure is tried this much larger and smaller; the step halves once nothing improves.
const FIRST_STEP: f64 = 0.4;

/// Changes the `figures` of `model` until a step of `finest` no longer lowers `error`.
pub(super) fn descend<M: Copy>(
    mut model: M,
    figures: &[fn(&mut M) -> &mut f64],
    finest: f64,
    mut error: impl FnMut(M) -> f64,
) -> M {
    let (mut lowest, mut step) = (error(model), FIRST_STEP);
    while step >= finest {
        let before = lowest;
        for figure in figures {
            for factor in [1.0 + step, 1.0 / (1.0 + step)] {
                let mut trial = model;
                *figure(&mut trial) *= factor;
                let found = error(trial);
                if found < lowest {
                    (model, lowest) = (trial, found);
                    break;
                }
            }
        }
        if lowest == before {
            step /= 2.0;
        }
    }
    model
}

#[test]
fn finds_the_bottom_of_a_bowl() {
    let bowl = |(x, y): (f64, f64)| (x - 3.0).powi(2) + (y + 0.5).powi(2);
    let (x, y) = descend((1.0, -2.0), &[|point| &mut point.0, |point| &mut point.1], 0.001, bowl);
    assert!((x - 3.0).abs() < 0.01 && (y + 0.5).abs() < 0.01, "{x} {y}");
}
