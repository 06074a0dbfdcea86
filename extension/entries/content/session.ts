/** One tab's flow: page → request → engine → panel. It keeps nothing about the game but the last reading. */
import { EngineClient } from "../../messaging/engine/client";
import { Consultation, type FinishedGame } from "../../messaging/engine/consultation";
import { connectToHost } from "../../messaging/engine/port";
import { tellBackground } from "../../messaging/runtime";
import { type Request, rowNotation } from "../../model/protocol";
import type { Command, View } from "../../panel/view";
import { type Page, PageReader } from "../../sites/page";
import type { Site } from "../../sites/site";
import { type SiteSettings, siteKeys } from "../../storage/keys";
import { type Key, notify, write } from "../../storage/store";
import { type Dock, findDock, undock } from "./dock";
import { typeWord } from "./keys";
import type { Mirrors } from "./mirror";
import { Mount } from "./mount";
import { reportOf } from "./report";
import { Teaching } from "./teaching";
import { isDark } from "./theme";
import { Watcher } from "./watcher";

const SUGGESTIONS = 6;

interface Surroundings {
  dock: Dock;
  dark: boolean;
}

export class Session {
  readonly #reader: PageReader;
  readonly #client = new EngineClient(connectToHost);
  readonly #consultation = new Consultation(
    this.#client,
    () => this.#schedule(),
    (game) => this.#finished(game),
  );
  readonly #watcher = new Watcher(() => this.#read());
  readonly #mount = new Mount();
  #page?: Page;
  #surroundings?: Surroundings;
  #seen = "";
  #pastAnswers: string[] = [];
  #target?: string;
  #focus: number | null = null;
  #teaching?: Teaching;
  #frame?: number;
  #queued = false;
  #closed = false;

  constructor(
    private readonly site: Site,
    private readonly mirrors: Mirrors,
    private settings: SiteSettings,
    private notice?: string,
  ) {
    this.#reader = new PageReader(site);
  }

  get hasBoard(): boolean {
    return this.#page !== undefined;
  }

  configure(settings: SiteSettings, pastAnswers: string[]): void {
    [this.settings, this.#pastAnswers] = [settings, pastAnswers];
    this.refresh();
  }

  refresh(): void {
    this.#read();
    this.#schedule();
  }

  tell(notice: string | undefined): void {
    this.notice = notice;
    this.#schedule();
  }

  close(): void {
    this.#closed = true;
    for (const part of [this.#watcher, this.#client, this.#teaching]) part?.close();
    this.#mount.hide();
    undock();
  }

  #read(): void {
    const page = this.#reader.read(this.settings.looks);
    this.#page = page;
    this.#watcher.watch(page?.root, !page || page.general ? this.#reader.innerRoots : []);
    const game = page?.reading.kind === "game" ? page.reading : undefined;
    this.#consultation.about(page && game && this.#requestFor(game.request, page));
    this.#consultation.rate(game?.typed);
    if (!page) this.#client.close();
    this.#mount.attach();
    const seen = JSON.stringify([page?.reading, page?.context, page?.general]);
    if (seen !== this.#seen) this.#schedule();
    this.#seen = seen;
    // Measuring waits for the frame in which the browser lays the page out anyway.
    if (page && this.#surroundings) this.#frame ??= requestAnimationFrame(() => this.#measure());
  }

  #survey(): Surroundings | undefined {
    const open = !this.settings.collapsed && !this.mirrors.open;
    return this.#page && { dock: findDock(this.#page, open), dark: isDark(this.#page.root) };
  }

  #measure(): void {
    this.#frame = undefined;
    if (this.#closed) return;
    const before = JSON.stringify(this.#surroundings);
    this.#surroundings = this.#survey();
    if (JSON.stringify(this.#surroundings) !== before) this.#schedule();
  }

  #requestFor(read: Request, { context }: Page): Request {
    const { strategy, dictionary, mode, opener, refused, past: when } = this.settings;
    const past = read.game === "wordle" && (when === "always" || (when === "daily" && context.daily === true));
    // Today's answer joins the earlier ones when the game ends, but its own review must not know that.
    const last = read.rows.at(-1);
    const pastExtra = past
      ? this.#pastAnswers.filter((word) => word !== last?.guess || /[y-]/.test(last.colours[0] ?? ""))
      : [];
    const target = read.game === "absurdle" ? this.#target : undefined;
    return {
      ...read,
      mode: mode ?? read.mode ?? "normal",
      strategy,
      dictionary,
      opener: opener ?? undefined,
      exclude: refused,
      past,
      pastExtra,
      target,
      top: SUGGESTIONS,
    };
  }

  #finished(game: FinishedGame): void {
    tellBackground({ type: "save-game", game: { ...game, site: this.site.name } }).catch(notify);
    const board = this.#consultation.counsel.response?.boards[0];
    const word = board?.solved
      ? game.played.rows.at(-1)?.guess
      : board?.possible === 1
        ? board.candidates[0]?.word
        : undefined;
    if (word && this.#page?.context.daily) tellBackground({ type: "add-past", word }).catch(notify);
  }

  obey(command: Command): void {
    const [page, consultation] = [this.#page, this.#consultation];
    switch (command.type) {
      case "type":
        if (page) typeWord(page.root, command.word, page.grids[0]?.[0]?.length ?? 0);
        break;
      case "set": {
        const key = siteKeys(this.site.id)[command.name] as Key<unknown>;
        write(key, command.value).catch(notify);
        break;
      }
      case "refuse":
        tellBackground({ type: "refuse", site: this.site.id, word: command.word }).catch(notify);
        break;
      case "solver":
        tellBackground({ type: "open-solver", game: consultation.counsel.request }).catch(notify);
        break;
      case "target":
        this.#target = command.word ?? undefined;
        this.#read();
        break;
      case "focus":
        this.#focus = command.board;
        break;
      case "list":
        consultation.listAll(command.open);
        break;
      case "retry":
        consultation.restart();
        break;
      case "dismiss":
        this.notice = undefined;
        break;
      case "teach":
        this.#teach(command.start);
        break;
      case "point":
        this.#teaching?.point(command.tile === null ? undefined : page?.grids.flat(2)[command.tile]);
    }
    this.#schedule();
  }

  #teach(start: boolean): void {
    this.#teaching?.close();
    const learned = (looks?: SiteSettings["looks"]): void => {
      // What was taught in another theme still holds.
      if (looks) write(siteKeys(this.site.id).looks, { ...this.settings.looks, ...looks }).catch(notify);
      this.#schedule();
    };
    this.#teaching =
      start && this.#page
        ? new Teaching(() => this.#page?.grids.flat(2) ?? [], this.#page.root.ownerDocument, learned)
        : undefined;
  }

  /** One render for all the changes of a task. */
  #schedule(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#render();
    });
  }

  #render(): void {
    if (this.#closed) return;
    const { site, settings } = this;
    const page = this.#page;
    this.#surroundings = page && (this.#surroundings ?? this.#survey());
    if (!page || !this.#surroundings) {
      this.#mount.hide();
      undock();
      this.mirrors.show("no-board");
      return;
    }
    const { counsel } = this.#consultation;
    const { reading } = page;
    // Colours that no word gives, may have been misread.
    const cause =
      reading.kind === "unreadable"
        ? reading.cause
        : counsel.error?.code === "contradiction"
          ? counsel.error.message
          : undefined;
    const outdated = !chrome.runtime?.id;
    const view: View = {
      site: { id: site.id, name: site.name, builtIn: site.addresses.length > 0 },
      settings,
      counsel,
      position: counsel.request ? rowNotation(counsel.request.rows) : "",
      detectedMode: page.context.mode ?? "normal",
      target: this.#target,
      focus: this.#focus,
      unreadable: cause && !outdated ? { cause, report: reportOf(page.root, cause) } : undefined,
      asRead: page.general
        ? page.grids.map((grid) =>
            grid.map((row) => row.map(({ letter, colour, doubt }) => ({ letter, colour: doubt ? "?" : colour }))),
          )
        : undefined,
      asking: this.#teaching?.asking,
      notice: this.notice,
      outdated,
      dark: this.#surroundings.dark,
      contrast: page.context.contrast ?? false,
    };
    this.#mount.show({
      view,
      dock: this.#surroundings.dock,
      mirrored: this.mirrors.open,
      send: (command) => this.obey(command),
    });
    this.mirrors.show(view);
  }
}
