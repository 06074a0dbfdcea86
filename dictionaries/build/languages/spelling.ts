/** How each language's games spell its words, and which words look inflected. */
import { LANGUAGE_SPECS } from "../../../extension/model/generated";
import type { Language } from "./sources";

/** In lower case, with no accent but on the language's own letters. ß is SS on tiles, which are capitals. */
export function spelled(language: Language, word: string): string {
  const own = LANGUAGE_SPECS[language].letters;
  const plain = (letter: string): string =>
    own.includes(letter) ? letter : letter.normalize("NFKD").replace(/\p{M}/gu, "");
  const joined = word.toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("ß", "ss");
  return joined.replace(/[^a-z]/gu, plain);
}

/** How some games spell a word instead: Spanish ones without Ñ, and German ones with ß or without umlauts. */
export function otherSpellings(language: Language, word: string): string[] {
  if (language === "es") return [spelled(language, word).replaceAll("ñ", "n")];
  if (language !== "de") return [];
  return [
    word.toLowerCase(),
    spelled(language, word).replaceAll("ä", "ae").replaceAll("ö", "oe").replaceAll("ü", "ue"),
  ];
}

/**
 * For the languages whose packages name no headwords: a headword's ending, then the endings that inflection
 * puts in its place. Those that as often make a noun, such as the E of PORTE, are left out.
 */
const ENDINGS: Partial<Record<Language, Record<string, string>>> = {
  fr: {
    "": "s x",
    er: "a ai as at ez ee ait ais ent ons iez era erai erez eras ions ames ates asse erent erait erons eront aient",
    ir: "it ira irai irez iras irent irait irons iront issez imes ites",
    re: "ez ait ais ons iez ra rai rez ras ions rait rons ront aient",
  },
  pt: {
    "": "s es",
    ar: "ou ei ai am em ava ara amos emos avam aram arem arei arao aria asse aste ando armos ardes",
    er: "i eu ei am em ia iam era emos amos eram erem erei erao eria esse este endo",
    ir: "i iu am em ia iam ira imos amos iram irem irei irao iria isse iste indo",
  },
  nl: { "": "s e t te de ten den je jes tje st ste", en: "t te de ten den" },
};

/** A test of whether a word is an inflection of another among `words`. */
export function looksInflected(language: Language, words: Set<string>): (word: string) => boolean {
  const rules = Object.entries(ENDINGS[language] ?? {}).flatMap(([head, endings]) =>
    endings.split(" ").map((ending) => ({ head, ending })),
  );
  return (word) =>
    rules.some(({ head, ending }) => word.endsWith(ending) && words.has(word.slice(0, -ending.length) + head));
}
