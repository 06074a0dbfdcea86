//! Responses for people. `anstream` drops the colours under NO_COLOR and in pipes.

use anstyle::{AnsiColor, Style};
use tilewise_core::{Check, Grids, Response, Review, Status, Suggestion};

const GOLD: Style = AnsiColor::Yellow.on_default().bold();
const BAR: Style = AnsiColor::Green.on_default();
const DIM: Style = Style::new().dimmed();
const WARNING: Style = AnsiColor::Red.on_default().bold();
const LISTED: usize = 12;

/// A bar `share` of `width` cells long, in eighths of a cell.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * width as f64 * 8.0).round() as usize;
    let end = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{BAR}{:width$}{BAR:#}", "█".repeat(eighths / 8) + end)
}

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

pub fn review(review: &Review) -> String {
    let most = review.rows.iter().map(|row| row.before).max().unwrap_or(1) as f64;
    let luck = |luck: Option<u32>| luck.map_or("-".into(), |luck| luck.to_string());
    let mut lines = vec![format!("{DIM}word      before  after  skill  luck  answers left{DIM:#}")];
    for row in &review.rows {
        let (word, chart) = (row.guess.to_uppercase(), bar((row.after as f64).ln_1p() / most.ln_1p(), 12));
        lines.push(format!(
            "{word:8} {:7} {:6} {:6} {:>5}  {chart}  {}",
            row.before,
            row.after,
            row.skill,
            luck(row.luck),
            row.comment
        ));
    }
    if !review.replay.is_empty() {
        let words: Vec<_> = review.replay.iter().map(|row| row.guess.to_uppercase()).collect();
        lines.push(format!("\nTilewise would have played {}.", words.join(" ")));
    }
    format!("{}\n\n{}\n", lines.join("\n"), review.summary)
}

pub fn grids(grids: &Grids) -> String {
    let puzzle = grids.puzzle.map_or(String::new(), |puzzle| format!(" of puzzle {puzzle}"));
    let answers = grids.answers.iter().take(10).map(|answer| {
        format!(
            "{:8} {:5.1}%  {}\n",
            answer.word.to_uppercase(),
            100.0 * answer.chance,
            bar(answer.chance, 24)
        )
    });
    format!("From {} grid(s){puzzle}:\n{}", grids.used, answers.collect::<String>())
}

pub fn note_other_puzzles(grids: &Grids) {
    if let (Some(puzzle), [commonest, _, ..]) = (grids.puzzle, &grids.puzzles[..]) {
        let all: Vec<_> =
            grids.puzzles.iter().map(|count| format!("{} ({})", count.puzzle, count.grids)).collect();
        let why = if commonest.puzzle == puzzle { ", the commonest" } else { "" };
        eprintln!("The paste mixes puzzles {}. Using {puzzle}{why}; --puzzle picks another.", all.join(", "));
    }
}
