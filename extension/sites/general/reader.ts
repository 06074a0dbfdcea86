/** Reads a Wordle-like board on any site. */
import type { Colour, SiteSettings } from "../../settings/keys";
import type { Boards, Grid, Tile } from "../site";
import { lookOf, moving, namedColour, signatureOf, textOf } from "./cell";
import { type Hue, hueOf } from "./hue";
import { findLayout, type Layout } from "./layout";
import { ancestorsOf } from "./tree";

export const UNSURE = "has a colour that Tilewise cannot place";
const MAYBE_ENTERED = "looks the same whether or not its row is entered";

interface Cell {
  element: Element;
  letter: string;
  named: Colour | null | undefined;
  look: string;
}

export interface Found extends Boards {
  contrast: boolean;
  /** A row's paint is still changing. */
  settling: boolean;
}

const full = (row: Cell[]): boolean => row.every((cell) => cell.letter);

/** Letters fill a game from the top left, one a tile. In a calendar, spreadsheet or crossword they do not. */
function filledInOrder(board: Cell[][]): boolean {
  const marks = board.map((row) =>
    row.map(({ letter }) => (letter ? (/^\p{L}$/u.test(letter) ? "x" : "?") : ".")).join(""),
  );
  // The row being typed may hold faint reminders of known letters, anywhere.
  return /^(x+ )*([x.]+ )?(\.+ )*$/.test(`${marks.join(" ")} `);
}

/** What each hue stands for, going by which others are on the board. */
function meaningOf(hue: Hue, present: Set<Hue>): Colour | undefined {
  const usual = present.has("green") || present.has("yellow");
  if (hue === "green") return "g";
  if (hue === "yellow") return present.has("orange") || present.has("blue") ? undefined : "y";
  // High contrast has orange for green and blue for yellow.
  if (hue === "blue") return usual ? undefined : "y";
  if (hue === "orange") return !usual ? "g" : present.has("green") && !present.has("yellow") ? "y" : undefined;
  return hue === "neutral" ? "-" : undefined;
}

export class GeneralReader {
  innerRoots: Node[] = [];
  /** Looks seen on empty tiles and on half-typed rows, which therefore are not colours. */
  private readonly blanks = new Set<string>(["none"]);

  /** `expected` says that this address is known to have a game, so that less proof is needed. */
  read(looks: SiteSettings["looks"], expected: boolean): Found | undefined {
    const layout = findLayout();
    this.innerRoots = layout.innerRoots;
    for (const family of layout.families.slice(0, 3)) {
      const found = this.readFamily(family, layout.keys, looks, expected || layout.keys.length > 0);
      if (found) return found;
    }
    return undefined;
  }

  private readFamily(
    family: Layout["families"][number],
    keys: Element[],
    looks: SiteSettings["looks"],
    gameLike: boolean,
  ): Found | undefined {
    const known = new Map<string, Pick<Cell, "named" | "look">>();
    const describe = (element: Element, sampled: boolean, row: number): Cell => {
      const letter = textOf(element);
      if (!letter && !sampled) return { element, letter, named: null, look: "none" };
      const signature = signatureOf(element);
      // A row's own class may paint its tiles, and a turning tile's paint is passing.
      const key = `${row} ${element.parentElement?.getAttribute("class")} ${signature}`;
      const traits = known.get(key) ?? { named: namedColour(signature), look: lookOf(element) };
      known.set(key, traits);
      return { element, letter, ...traits };
    };
    // A stray row of the same shape, such as a title made of tiles, is not a board.
    const tall = family.filter(({ rows }) => rows.length > 1);
    const kept = tall.length && family.length - tall.length < 4 ? tall : family;
    const boards = kept.map(({ rows }, index) =>
      rows.map((row, i) => row.map((element) => describe(element, index < 2, i))),
    );
    const [first = []] = boards;
    const rows = boards.flat();
    const named = rows.some((row) => row.some((cell) => cell.named && cell.letter));
    const shaped = first.length >= 5 && first.length > (first[0]?.length ?? 0);
    const enough = first.length >= 4 || boards.length >= 4 || (named && first.length > 1 && !first.every(full));
    if (!(shaped || (gameLike && enough)) || !boards.every(filledInOrder)) return undefined;
    const empties = rows.filter((row) => !full(row)).flat();
    const emptyLooks = new Set(empties.map((cell) => cell.look));
    // With no keyboard, black squares or rows of uncoloured words mean a crossword.
    const plainWords =
      !named &&
      first.filter(full).length > 1 &&
      first
        .filter(full)
        .flat()
        .every((cell) => hueOf(cell.look) === "neutral" && emptyLooks.has(cell.look));
    const unvaried = !named && !empties.length && new Set(rows.flat().map((cell) => cell.look)).size === 1;
    const chequered =
      first.filter((row) => new Set(row.filter((cell) => !cell.letter).map((cell) => cell.look)).size > 1).length > 1;
    if (plainWords || unvaried || chequered) return undefined;
    if (this.blanks.size > 50) this.blanks.clear();
    for (const row of rows.filter((row) => !full(row) && !row.some((cell) => moving(cell.element) && cell.letter))) {
      for (const cell of row) if (!cell.letter || hueOf(cell.look) === "neutral") this.blanks.add(cell.look);
    }

    const painted = rows
      .filter(full)
      .flat()
      .filter((cell) => cell.named === undefined && !this.blanks.has(cell.look));
    const hues = new Map(
      rows
        .filter(full)
        .flat()
        .map((cell) => [cell.look, "neutral" as Hue]),
    );
    for (const look of hues.keys()) hues.set(look, hueOf(look));
    const present = new Set(hues.values());
    const grids = boards.map((board) =>
      this.colourBoard(board, looks, (look) => meaningOf(hues.get(look) ?? "other", present), rows),
    );
    const lastRows = boards.slice(0, 4).flatMap((board) => board.findLast(full) ?? []);
    const holders = kept.map(({ holder }) => holder);
    const root = [holders[0] as Element, ...ancestorsOf(holders[0] as Element)].find((element) =>
      holders.every((holder) => holder === element || [...ancestorsOf(holder)].includes(element)),
    );
    const corners = kept.flatMap(({ rows }) => [rows[0]?.[0], rows.at(-1)?.at(-1)].flatMap((cell) => cell ?? []));
    return {
      root: root ?? document.body,
      grids,
      keepClear: [...corners, ...keys],
      contrast: present.has("blue") || (present.has("orange") && !present.has("green")),
      settling: lastRows.some((cell) => painted.includes(cell) && moving(cell.element)),
    };
  }

  /** The player's word comes first, then a colour named in the markup, then the paint. */
  private colourBoard(
    board: Cell[][],
    looks: SiteSettings["looks"],
    byHue: (look: string) => Colour | undefined,
    everyRow: Cell[][],
  ): Grid {
    const taught = (cell: Cell): Colour | undefined => (Object.hasOwn(looks, cell.look) ? looks[cell.look] : undefined);
    const vivid = (cell: Cell): boolean =>
      Boolean(cell.named) ||
      (cell.named !== null && (taught(cell) ?? byHue(cell.look)) !== "-" && !this.blanks.has(cell.look));
    return board.map((row, index) => {
      const followed = board[index + 1]?.some((cell) => cell.letter) ?? false;
      return row.map((cell): Tile => {
        const { element, letter, named, look } = cell;
        if (!full(row) || named === null) return { element, letter };
        const blank = this.blanks.has(look);
        const colour = (blank && named ? undefined : taught(cell)) ?? named ?? byHue(look);
        if (!colour) return blank ? { element, letter } : { element, letter, doubt: UNSURE };
        if (named || colour !== "-" || followed) return { element, letter, colour };
        // A plain tile in the last row is grey, or only typed.
        const greyElsewhere = everyRow.some(
          (other) =>
            other !== row && other.some(vivid) && other.some((twin) => twin.look === look && twin.named === undefined),
        );
        if (blank && (taught(cell) || (greyElsewhere && everyRow.length === board.length))) {
          return row.some(vivid) ? { element, letter, colour } : { element, letter, doubt: MAYBE_ENTERED };
        }
        const namesGreys = everyRow.some((other) => other.some((twin) => twin.named === "-"));
        return blank || namesGreys ? { element, letter } : { element, letter, colour };
      });
    });
  }
}
