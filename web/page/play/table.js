// The board's side of the page: shows the game, and turns presses into moves.

import { Latest, Refusal } from "../api.js";
import { Board } from "../board/board.js";
import { button, find, make, onPress, setText, setUsable } from "../dom.js";
import { announce, complain, toast } from "../messages.js";
import { capitalised, labelled, spoken, withCode } from "../words.js";
import { Arranging } from "./arranging.js";
import { Film } from "./film.js";
import { Log, titleOf } from "./log.js";
import { notesOf } from "./notes.js";
import { whyNot } from "./refusal.js";

/** More numbers than this are offered as a list. */
const MOST_BUTTONS = 24;

/**
 * @typedef {object} Surroundings
 * @property {(index: number) => unknown} addExample
 * @property {(line: number | null, follows: boolean) => void} light
 * @property {(line: number) => void} goToLine
 */

export class Table {
  #board = new Board();
  #film = new Film();
  #arranging = new Arranging();
  #reviewing = new Latest();
  #choices = find("div", "choices");
  /** The move that is still to be told to a screen reader. */
  #news = "";
  /** The number of the past move that the film is of, if it is of one. @type {number | null} */
  #reviewed = null;
  /** What each part was last made from. @type {Map<Element, string>} */
  #made = new Map();
  #buttons = {
    undo: onPress("undo", () => this.#game.undo()),
    redo: onPress("redo", () => this.#game.redo()),
    hint: onPress("hint", () => this.#game.hint()),
    resume: onPress("resume", () => this.#game.resume()),
    restart: onPress("restart", () => this.#game.restart({})),
    arrange: onPress("arrange", () => this.#arrange()),
    example: onPress("add-example", () => this.#around.addExample(this.#game.lastOwnMove)),
  };
  #game;
  #around;
  #log;

  /** @param {import("./game.js").Game} game @param {Surroundings} around */
  constructor(game, around) {
    this.#game = game;
    this.#around = around;
    this.#log = new Log({ review: (index) => this.#review(index), addExample: around.addExample });
    const [film, arranging] = [this.#film, this.#arranging];
    game.onChange = arranging.onChange = () => this.#draw();
    film.onFrame = (from) => this.#drawFrame(from);
    film.onEnd = () => this.#rest();
    film.onWanted = () => this.#review(game.lastOwnMove);
    arranging.onDone = (start) => {
      if (start === null) this.#rest();
      else game.restart({ start });
      this.#board.focus();
    };
    this.#board.onPress = (index, event) => this.#press(index, event);
    this.#board.onFocus = (index) => arranging.picture && arranging.choose(index);
    addEventListener("keydown", (event) => this.#key(event));
  }

  /** The server has answered. @param {boolean} hasMoved */
  update(hasMoved) {
    const { played, sitting } = this.#game;
    this.#reviewing.cancel();
    this.#film.stop();
    if (played && sitting) this.#arranging.follow(played, sitting);
    else this.#arranging.abandon();
    const logged = played?.log.at(-1);
    if (!hasMoved || !played?.last || !logged) return this.#rest();
    const sowings = played.last.events.filter(({ kind }) => kind === "sow");
    this.#news = [`${titleOf(logged)}.`, sowings.at(-1)?.text ?? "", ...logged.told].join(" ");
    this.#reviewed = null;
    this.#film.start(played.last, `${titleOf(logged)}.`, played, false);
  }

  /** Nothing is being acted out, so play goes on. */
  #rest() {
    if (this.#news) announce(this.#news);
    this.#news = "";
    this.#draw();
    if (!this.#arranging.picture) this.#game.proceed();
  }

  get #mayMove() {
    return this.#game.isHumansMove && !this.#game.isWaiting && !this.#film.now && !this.#arranging.picture;
  }

  /** @param {number} index @param {MouseEvent} event */
  #press(index, event) {
    const move = this.#game.played?.now.move_at[index];
    if (this.#arranging.picture) this.#arranging.press(index, event.shiftKey);
    else if (this.#film.isRunning) this.#film.finish();
    else if (move && this.#mayMove) this.#game.play(move);
    else if (this.#mayMove && this.#game.played) toast(whyNot(this.#game.played, index));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    // A page that has just opened has nothing in focus.
    const isIdle = target === document.body;
    if (!(target instanceof Element) || !(isIdle || target.closest("#table"))) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && this.#film.now) return this.#film.finish();
    if (isIdle && ["ArrowLeft", "ArrowRight"].includes(event.key)) return this.#board.focus();
    if (!isIdle && !(target instanceof HTMLButtonElement)) return;
    const { undo, redo, hint } = this.#buttons;
    const nudge = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (!this.#arranging.picture) ({ u: undo, r: redo, h: hint })[event.key.toLowerCase()]?.click();
    else if (nudge) this.#arranging.nudge(nudge);
  }

  #arrange() {
    const { played, sitting } = this.#game;
    if (!played || !sitting) return;
    this.#game.hold();
    this.#film.stop();
    this.#arranging.begin(played, sitting);
    this.#board.focus();
  }

  /** Steps through a move that has been played. @param {number} index */
  async #review(index) {
    const { sitting, isWaiting } = this.#game;
    if (!sitting || isWaiting) return;
    this.#game.hold();
    this.#film.stop();
    const then = await this.#reviewing.ask("play", { ...sitting, moves: sitting.moves.slice(0, index + 1) });
    if (!then) return;
    if (then instanceof Refusal) complain(then);
    if (then instanceof Refusal || !then.last) return this.#rest();
    this.#reviewed = index + 1;
    this.#film.start(then.last, `Move ${index + 1}: ${titleOf(then.log[index])}.`, then, true);
    find("button", "step-on").focus({ preventScroll: true });
  }

  /** @param {import("./frames.js").Frame} [from] The frame just before. */
  #drawFrame(from) {
    this.#draw();
    const frame = this.#film.now?.frame;
    if (from && frame && ["capture", "move"].includes(frame.event?.kind ?? "")) {
      this.#board.fly(from, frame, this.#film.beat * 2);
    }
  }

  #draw() {
    const [game, { played }] = [this.#game, this.#game];
    const isArranging = this.#arranging.picture !== null;
    const section = find("section", "table");
    section.classList.toggle("arranging", isArranging);
    section.classList.toggle("moving", this.#film.now !== null);
    section.classList.toggle("reviewing", this.#film.now !== null && this.#reviewed !== null);
    section.style.setProperty("--beat", `${this.#film.beat}ms`);
    if (played) this.#board.show(played, this.#arranging.picture ?? this.#picture(played.now));
    else this.#board.clear();
    this.#drawStatus();
    this.#drawCaption();
    this.#drawChoices();
    this.#drawButtons();
    this.#drawNotes();
    const behind = played && game.behind ? "The board keeps the last description that could be played. " : "";
    const why = behind && game.behind?.status !== 422 ? `${capitalised(game.behind?.message ?? "")}. ` : "";
    const notice = behind + why + game.notice;
    this.#fill(find("p", "notice"), notice, () => withCode(notice));
    // The log would give away a move that is still being acted out.
    if (!this.#news || !this.#film.isRunning) this.#log.show(played?.log ?? [], played?.players ?? []);
  }

  #drawNotes() {
    const [{ players = [], kinds = [], now } = {}, film] = [this.#game.played ?? undefined, this.#film.now];
    const notes = (film?.before ?? now)?.notes ?? [];
    // The totals of a position that is being set up are not known.
    const sides = ((film?.frame ?? now)?.sides ?? []).map((side) =>
      this.#arranging.picture ? { ...side, total: null } : side,
    );
    this.#fill(find("ul", "notes"), [players, kinds, sides, notes], () =>
      notesOf({ players, kinds }, sides, notes),
    );
  }

  /** Fills a part again only if what it shows has changed. @param {Element} part @param {unknown} from @param {() => (Node | string)[]} contents */
  #fill(part, from, contents) {
    const key = JSON.stringify(from);
    if (this.#made.get(part) !== key) part.replaceChildren(...contents());
    this.#made.set(part, key);
  }

  /** @param {Api.Scene} now @returns {import("../board/board.js").Picture} */
  #picture(now) {
    if (!this.#film.now) {
      const offered = now.move_at.map((move) => move !== null && this.#mayMove);
      const { hinted } = this.#game;
      if (hinted) return { ...now, offered, lit: [now.move_at.indexOf(hinted)], tone: "hint" };
      return { ...now, offered, lit: now.chosen, tone: "chosen" };
    }
    const { before, frame } = this.#film.now;
    const places = before.places.map((place, index) => ({
      ...place,
      seeds: frame.seeds[index],
      kinds: frame.kinds[index],
    }));
    const track = frame.event?.against_track ? before.track.toReversed() : before.track;
    return { ...frame, places, track, tone: frame.event?.kind };
  }

  #drawStatus() {
    const [game, now] = [this.#game, this.#game.played?.now];
    const player = (this.#film.now?.before ?? now)?.to_move ?? "";
    const name = player === "lot" ? "The lot" : spoken(player);
    const isAlone = game.played?.players.length === 1 && player !== "lot";
    const people = game.played?.players.filter((each) => game.seat(each) === "human") ?? [];
    const you = people.length === 1 && people[0] === player ? ": that is you" : "";
    let status = `${name} is thinking…`;
    if (!now) status = game.isWaiting ? "Setting out the board…" : "There is no game to play yet.";
    else if (this.#arranging.picture) status = "Set up a position";
    else if (this.#film.now && this.#reviewed)
      status = `Looking back at move ${this.#reviewed} (Escape returns)`;
    else if (this.#film.now) status = isAlone ? "Sowing…" : `${name}'s move`;
    else if (now.verdict) status = now.verdict;
    else if (game.isHumansMove || game.isPaused) status = isAlone ? "Your move" : `${name} to move${you}`;
    else if (player === "lot") status = "Drawing lots…";
    const element = find("p", "status");
    setText(element, status);
    element.className = `side-${game.played?.players.indexOf(player)}`;
    const why = status === now?.verdict ? now.ending?.text : null;
    const ending = find("p", "ending");
    ending.hidden = !why;
    setText(ending, why?.replaceAll(/`([^`]+)`/g, "“$1”") ?? "");
  }

  /** At rest, the last capture or else the last thing that happened stays on show. */
  #drawCaption() {
    const [frame, events] = [this.#film.now?.frame, this.#game.played?.last?.events ?? []];
    const event = frame ? frame.event : (events.findLast(({ kind }) => kind === "capture") ?? events.at(-1));
    const idle = "As a move is played, the rule behind each step lights up in the description.";
    setText(find("p", "caption"), frame?.caption ?? event?.text ?? idle);
    // At rest, the list of moves has the sentences.
    setText(find("p", "reason"), frame?.event?.says ? `“${frame.event.says}”` : "");
    this.#around.light(event && !event.imported ? event.rule.line : null, frame !== undefined);
    this.#fill(find("p", "rule"), [event?.rule, event?.source], () => {
      if (!event) return [];
      const { file, line } = event.rule;
      const where = event.imported
        ? make("span", {}, `Imported from ${file.replace(/^.*[/\\]| \(built in\)$/g, "")}, line ${line}`)
        : button(`Line ${line}`, () => this.#around.goToLine(line), { className: "link" });
      return [where, make("code", {}, event.source ?? "")];
    });
  }

  /** The question, and the moves that are not places on the board. */
  #drawChoices() {
    const { played, hinted } = this.#game;
    // A place for which the author has words of their own is offered by those too.
    const isButton = (/** @type {string} */ move) => {
      const place = played?.now.places[played.now.move_at.indexOf(move)];
      return (
        !place || played?.now.labels.some(([name, label]) => name === move && label !== place.local_name)
      );
    };
    const words = this.#mayMove && played ? played.now.legal.filter(isButton) : [];
    const labels = new Map(played?.now.labels);
    setText(find("p", "asked"), (this.#mayMove && played?.now.question) || "");
    const hadFocus = this.#choices.contains(document.activeElement);
    this.#fill(this.#choices, [words, hinted, [...labels]], () => {
      const options = words.map((value) => make("option", { value }, labelled(value, labels.get(value))));
      const list = make("select", { ariaLabel: "Choice" }, ...options);
      const play = (/** @type {string} */ move) => this.#mayMove && this.#game.play(move);
      if (words.length > MOST_BUTTONS)
        return [list, button("Play", () => play(list.value), { className: "main" })];
      return words.map((word) => {
        const className = word === hinted ? "main hint" : "main";
        const choice = button(labels.get(word) ?? spoken(word), () => play(word), { className });
        if (labels.has(word)) choice.append(" ", make("small", {}, word));
        return choice;
      });
    });
    if (hadFocus && !this.#choices.contains(document.activeElement)) this.#board.focus();
  }

  #drawButtons() {
    const [game, { undo, redo, hint, resume, restart, arrange, example }] = [this.#game, this.#buttons];
    const own = game.played?.log[game.lastOwnMove];
    setUsable(undo, own !== undefined);
    setUsable(redo, game.canRedo);
    setUsable(hint, this.#mayMove);
    setUsable(restart, game.played !== null);
    setUsable(arrange, game.played !== null && !game.isWaiting);
    setUsable(example, own !== undefined);
    setText(example, own ? `Add ${own.move} as an example` : "Add as an example");
    resume.hidden = !game.isPaused || game.isHumansMove || !game.played?.now.to_move;
    this.#film.showControls(own !== undefined);
  }
}
