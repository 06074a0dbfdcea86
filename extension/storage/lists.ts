/** The word lists that the player imported. */
import * as v from "valibot";
import { key } from "./store";

const StoredList = v.nullable(v.object({ id: v.string(), name: v.string(), count: v.number(), words: v.string() }));
export type StoredList = v.InferOutput<typeof StoredList>;

export const LIST_KEYS = {
  answers: key("list:answers", StoredList, null),
  guesses: key("list:guesses", StoredList, null),
};
