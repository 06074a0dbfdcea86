//! A hint that names no word.

use crate::basics::listed;
use crate::game::{Answer, Word, total_weight, upper_letter};
use crate::position::Position;
use rustc_hash::FxHashMap;

const LETTERS: usize = 3;
const SMALLEST_FAMILY: usize = 4;

/// The size of a family that differs in one place only, if one holds most of the board's weight.
fn family(answers: &[Answer], length: usize) -> Option<usize> {
    let mut families = FxHashMap::<u64, (u64, usize)>::default();
    for answer in answers.iter().filter(|_| answers.len() <= 100) {
        for place in 0..length {
            let (weight, size) = families.entry(answer.word.bits() & !(0xff << (8 * place))).or_default();
            (*weight, *size) = (*weight + u64::from(answer.weight), *size + 1);
        }
    }
    let dominant = families.into_values().filter(|&(weight, _)| 2 * weight > total_weight(answers));
    dominant.map(|(_, size)| size).max().filter(|&size| size >= SMALLEST_FAMILY)
}

pub(crate) fn nudge(position: &Position, best: Word) -> String {
    let place = |index: usize| position.rules().on_board(index);
    let open = || position.boards.iter().enumerate().filter(|(_, board)| board.open());
    if let Some((index, _)) = open().find(|(_, board)| board.answers.len() == 1) {
        return format!("Only one likely answer fits{}. Your clues are enough to find it.", place(index));
    }
    if let Some((index, size)) =
        open().find_map(|(i, board)| Some((i, family(&board.answers, position.rules().length)?)))
    {
        return format!(
            "Careful: {size} answers{} differ in one letter. Test several letters at once.",
            place(index)
        );
    }
    // The best word's letters that divide the answers most evenly, in an order that does not spell it.
    let evenness = |letter: u8| -> f64 {
        let shares = position.open().map(|board| {
            let holding = board.answers.iter().filter(|answer| answer.word.count(letter) > 0);
            holding.map(|answer| f64::from(answer.weight)).sum::<f64>() / total_weight(&board.answers) as f64
        });
        shares.map(|share| share * (1.0 - share)).sum()
    };
    let mut letters: Vec<(f64, u8)> =
        best.distinct().map(|(_, l)| (evenness(l), l)).filter(|(even, _)| *even > 0.0).collect();
    letters.sort_by(|a, b| b.0.total_cmp(&a.0));
    letters.truncate(LETTERS);
    letters.sort_by_key(|&(_, letter)| letter);
    let letters: Vec<String> = letters.into_iter().map(|(_, letter)| upper_letter(letter).into()).collect();
    match letters.len() {
        0 => "You have the letters that matter. Try them in new places.".into(),
        1 => format!("A letter worth testing: {}.", letters[0]),
        _ => format!("Letters worth testing: {}.", listed(&letters)),
    }
}
