/** Wordle-like games with unlike markup, for the general reader; and pages that are no game. */
import { colour, keyboard, listen, page } from "./common.js";

function game({
  kind,
  answers,
  limit = answers.length + 5,
  played = [],
  palette = ["#6aaa64", "#c9b458", "#787c7e"],
  keys = true,
}) {
  const state = { typed: "", rows: [...played] };
  const length = answers[0].length;
  const pick = (mark, values) => values["gy-".indexOf(mark)] ?? "";
  const each = (items, render) => items.map(render).join("");
  const MARKUP = {
    table: (rows) =>
      `<table>${each(rows, (row) => `<tr>${each(row, ([l, c]) => `<td class="letter ${pick(c, ["letter-correct", "letter-elsewhere", "letter-absent"])}">${l}</td>`)}</tr>`)}</table>`,
    utility: (rows) =>
      `<div>${each(rows, (row) => `<div class="flex">${each(row, ([l, c]) => `<div class="w-14 text-right ${pick(c, ["bg-green-500", "bg-yellow-500", "bg-slate-400"]) || "bg-white"}"><span>${l}</span></div>`)}</div>`)}</div>`,
    inline: (rows) =>
      `<div style="display:grid;grid-template-columns:repeat(${length},50px);gap:4px">${each(rows.flat(), ([l, c]) => `<b style="height:50px;line-height:50px;outline:1px solid #888;background:${pick(c, palette) || "none"}">${l}</b>`)}</div>`,
    svg: (rows) =>
      `<svg width="${length * 54}" height="${limit * 54}">${each(rows, (row, r) => each(row, ([l, c], i) => `<rect x="${i * 54}" y="${r * 54}" width="50" height="50" stroke="#888" fill="${pick(c, palette) || "#fff"}"/><text x="${i * 54 + 18}" y="${r * 54 + 32}">${l}</text>`))}</svg>`,
    many: (rows) =>
      `<section>${each(rows, (row) => `<div class="flex">${each(row, ([l, c]) => `<i class="cell" data-status="${pick(c, ["hit", "misplaced", "miss"])}">${l}</i>`)}</div>`)}</section>`,
  };
  const rowsOf = (answer) =>
    Array.from({ length: limit }, (_, r) => {
      const done = state.rows.slice(0, r).includes(answer);
      const word = done ? "" : (state.rows[r] ?? (r === state.rows.length ? state.typed : ""));
      return Array.from({ length }, (_, i) => [
        word[i]?.toUpperCase() ?? "",
        word && state.rows[r] ? colour(word, answer)[i] : "?",
      ]);
    });
  const example = (word) =>
    `<div class="flex">${each([...word], (l, i) => `<div class="w-14 ${i ? "" : "correct bg-green-500"}">${l}</div>`)}</div><p>One letter is right.</p>`;
  document.querySelector("#app").innerHTML =
    `<div id="boards"></div>${keys ? keyboard(() => "") : ""}<footer>${each(["WEARY", "PILLS", "VAGUE"], example)}</footer>`;
  const boards = document.querySelector("#boards");
  const shadow = (parent, tag, html) =>
    Object.assign(parent.appendChild(document.createElement(tag)).attachShadow({ mode: "open" }), { innerHTML: html });
  let draw = () => (boards.innerHTML = each(answers, (answer) => MARKUP[kind](rowsOf(answer))));
  if (kind === "shadow") {
    const board = shadow(boards, "game-app", '<div id="board" style="display:grid;gap:5px"></div>').firstChild;
    const tiles = rowsOf(answers[0]).map((row) => {
      const holder = shadow(board, "game-row", '<div class="row" style="display:flex;gap:5px"></div>').firstChild;
      return row.map(() =>
        shadow(
          holder,
          "game-tile",
          '<style>:host{display:block}</style><div class="tile" style="width:50px;height:50px;outline:1px solid #888"></div>',
        ),
      );
    });
    draw = () =>
      rowsOf(answers[0])
        .flat()
        .forEach(([letter, mark], i) => {
          const root = tiles.flat()[i];
          root.lastChild.textContent = letter;
          root.lastChild.style.background = pick(mark, palette);
          root.host.setAttribute("letter", letter);
          root.host.setAttribute("evaluation", pick(mark, ["correct", "present", "absent"]));
        });
  }
  listen(state, { length, over: () => answers.every((answer) => state.rows.includes(answer)), draw });
  draw();
}

const STYLE = `
  #boards { display: flex; flex-wrap: wrap; gap: 12px; justify-content: center; max-width: 640px; margin: 16px auto }
  .flex { display: flex; gap: 3px; justify-content: center; margin-bottom: 3px }
  td, .w-14 { width: 50px; height: 50px; outline: 1px solid #888; line-height: 50px }
  .letter-correct, .bg-green-500, [data-status=hit] { background: oklch(72% 0.22 150) }
  .letter-elsewhere, .bg-yellow-500, [data-status=misplaced] { background: oklch(80% 0.18 86) }
  .letter-absent, .bg-slate-400, [data-status=miss] { background: #94a3b8 } .bg-white { background: #fff }
  .cell { width: 25px; height: 18px; outline: 1px solid #8884; font: 12px/18px system-ui }`;

export const relativePage = (options) => page("A relative of Wordle", STYLE, game, options);

const table = (rows, cell = (text) => `<td>${text}</td>`) =>
  `<table>${rows.map((row) => `<tr>${[...row].map(cell).join("")}</tr>`).join("")}</table>`;
const ordinary = (body) =>
  `<!doctype html><style>td { width: 44px; height: 44px; border: 1px solid #888; text-align: center } input { width: 40px }</style>${body}`;
const square = (letter) => (letter === "#" ? '<td style="background:#000"></td>' : `<td>${letter.trim()}</td>`);
const days = Array.from({ length: 6 }, (_, week) =>
  Array.from({ length: 7 }, (_, day) => (week * 7 + day < 31 ? week * 7 + day + 1 : "")),
);

export const ORDINARY_PAGES = {
  calendar: ordinary(table(["SMTWTFS", ...days])),
  spreadsheet: ordinary(table([" ABCD", ..."123456789".split("").map((n) => [n, "", "", "", ""])])),
  "blank spreadsheet": ordinary(
    table(["ABCDE", ...Array(7).fill("     ")], (text) => (text.trim() ? `<th>${text}</th>` : "<td><input></td>")),
  ),
  "solved crossword": ordinary(table(["HEART", "EMBER", "ABUSE", "RESIN", "TREND"], square)),
  "crossword with blocks": ordinary(table(["CAT#S", "  # #", "#    ", "  #  ", " #   ", "    #"], square)),
  "empty crossword": ordinary(table(["##   ", "#    ", "     ", "     ", "    #", "   ##"], square)),
};
