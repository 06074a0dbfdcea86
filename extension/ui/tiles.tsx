import { COLOUR_NAMES, upper } from "../model/format";

/** A word as tiles. Each colour also has a mark of its own. */
export function Tiles({ word, colours, small }: { word: string; colours?: string | null; small?: boolean }) {
  const letters = [...upper(word)];
  const label = colours ? `${word}: ${[...colours].map((colour) => COLOUR_NAMES[colour]).join(", ")}` : word;
  return (
    <span class={small ? "tiles small" : "tiles"} role="img" aria-label={label}>
      {letters.map((letter, i) => (
        <span key={i} class="tile" data-colour={colours?.[i]}>
          {letter}
        </span>
      ))}
    </span>
  );
}
