/** Which language the advice is in, why, and the way to change it. */
import type { LanguageShown, Send, View } from "../messaging/view";
import { LANGUAGE_SPECS, type Language } from "../model/protocol";
import { Alert, Choice, Disclosure } from "../ui/controls";
import { LANGUAGE_OPTIONS } from "../ui/options";

interface Props {
  view: View;
  send: Send;
}

const BASES: Record<LanguageShown["basis"], string> = {
  chosen: "your choice",
  words: "by the words played",
  page: "by the page",
  assumed: "assumed",
};

const nameOf = (code: string): string | undefined =>
  code === "und" ? undefined : new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code);

/** The language that the game seems to be in, when that is not the advice's and the player has not overruled it. */
export const otherLanguage = ({ words: { language, ownList } }: View): string | undefined =>
  ownList || language?.basis === "chosen" || language?.seeming === language?.code ? undefined : language?.seeming;

export function LanguageChoice({ view, send }: Props) {
  return (
    <Choice<Language | null>
      label="Language of the words"
      value={view.settings.language}
      options={[[null, "Auto"], ...LANGUAGE_OPTIONS]}
      onChange={(value) => send({ type: "set", name: "language", value })}
    />
  );
}

export function LanguageNote({ view, send }: Props) {
  const { language, ownList } = view.words;
  if (!language || ownList) return null;
  const { code, basis, seeming } = language;
  const { name } = LANGUAGE_SPECS[code];
  const other = otherLanguage(view);
  const otherName = (seeming && nameOf(seeming)) ?? "another language";
  const overruled = basis === "chosen" && seeming && seeming !== code ? `; the page seems ${otherName}` : "";
  const choose = (value: string) => () => send({ type: "set", name: "language", value });
  return (
    <div class="language" data-language={code}>
      <Disclosure key={`${code} ${basis}`} label={`${name} words (${BASES[basis]}${overruled})`}>
        <LanguageChoice view={view} send={send} />
      </Disclosure>
      {other && (
        <Alert>
          <strong>
            This game may be in {otherName}, and the advice is in {name}.
          </strong>
          {!(other in LANGUAGE_SPECS) && " Tilewise has no words for it, but can use a list of yours."}
          <div class="actions">
            {other in LANGUAGE_SPECS ? (
              <button type="button" onClick={choose(other)}>
                Use {otherName}
              </button>
            ) : (
              <button type="button" onClick={() => send({ type: "set", name: "ownList", value: true })}>
                Use my own list
              </button>
            )}
            <button type="button" class="link" onClick={choose(code)}>
              Keep {name}
            </button>
          </div>
        </Alert>
      )}
    </div>
  );
}
