/** The player's own word lists: import, export and removal. */

import { useState } from "preact/hooks";
import type { ReadList } from "../../messaging/engine/messages";
import { count, counted, megabytes, WORD_LENGTHS } from "../../model/format";
import { LIMIT } from "../../model/protocol";
import { LIST_KEYS, type StoredList } from "../../storage/lists";
import { notify, write } from "../../storage/store";
import { Alert } from "../../ui/controls";
import { DICTIONARY_OPTIONS } from "../../ui/options";
import { engine } from "./engine";
import { download, FileButton } from "./files";

async function readList(file: File, channel: string): Promise<ReadList> {
  // The engine checks this too, but a huge file should never be read.
  if (file.size > LIMIT.listBytes) throw new Error(`it is over the limit of ${megabytes(LIMIT.listBytes)}`);
  const bytes = await file.arrayBuffer();
  return new Promise((resolve, reject) => {
    engine.ask(channel, { file: bytes }, ({ list, error }) =>
      list ? resolve(list) : reject(new Error(error?.message)),
    );
  });
}

function OwnList({
  kind,
  list,
  onImport,
}: {
  kind: keyof typeof LIST_KEYS;
  list: StoredList;
  onImport(words: string): void;
}) {
  const [outcome, setOutcome] = useState<ReadList | string>();
  const take = async (file: File): Promise<void> => {
    try {
      const read = await readList(file, kind);
      await write(LIST_KEYS[kind], {
        id: `${Date.now()}-${Math.random()}`,
        name: file.name,
        count: read.count,
        words: read.words,
      });
      setOutcome(read);
      onImport(read.words);
    } catch (error) {
      setOutcome(`${file.name} was not imported: ${(error as Error).message}`);
    }
  };
  const remove = (): void => {
    setOutcome(undefined);
    write(LIST_KEYS[kind], null).catch(notify);
  };
  const absent =
    kind === "answers" ? "None: any of your guesses may be the answer." : "None: only your answers are guessed.";
  return (
    <section class="card" aria-label={`Your ${kind}`}>
      <h3>Your {kind}</h3>
      <p role="status">{list ? `${counted(list.count, "word")} from ${list.name}` : absent}</p>
      {typeof outcome === "string" && <Alert>{outcome}</Alert>}
      {typeof outcome === "object" &&
        outcome.skipped.map(({ reason, count: skipped, examples }) => (
          <p key={reason} class="quiet">
            Skipped {count(skipped)}, {reason}: {examples.join(", ")}
            {skipped > examples.length && ", …"}
          </p>
        ))}
      <div class="actions">
        <FileButton label={`Import ${kind}`} onFile={take} />
        <button
          type="button"
          disabled={!list}
          onClick={() => download(`${kind}.txt`, `${list?.words.replaceAll(" ", "\n")}\n`)}
        >
          Export
        </button>
        <button type="button" disabled={!list} onClick={remove}>
          Remove
        </button>
      </div>
    </section>
  );
}

export function WordLists({
  answers,
  guesses,
  onImport,
}: {
  answers: StoredList;
  guesses: StoredList;
  onImport(words: string): void;
}) {
  return (
    <div class="prose">
      <h2>Your own word lists</h2>
      <p>
        Words of {WORD_LENGTHS} Latin, Greek or Cyrillic letters: one a line, or with commas, semicolons, tabs or spaces
        between, or a JSON array. At most {megabytes(LIMIT.listBytes)} and {count(LIMIT.listWords)} words. Importing a
        list selects the dictionary “My lists”.
      </p>
      <OwnList kind="answers" list={answers} onImport={onImport} />
      <OwnList kind="guesses" list={guesses} onImport={onImport} />
      <h2>The built-in dictionaries</h2>
      {DICTIONARY_OPTIONS.map(([id, name, contents]) => (
        <p key={id}>
          <strong>{name}.</strong> {contents}
        </p>
      ))}
      <p>
        In all of them common words count as likelier, by the frequencies of wordfreq. See the{" "}
        <a href="NOTICES.txt">sources and licences</a>.
      </p>
    </div>
  );
}
