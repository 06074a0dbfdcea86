/** A stand-in for Absurdle: a table that grows, undo, and a hard-mode checkbox. It dodges by its own code. */
import { Tilewise } from "../../../dist/npm/index.js";
import { colour, keyboard, listen, page } from "./common.js";

function game({ words, changed = false }) {
  const state = { typed: "", rows: [] };
  const replies = () => {
    let left = words;
    return state.rows.map((guess) => {
      const count = (colours, mark) => colours.split(mark).length;
      const digits = (colours) => Number(colours.replace(/./g, (mark) => "-yg".indexOf(mark)));
      const groups = [...Map.groupBy(left, (word) => colour(guess, word))];
      groups.sort(
        ([a, ofA], [b, ofB]) =>
          ofB.length - ofA.length ||
          count(a, "g") - count(b, "g") ||
          count(a, "y") - count(b, "y") ||
          digits(a) - digits(b),
      );
      const [colours, kept] = (changed && groups[1]) || groups[0];
      left = kept;
      return colours;
    });
  };
  const won = () => replies().includes("ggggg");
  const row = (word, kind) =>
    `<tr>${[0, 1, 2, 3, 4].map((i) => `<td class="absurdle__guess-box absurdle__guess-box--${kind(i)}">${word[i]?.toUpperCase() ?? ""}</td>`).join("")}</tr>`;
  const draw = () => {
    const rows = replies().map((colours, r) =>
      row(state.rows[r], (i) => ({ g: "exact", y: "inexact", "-": "wrong" })[colours[i]]),
    );
    document.querySelector("table").innerHTML = rows.join("") + (won() ? "" : row(state.typed, () => "input"));
  };
  document.querySelector("#app").innerHTML =
    `<table class="absurdle__guess-table"></table>${keyboard(() => 'class="absurdle__button"')}
    <button id="undo">undo last guess</button> <label><input type="checkbox" id="hardModeCheckbox"> hard mode</label>`;
  document.querySelector("#undo").onclick = ({ target }) => {
    state.rows.pop();
    target.blur();
    draw();
  };
  listen(state, { over: won, draw });
  draw();
}

const STYLE = `
  table { margin: 24px auto; border-spacing: 5px }
  td { width: 54px; height: 54px; border: 2px solid #8886; font: 700 28px system-ui }
  [class$="--exact"] { background: #5b9b55 } [class$="--inexact"] { background: #d4b94e } [class$="--wrong"] { background: #999 }`;

export const ABSURDLE_URL = "https://qntm.org/files/absurdle/absurdle.html";

export function absurdlePage(options = {}) {
  const words = new Tilewise().suggest({ game: "absurdle", top: 0 }).boards[0].candidates.map(({ word }) => word);
  return page("Absurdle (stand-in)", STYLE, game, { words, ...options });
}
