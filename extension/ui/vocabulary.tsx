import type { Vocabulary } from "../model/protocol";
import { Switch } from "./controls";

export function VocabularySwitch({ value, onChange }: { value: Vocabulary; onChange(value: Vocabulary): void }) {
  const everyday = value === "everyday";
  return (
    <div>
      <Switch label="Everyday words only" on={everyday} onChange={(on) => onChange(on ? "everyday" : "all")} />
      <p class="quiet">
        {everyday
          ? "A rare word is offered only if it wins clearly more often."
          : "Any accepted word may be suggested, however obscure."}
      </p>
    </div>
  );
}
