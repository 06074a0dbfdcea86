//! The ranking, and what goes with it.

use super::{DIM, GOLD, WARNING, bar};
use anstyle::Style;
use tilewise_core::{Check, Response, Status, Suggestion};

const LISTED: usize = 12;

fn boards(response: &Response) -> impl Iterator<Item = String> {
    response.boards.iter().zip(1..).map(|(board, number)| {
        let name = if response.boards.len() > 1 { format!("Board {number}: ") } else { String::new() };
        let words: Vec<_> =
            board.candidates.iter().take(LISTED).map(|candidate| candidate.word.as_str()).collect();
        let more = if board.remaining > words.len() { " …" } else { "" };
        match (board.solved, board.hidden) {
            (true, _) => format!("{name}solved"),
            (_, true) => format!("{name}hidden"),
            _ => format!("{name}{} left  {DIM}{}{more}{DIM:#}", board.remaining, words.join(" ")),
        }
    })
}

fn table_row(label: &str, suggestion: &Suggestion, style: Style, scale: f64) -> String {
    let Suggestion { bits, expected_guesses, .. } = suggestion;
    let bars: Vec<_> = bits.iter().map(|own| bar(own / scale, (24 / bits.len()).clamp(1, 14))).collect();
    let worst = suggestion.worst_case.iter().max().unwrap_or(&0);
    let kind = if suggestion.solve_chance > 0.0 { "possible answer" } else { "probe" };
    let reply =
        suggestion.predicted.as_ref().map_or(String::new(), |reply| format!(", gets {}", reply.colours));
    let (word, total, win) =
        (suggestion.word.to_uppercase(), bits.iter().sum::<f64>(), 100.0 * suggestion.win_chance);
    format!(
        "{label:>3}  {style}{word:8}{style:#} {total:6.2} {worst:6} {expected_guesses:8.3} {win:6.1}%  {}  {kind}{reply}",
        bars.join(" ")
    )
}

fn check_notes(check: &Check) -> impl Iterator<Item = String> {
    let flags = [
        (!check.accepted, "The dictionary does not have it."),
        (check.breaks_mode, "The mode does not allow it."),
        (check.risky, "It wins less often than the best word."),
    ];
    flags
        .into_iter()
        .filter(|(on, _)| *on)
        .map(|(_, note)| note.to_string())
        .chain(check.wastes.iter().cloned())
}

pub fn advice(response: &Response) -> String {
    let mut lines: Vec<String> = boards(response).collect();
    let scale =
        response.suggestions.iter().flat_map(|suggestion| &suggestion.bits).fold(1.0, |a: f64, &b| a.max(b));
    lines.push(match response.status {
        Status::Won => "Won.".into(),
        Status::Lost => "Lost: no guess is left.".into(),
        _ => format!("\n{DIM}  #  word       bits  worst  guesses     win{DIM:#}"),
    });
    for (suggestion, rank) in response.suggestions.iter().zip(1..) {
        lines.push(table_row(
            &rank.to_string(),
            suggestion,
            if rank == 1 { GOLD } else { Style::new() },
            scale,
        ));
    }
    if let Some(check) = &response.check {
        lines.push(table_row("you", &check.figures, Style::new().bold(), scale));
        lines.extend(check_notes(check));
    }
    if let Some(best) = response.suggestions.first() {
        let word = best.word.to_uppercase();
        lines
            .push(format!("\n{word} is {}.", if response.proven { "proven best" } else { "the best found" }));
        lines.extend(
            response
                .risk
                .as_ref()
                .map(|_| format!("{WARNING}This game can be lost.{WARNING:#} {word} is the safest word.")),
        );
    }
    lines.extend(response.line.as_ref().map(|line| format!("Forced win: {}", line.join(" ").to_uppercase())));
    lines.extend(response.opener_refused.clone());
    lines.extend(response.unexpected_reply.map(|row| {
        format!("Row {} is not the predicted reply, so this plans against the worst one.", row + 1)
    }));
    if let Some(challenge) = response.challenge.as_ref().filter(|_| response.line.is_none()) {
        let undo = challenge.undo.map_or(String::new(), |count| format!(" Undo {count} guess(es)."));
        lines.push(format!(
            "{}{undo}",
            if challenge.lost { "The target is lost." } else { "No line to the target was found." }
        ));
    }
    lines.join("\n") + "\n"
}
