/** Reads a Wordle-like board on any site. */

import type { Colour } from "../../model/schemas";
import type { SiteSettings } from "../../storage/settings";
import type { Boards, Grid, Tile } from "../site";
import { type Cell, describe, full, moving } from "./cell";
import { type Hue, hueOf } from "./hue";
import { findLayout } from "./layout";
import { isGame } from "./plausible";
import { commonAncestor } from "./tree";

const UNSURE = "has a colour that Tilewise cannot place";
const MAYBE_ENTERED = "looks the same whether or not its row is entered";
const MOST_BLANKS = 50;

export interface Found extends Boards {
  contrast: boolean;
  /** A row's paint is still changing. */
  settling: boolean;
}

/** What a hue stands for, going by which others are on the board. */
function meaningOf(hue: Hue | undefined, present: Set<Hue>): Colour | undefined {
  const usual = present.has("green") || present.has("yellow");
  if (hue === "green") return "g";
  if (hue === "yellow") return present.has("orange") || present.has("blue") ? undefined : "y";
  // High contrast has orange for green and blue for yellow.
  if (hue === "blue") return usual ? undefined : "y";
  if (hue === "orange") return !usual ? "g" : present.has("green") && !present.has("yellow") ? "y" : undefined;
  return hue === "neutral" ? "-" : undefined;
}

/** The player's word comes first, then a colour named in the markup, then the paint. */
function colourBoards(
  boards: Cell[][][],
  taught: Map<string, Colour>,
  blanks: Set<string>,
  hues: Map<string, Hue>,
): Grid[] {
  const present = new Set(hues.values());
  const colourOf = ({ named, look }: Cell): Colour | undefined =>
    (named && blanks.has(look) ? undefined : taught.get(look)) ?? named ?? meaningOf(hues.get(look), present);
  const vivid = (cell: Cell): boolean => Boolean(cell.named) || (colourOf(cell) !== "-" && !blanks.has(cell.look));
  const namesGreys = boards.flat(2).some((cell) => cell.named === "-");
  // On a single board, the looks that earlier rows show to be grey.
  const earlier = boards.length === 1 ? boards.flat().filter(full).slice(0, -1) : [];
  const greys = new Set(earlier.flat().flatMap((cell) => (vivid(cell) ? [] : cell.look)));

  const read = (cell: Cell, row: Cell[], followed: boolean): Partial<Tile> => {
    if (!full(row) || cell.named === null) return {};
    const [colour, blank] = [colourOf(cell), blanks.has(cell.look)];
    if (!colour) return blank ? {} : { doubt: UNSURE };
    if (cell.named || colour !== "-" || followed) return { colour };
    // A plain tile in the last row is grey, or only typed.
    if (blank && (taught.has(cell.look) || greys.has(cell.look)))
      return row.some(vivid) ? { colour } : { doubt: MAYBE_ENTERED };
    return blank || namesGreys ? {} : { colour };
  };
  return boards.map((board) =>
    board.map((row, index) => {
      const followed = board[index + 1]?.some((cell) => cell.letter) ?? false;
      return row.map((cell) => ({ element: cell.element, letter: cell.letter, ...read(cell, row, followed) }));
    }),
  );
}

export class GeneralReader {
  innerRoots: Node[] = [];
  /** Looks seen on empty tiles and on half-typed rows, which therefore are not colours. */
  #blanks = new Set<string>();

  /** `expected` says that this address is known to have a game, so that less proof is needed. */
  read(looks: SiteSettings["looks"], expected: boolean): Found | undefined {
    const { families, keys, innerRoots } = findLayout();
    this.innerRoots = innerRoots;
    for (const family of families.slice(0, 3)) {
      // A stray row of the same shape, such as a title made of tiles, is not a board.
      const tall = family.filter(({ rows }) => rows.length > 1);
      const kept = tall.length && family.length - tall.length < 4 ? tall : family;
      const boards = describe(kept.map(({ rows }) => rows));
      if (!isGame(boards, expected || keys.length > 0)) continue;
      return {
        root: commonAncestor(kept.map(({ holder }) => holder)) ?? document.body,
        keys,
        ...this.#colour(boards, looks),
      };
    }
    return undefined;
  }

  #colour(boards: Cell[][][], looks: SiteSettings["looks"]): Omit<Found, "root" | "keys"> {
    if (this.#blanks.size > MOST_BLANKS) this.#blanks.clear();
    const blanks = this.#blanks.add("none");
    for (const { letter, look } of boards.flat().flatMap((row) => (full(row) ? [] : row))) {
      if (!blanks.has(look) && (!letter || hueOf(look) === "neutral")) blanks.add(look);
    }
    const lettered = new Set(boards.flat().flatMap((row) => (full(row) ? row.map((cell) => cell.look) : [])));
    const hues = new Map([...lettered].map((look) => [look, hueOf(look)]));
    const has = (hue: Hue): boolean => [...hues.values()].includes(hue);
    const newest = boards.slice(0, 4).flatMap((board) => board.findLast(full) ?? []);
    return {
      grids: colourBoards(boards, new Map(Object.entries(looks)), blanks, hues),
      contrast: has("blue") || (has("orange") && !has("green")),
      settling: newest.some((cell) => cell.named === undefined && !blanks.has(cell.look) && moving(cell.element)),
    };
  }
}
