import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

/** `chrome.storage.local`, in memory. It must exist before the store is imported. */
let entries;
let full;
const watchers = new Set();
globalThis.TARGET = "chrome";
globalThis.chrome = {
  runtime: { id: "tilewise" },
  storage: {
    local: {
      get: async (name) => structuredClone(name === null ? entries : { [name]: entries[name] }),
      async set(changes) {
        if (full) throw new Error("QUOTA_BYTES quota exceeded");
        Object.assign(entries, structuredClone(changes));
        for (const watcher of watchers) watcher(changes);
      },
      remove: async (name) => void delete entries[name],
    },
    onChanged: { addListener: (hear) => watchers.add(hear), removeListener: (hear) => watchers.delete(hear) },
  },
};

const { HandGame } = await import("../../extension/entries/solver/game.ts");
const { gameInHash, hashWithGame } = await import("../../extension/messaging/handover.ts");
const { deleteGame, exportGames, importGames, saveGame, savedGames } = await import(
  "../../extension/storage/history.ts"
);
const { LIST_KEYS } = await import("../../extension/storage/lists.ts");
const { OWN_SITES, PAST_ANSWERS, siteKeys } = await import("../../extension/storage/settings.ts");
const { follow, key, onNotice, read, write } = await import("../../extension/storage/store.ts");

const VERSION_1 = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
const GAME = VERSION_1["game:1"].data;
const { level, opener } = siteKeys("wordle");
const keptAside = () => Object.entries(entries).flatMap(([name, value]) => (name.startsWith("aside:") ? [value] : []));
const fileOf = (text) => new File([text], "games.json");

let notices;
onNotice((notice) => notices.push(notice));
beforeEach(() => {
  [entries, full, notices] = [{}, false, []];
});

test("every entry of format version 1 opens whole", async () => {
  entries = structuredClone(VERSION_1);
  const settings = Object.values(siteKeys("wordle"));
  const keys = [...settings, OWN_SITES, PAST_ANSWERS, ...Object.values(LIST_KEYS), key("solver", HandGame, null)];
  const opened = { "game:1": { version: 1, data: (await savedGames())[0] } };
  for (const each of keys) opened[each.name] = { version: 1, data: await read(each) };
  assert.deepEqual([opened, notices], [VERSION_1, []]);
});

test("a setting has its default until it is written, and a wrong value is refused", async () => {
  assert.equal(await read(opener), null);
  await write(opener, "señor");
  for (const word of ["abc", "abcdefghi", "cr4ne"]) await assert.rejects(write(opener, word));
  assert.deepEqual(entries, { "site:wordle:opener": { version: 1, data: "señor" } });
});

test("a damaged or newer entry is kept aside once, before anything overwrites it", async () => {
  const [damaged, newer] = [
    { version: 1, data: 9 },
    { version: 2, data: "crane" },
  ];
  entries = { [level.name]: damaged, [opener.name]: newer };
  assert.equal(await read(level), 4);
  await write(level, 2);
  await write(opener, "moist");
  assert.deepEqual(keptAside(), [damaged, newer]);
  assert.match(notices[0], /"site:wordle:level" is damaged/);
  assert.match(notices.at(-1), /"site:wordle:opener" is from a newer Tilewise/);
});

test("a write to full storage says so, and leaves the old entry", async () => {
  await write(level, 2);
  full = true;
  await assert.rejects(write(level, 3), /storage is full/);
  assert.equal(await read(level), 2);
});

test("a follower hears its own keys until it stops", async () => {
  const heard = [];
  const stop = follow({ level }, (values) => heard.push(values.level));
  for (const step of [() => write(level, 1), () => write(opener, "crane"), stop, () => write(level, 2)]) {
    await settled();
    await step();
  }
  await settled();
  assert.deepEqual(heard, [4, 1]);
});

test("a game is saved once, and returns from an export", async () => {
  await saveGame({ ...GAME, played: { ...GAME.played, top: 6 } });
  await saveGame({ ...GAME, finishedAt: "2026-12-02T10:00:00.000Z" });
  const exported = exportGames(await savedGames());
  await deleteGame(GAME);
  assert.deepEqual([await importGames(fileOf(exported)), await importGames(fileOf(exported))], [1, 0]);
  assert.deepEqual(await savedGames(), [GAME]);
});

test("a bad import names its cause and adds nothing", async () => {
  await assert.rejects(importGames(fileOf("crane")), /games.json is not JSON/);
  await assert.rejects(importGames(fileOf('{"version":2,"games":[]}')), /format version is not 1/);
  await assert.rejects(importGames(fileOf(exportGames([GAME, { ...GAME, skill: 101 }]))), /games\.1\.skill/);
  await assert.rejects(importGames(fileOf(new Uint8Array(20_000_001))), /over the limit of 20 MB/);
  assert.deepEqual(entries, {});
});

test("a game crosses to the solver page in the hash, and a damaged one does not", () => {
  assert.deepEqual(gameInHash(hashWithGame(GAME.played)), GAME.played);
  for (const hash of ["", "#game=%7B", hashWithGame({ game: "chess", rows: [] })]) {
    assert.equal(gameInHash(hash), undefined);
  }
});
