use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewise"));
    command.args(args.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR")).env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Whether it succeeded, and what it wrote to standard output and standard error.
fn run(command: &mut Command, input: &str) -> (bool, String, String) {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn save(name: &str, text: &str) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
}

#[test]
fn suggest_prints_a_table_that_honours_no_color() {
    let table = |no_color| {
        run(
            command("suggest --effort quick CRANE:bbybg")
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color),
            "",
        )
        .1
    };
    assert!(table("").contains("\x1b[") && table("").contains('█'));
    assert!(!table("1").contains("\x1b[") && table("1").contains('█'));
}

#[test]
fn rows_of_four_boards_are_quordle() {
    let (_, out, _) =
        run(&mut command("suggest --json --effort quick --top 3 crane:--y--,-----,g---y,ggggg"), "");
    let response: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(
        (response["suggestions"].as_array().unwrap().len(), &response["boards"][3]["solved"]),
        (3, &Value::Bool(true))
    );
}

#[test]
fn errors_name_their_cause() {
    for (args, cause) in [
        ("suggest crane", "no colours"),
        ("suggest crane:g---- cloth:-----", "Row 2"),
        ("serve --answers absent.txt", "absent.txt"),
    ] {
        let (succeeded, _, message) = run(&mut command(args), "");
        assert!(!succeeded && message.contains(cause), "{message}");
    }
}

#[test]
fn serve_answers_each_line_at_once_and_goes_on_after_a_bad_one() {
    let mut child = command("serve").spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut exchange = |line: &[u8]| {
        input.write_all(&[line, b"\r\n"].concat()).unwrap();
        serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(exchange("\u{feff}\n{\"id\": 7, \"game\": \"wordle\"}".as_bytes())["id"], 7);
    assert_eq!(exchange(b"\xff not json")["error"]["code"], "bad-request");
    assert_eq!(exchange(&vec![b'x'; 9_000_000])["error"]["code"], "too-large");
    assert_eq!(exchange(br#"{"game": "quordle"}"#)["status"], "playing");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bench_plays_every_answer_of_own_lists() {
    save("answers.csv", "word;count\r\nLIGHT;1\r\nmight;2\r\nnight;3\r\nsight;4\r\ncat;5\r\n");
    save("guesses.json", r#"["melon"]"#);
    let (_, out, skipped) = run(&mut command("bench --answers answers.csv --guesses guesses.json"), "");
    assert!(out.starts_with("4 games, 0 lost (100.00% won); the wins took 8 guesses"), "{out}");
    assert!(skipped.contains("not 4 to 8 letters long: cat"));
}

#[test]
fn grids_take_the_commonest_puzzle_and_say_so() {
    let grid = |number| format!("Wordle {number} 2/6\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩\n");
    let (_, out, note) = run(&mut command("grids --json"), &[grid(900), grid(901), grid(900)].concat());
    let grids: Value = serde_json::from_str(&out).unwrap();
    assert!(grids["answers"][0]["chance"].is_number() && grids["used"] == 2);
    assert!(note.contains("Using 900, the commonest"));
}

#[test]
fn review_prints_a_line_a_guess() {
    let (_, out, _) = run(&mut command("review crane:yyg-y react:ggggg"), "");
    assert!(
        out.contains("won the game")
            && out.contains("Tilewise would have played")
            && out.contains("Tilewise review 2/6"),
        "{out}"
    );
}
