/** Hints that do not spoil. What is covered is not rendered at all. */
import { useState } from "preact/hooks";
import type { Send } from "../messaging/view";
import { upper } from "../model/format";
import { Tiles } from "../ui/tiles";
import { typing } from "./typing";

/** `settled` is false while search may still change the word. */
export function Covered({ word, settled, send }: { word: string; settled: boolean; send: Send }) {
  const [shown, setShown] = useState(0);
  const letters = [...upper(word)];
  if (shown >= letters.length) {
    return (
      <div class="best">
        <button
          type="button"
          class="pick"
          data-word={word}
          aria-label={`Type ${word}, the best guess`}
          onClick={typing(word, send)}
        >
          <Tiles word={word} />
        </button>
      </div>
    );
  }
  return (
    <div class="best">
      <p
        class="tiles"
        role="img"
        aria-live="polite"
        aria-label={shown ? `The best word starts ${letters.slice(0, shown).join(" ")}` : "The best word is covered"}
      >
        {letters.map((letter, i) => (
          <span key={i} class="tile" data-covered={i >= shown || undefined}>
            {i < shown ? letter : "?"}
          </span>
        ))}
      </p>
      <button type="button" disabled={!settled} onClick={() => setShown(shown + 1)}>
        {settled ? "Reveal a letter" : "Searching…"}
      </button>
    </div>
  );
}
