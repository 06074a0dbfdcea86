/**
 * One tab's flow: page → request → engine → panel. It joins the parts, and keeps nothing about the game but the
 * last reading. All of it ends when its signal aborts.
 */
import { Analyser } from "../../messaging/engine/analyser";
import { EngineClient } from "../../messaging/engine/client";
import { connectToHost } from "../../messaging/engine/port";
import type { Mirrors } from "../../messaging/mirror";
import { isOutdated, tellBackground } from "../../messaging/runtime";
import type { Command } from "../../messaging/view";
import { type FinishedGame, revealedAnswer } from "../../model/analysis";
import { LEVEL } from "../../model/levels";
import { type Page, PageReader } from "../../sites/page";
import type { Site, Tile } from "../../sites/site";
import { isPrivate } from "../../storage/private";
import { type SiteSettings, siteKeys } from "../../storage/settings";
import { type Key, notify, write } from "../../storage/store";
import { pressKey, typeWord } from "./keys";
import { Mount } from "./mount";
import { PlayLog } from "./play-log";
import { reportOf } from "./report";
import { type Choices, requestFor, wordToRate } from "./request";
import { Surroundings } from "./surroundings";
import { Teaching } from "./teaching";
import { viewOf } from "./view";
import { Watcher } from "./watcher";

export class Session {
  readonly #client = new EngineClient(connectToHost);
  readonly #reader: PageReader;
  readonly #watcher: Watcher;
  readonly #analyser: Analyser;
  readonly #surroundings: Surroundings;
  readonly #teaching: Teaching;
  readonly #mount: Mount;
  readonly #log = new PlayLog();
  #choices: Choices;
  #page?: Page;
  /** The last reading as text, to tell whether a change of the page changed it. */
  #lastRead = "";
  #focus: number | null = null;
  #notice?: string;
  #renderQueued = false;

  constructor(
    private readonly site: Site,
    private readonly mirrors: Mirrors,
    settings: SiteSettings,
    private readonly signal: AbortSignal,
  ) {
    const changed = (): void => this.#renderSoon();
    const wantsRoom = (): boolean => !this.#choices.settings.collapsed && !mirrors.open;
    // What was taught in another theme still holds.
    const learned = (looks: SiteSettings["looks"]): void =>
      this.#save("looks", { ...this.#choices.settings.looks, ...looks });
    this.#choices = { settings, pastAnswers: [] };
    this.#reader = new PageReader(site);
    this.#watcher = new Watcher(() => this.#read(), signal);
    this.#analyser = new Analyser(this.#client, changed, (game) => this.#record(game));
    this.#mount = new Mount(signal);
    this.#surroundings = new Surroundings({ boards: () => this.#page, wantsRoom, changed }, signal);
    this.#teaching = new Teaching({ tiles: () => this.#tiles, learned, changed }, signal);
    signal.addEventListener("abort", () => this.#client.close());
  }

  get hasBoard(): boolean {
    return this.#page !== undefined;
  }

  configure(settings: SiteSettings, pastAnswers: string[]): void {
    this.#choices = { ...this.#choices, settings, pastAnswers };
    this.refresh();
  }

  refresh(): void {
    this.#read();
    this.#renderSoon();
  }

  tell(notice: string | undefined): void {
    this.#notice = notice;
    this.#renderSoon();
  }

  obey(command: Command): void {
    const page = this.#page;
    switch (command.type) {
      case "type":
        if (page) typeWord(page.root, command.word, page.grids[0]?.[0]?.length ?? 0);
        break;
      case "press":
        if (page) pressKey(page.root, command.key);
        break;
      case "set":
        this.#save(command.name, command.value);
        break;
      case "refuse":
        if (isPrivate) this.#save("refused", [...this.#choices.settings.refused, command.word]);
        else tellBackground({ type: "refuse", site: this.site.id, word: command.word }).catch(notify);
        break;
      case "solver":
        tellBackground({ type: "open-solver", game: this.#gameForSolver }).catch(notify);
        break;
      case "history":
        tellBackground({ type: "open-solver", page: "history" }).catch(notify);
        break;
      case "uncover":
        this.#log.note(this.#analyser.analysis, true);
        break;
      case "focus":
        this.#focus = command.board;
        break;
      case "list":
        this.#analyser.listAll(command.open);
        break;
      case "retry":
        this.#analyser.restart();
        break;
      case "dismiss":
        this.#notice = undefined;
        break;
      case "teach":
        if (command.start && page) this.#teaching.start(page.root.ownerDocument);
        else this.#teaching.stop();
        break;
      case "point":
        this.#teaching.point(command.tile === null ? undefined : this.#tiles[command.tile]);
    }
    this.#renderSoon();
  }

  get #tiles(): Tile[] {
    return this.#page?.grids.flat(2) ?? [];
  }

  /** The level of hints goes with it, so that the solver gives away no more than the panel. */
  get #gameForSolver(): Record<string, unknown> | undefined {
    const { request } = this.#analyser.analysis;
    return request && { ...request, level: this.#choices.settings.level };
  }

  #read(): void {
    const page = this.#reader.read(this.#choices.settings.looks);
    this.#page = page;
    this.#watcher.watch(page?.root, !page || page.general ? this.#reader.innerRoots : []);
    this.#analyser.analyse(page && requestFor(page, this.#choices));
    this.#analyser.rate(page && wordToRate(page, this.#choices.settings));
    if (page) this.#surroundings.measureSoon();
    else this.#client.close();
    this.#mount.attach();
    const read = JSON.stringify([page?.reading, page?.context, page?.general]);
    if (read !== this.#lastRead) this.#renderSoon();
    this.#lastRead = read;
  }

  #save(name: keyof SiteSettings, value: unknown): void {
    write(siteKeys(this.site.id)[name] as Key<unknown>, value).catch(notify);
  }

  #record(game: FinishedGame): void {
    const facts = this.#log.factsOf(game);
    const fresh = facts.fresh || this.#page?.context.daily;
    tellBackground({ type: "save-game", game: { ...game, ...facts, fresh, site: this.site.name } }).catch(notify);
    const word = revealedAnswer(this.#analyser.analysis);
    if (word && this.#page?.context.daily) tellBackground({ type: "add-past", word }).catch(notify);
  }

  /** One render for all the changes of a task. */
  #renderSoon(): void {
    if (this.#renderQueued) return;
    this.#renderQueued = true;
    queueMicrotask(() => {
      this.#renderQueued = false;
      if (!this.signal.aborted) this.#render();
    });
  }

  #render(): void {
    const page = this.#page;
    const measures = this.#surroundings.current();
    if (!page || !measures) {
      this.#mount.hide();
      this.mirrors.show("no-board");
      return;
    }
    const shown = {
      settings: this.#choices.settings,
      analysis: this.#analyser.analysis,
      focus: this.#focus,
      asking: this.#teaching.asking,
      notice: this.#notice,
      outdated: isOutdated(),
      dark: measures.dark,
    };
    this.#log.note(shown.analysis, shown.settings.level === LEVEL.everything);
    const view = viewOf(this.site, page, shown, (cause) => reportOf(page.root, cause));
    this.#mount.show({ view, dock: measures.dock, mirrored: this.mirrors.open, send: (command) => this.obey(command) });
    this.mirrors.show(view);
  }
}
