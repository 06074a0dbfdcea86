/** A stand-in for Wordle: the board mounts after Play, tiles turn one by one, and the help holds example tiles. */
import { colour, element, keyboard, type Look, listen, type Mark, page, type State } from "./common";

interface Options extends Look {
  answer?: string;
  hard?: boolean;
  /** How long one tile takes to turn. */
  turnMs?: number;
  /** A turning tile's label changes before its state does. */
  labelsFirst?: boolean;
  refuses?: string[];
  played?: string[];
  /** The board is there without a click on Play. */
  autoplay?: boolean;
}

function game({
  answer = "guano",
  hard = false,
  turnMs = 15,
  labelsFirst = false,
  refuses = [],
  played = [],
  autoplay = false,
}: Options): void {
  const state: State = { typed: "", rows: JSON.parse(sessionStorage.rows ?? JSON.stringify(played)), busy: false };
  const STATES = { g: "correct", y: "present", "-": "absent" };
  const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"];
  const app = element("#app");
  const tile = (i: number) =>
    `<div><div class="Tile-module_tile__x9Zk" role="img" aria-roledescription="tile" data-testid="tile" data-state="empty" aria-label="${ORDINALS[i]} letter, empty"></div></div>`;
  const row = (r: number) =>
    `<div class="Row-module_row__a1B" role="group" aria-label="Row ${r + 1}">${[...answer].map((_, i) => tile(i)).join("")}</div>`;
  const tilesOf = (r: number) => [...app.querySelectorAll<HTMLElement>(`[aria-label="Row ${r + 1}"] [data-testid]`)];
  const save = () => {
    sessionStorage.rows = JSON.stringify(state.rows);
    const data = { currentRowIndex: state.rows.length, status: "IN_PROGRESS", hardMode: hard, boardState: state.rows };
    localStorage["games-state-wordleV2/ANON"] = JSON.stringify({
      states: [{ data: { ...data, isPlayingArchive: /\d{4}-/.test(location.pathname) } }],
    });
  };
  const write = (r: number, word: string) =>
    tilesOf(r).forEach((box, i) => {
      box.textContent = word[i] ?? "";
      box.dataset.state = word[i] ? "tbd" : "empty";
      box.ariaLabel = `${ORDINALS[i]} letter, ${word[i]?.toUpperCase() ?? "empty"}`;
    });
  const turn = async (r: number) => {
    const guess = state.rows[r] ?? "";
    state.busy = true;
    write(r, guess);
    for (const [i, box] of tilesOf(r).entries()) {
      const name = STATES[colour(guess, answer)[i] as Mark];
      const steps = [
        () => (box.ariaLabel += `, ${name}${name === "present" ? " in another position" : ""}`),
        () => box.setAttribute("data-state", name),
      ];
      for (const step of labelsFirst ? steps : steps.reverse()) {
        if (turnMs) await new Promise((resolve) => setTimeout(resolve, turnMs / 2));
        step();
      }
    }
    state.busy = false;
  };
  const obeysHardMode = (word: string) =>
    state.rows.every((guess) => {
      const colours = colour(guess, answer);
      const revealed = (letter: string) =>
        [...guess].filter((other, i) => other === letter && colours[i] !== "-").length;
      return [...guess].every(
        (letter, i) => (colours[i] !== "g" || word[i] === letter) && word.split(letter).length > revealed(letter),
      );
    });
  const mount = () => {
    const keys = keyboard((face) => `data-key="${face}" data-state="absent"`);
    app.innerHTML = `<main id="wordle-app-game"><div class="Board-module_boardContainer__q7"><div class="Board-module_board__Zy3">${[0, 1, 2, 3, 4, 5].map(row).join("")}</div></div>${keys}</main>`;
    state.rows.forEach((_, r) => void turn(r));
  };
  const example = [..."weary"]
    .map((letter) => `<div data-testid="tile" aria-roledescription="tile" data-state="correct">${letter}</div>`)
    .join("");
  app.insertAdjacentHTML("beforebegin", `<dialog><div role="group" aria-label="Row 1">${example}</div></dialog>`);
  app.innerHTML = `<p>Get 6 chances to guess a word.</p><button id="play">Play</button>`;
  element("#play").onclick = mount;
  window.newGame = (next) => {
    [answer, state.rows, state.typed] = [next, [], ""];
    mount();
  };
  save();
  if (autoplay) mount();
  listen(state, {
    length: answer.length,
    accepts: (word) => !refuses.includes(word) && (!hard || obeysHardMode(word)),
    over: () => state.rows.includes(answer) || state.rows.length === 6,
    entered: () => {
      save();
      turn(state.rows.length - 1);
    },
    draw: () => write(state.rows.length, state.typed),
  });
}

const STYLE = `
  [class^=Board-module_board__] { display: grid; gap: 5px; width: max-content; margin: 24px auto 20px }
  [class^=Row-] { display: flex; gap: 5px }
  [class^=Tile-] { width: 56px; height: 56px; border: 2px solid #8886; font: 700 30px/56px system-ui; text-transform: uppercase }
  [class^=Tile-]:is([data-state=correct], [data-state=present], [data-state=absent]) { border-color: transparent; color: #fff; background: #787c7e }
  div[class^=Tile-][data-state=correct] { background: #6aaa64 }
  div[class^=Tile-][data-state=present] { background: #c9b458 }`;

export const WORDLE_URL = "https://www.nytimes.com/games/wordle/index.html";
export const wordlePage = (options: Options = {}): string => page("Wordle (stand-in)", STYLE, game, options);
