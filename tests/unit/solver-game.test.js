import assert from "node:assert/strict";
import { test } from "node:test";
import * as v from "valibot";
import {
  fromPlayed,
  HandGame,
  NEW_GAME,
  requestOf,
  withGame,
  withoutRow,
} from "../../extension/entries/solver/game.ts";
import { pressed } from "../../extension/entries/solver/keyboard.tsx";
import { rowNotation } from "../../extension/model/protocol.ts";

const KEYS = { "⏎": "Enter", "⌫": "Backspace" };
const typed = (game, keys, board = 0) => [...keys].reduce((now, key) => pressed(now, KEYS[key] ?? key, board), game);
const rowsOf = (game) => rowNotation(requestOf(game).rows);
const TWO_BOARDS = { ...withGame(NEW_GAME, "quordle"), boards: 2 };
const ALL_GREEN = "1122334455";

test("digits cycle a tile through yellow, green and grey, and Enter commits only a whole word", () => {
  assert.equal(rowsOf(typed(NEW_GAME, "crane1223339⏎")), "crane:yg---");
  assert.equal(rowsOf(typed(NEW_GAME, "cran⏎")), "");
  assert.equal(rowsOf(typed({ ...NEW_GAME, shortGuesses: true }, "cra⏎b⏎")), "crab:----");
});

test("a deleted letter takes its colour with it", () => {
  assert.equal(rowsOf(typed(NEW_GAME, "crane15⌫k⏎")), "crank:y----");
});

test("a repeated letter reaches every combination of its tiles' colours", () => {
  const rows = Array.from({ length: 9 }, (_, presses) => rowsOf(typed(NEW_GAME, `speed${"e".repeat(presses)}⏎`)));
  assert.equal(new Set(rows).size, 9);
});

test("a solved board shows no later rows, and a sequence hides the boards that wait", () => {
  const game = typed(TWO_BOARDS, `crane${ALL_GREEN}⏎moist⏎`);
  assert.equal(rowsOf(game), "crane:ggggg,----- moist:,-----");
  assert.equal(rowsOf(typed({ ...TWO_BOARDS, sequence: true }, "crane1⏎")), "crane:y----,");
});

test("removing a row keeps a board complete at the same guess", () => {
  const game = { ...typed(TWO_BOARDS, "crane⏎moist⏎build⏎"), complete: { 0: 2 } };
  assert.equal(rowsOf(withoutRow(game, 0)), "moist:-----,----- build:,-----");
});

test("another game takes its usual rules, and keeps the words that still fit", () => {
  const quordle = withGame(typed({ ...NEW_GAME, maxGuesses: 3 }, "crane⏎"), "quordle");
  assert.deepEqual([quordle.boards, quordle.maxGuesses, quordle.rows.length], [4, null, 1]);
  const fromSix = withGame(typed({ ...NEW_GAME, length: 6 }, "cranes⏎"), "absurdle");
  assert.deepEqual([fromSix.boards, fromSix.length, fromSix.rows], [1, 5, []]);
});

test("a target and earlier answers reach only the games that have them", () => {
  const asked = (game) => requestOf({ ...NEW_GAME, game, target: "crane", past: true });
  assert.deepEqual([asked("wordle").target, asked("wordle").past], [undefined, true]);
  assert.deepEqual([asked("absurdle").target, asked("absurdle").past], ["crane", false]);
});

test("a played game opens as it was played, with the player's own strategy", () => {
  const rows = [
    { guess: "crane", colours: ["g----", "--y--"] },
    { guess: "moist", colours: [null, "-----"] },
  ];
  const game = fromPlayed({ ...NEW_GAME, strategy: "minimax" }, { game: "quordle", boards: 2, rows, complete: [0] });
  const request = requestOf(v.parse(HandGame, game));
  assert.deepEqual([request.rows, request.complete, request.strategy], [rows, [0], "minimax"]);
});
