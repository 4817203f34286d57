// Setting up a position. The server writes it down, and says whether it can be played from.

import { Latest, Refusal } from "../api.js";
import { find, make, onPress } from "../dom.js";
import { announce } from "../messages.js";
import { counted, sentence, spoken } from "../words.js";

const MOST_SEEDS = 30_000;

export class Arranging {
  /** The picture has changed, or setting up is over. */
  onChange = () => {};
  /** @type {(position: string | null) => void} */
  onDone = () => {};

  /** @type {{played: Api.Played, sitting: Api.Sitting} | null} */
  #game = null;
  /** @type {Api.Place[]} */
  #places = [];
  #chosen = 0;
  #asking = new Latest();
  /** Settles when the position's text has caught up with the board. */
  #written = Promise.resolve();
  #form = find("form", "arranging");
  #tool = find("select", "tool");
  #amount = find("input", "amount");
  #mover = find("select", "mover");
  #position = find("input", "position");
  #error = find("p", "arranging-error");

  constructor() {
    this.#amount.oninput = () => this.#amount.value && this.#put(this.#chosen, this.#amount.valueAsNumber);
    this.#mover.onchange = () => this.#changed();
    this.#position.oninput = () => this.#read();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#finish();
    };
    onPress("cancel", () => this.#end(null));
    onPress("empty", () => {
      this.#places = this.#places.map((place) => ({ ...place, seeds: 0 }));
      this.#changed();
    });
  }

  /** What to draw, while a position is being set up. @returns {import("../board/board.js").Picture | null} */
  get picture() {
    const places = this.#places;
    const offered = places.map((place) => !place.closed);
    return (
      this.#game && { places, offered, track: [], hand: 0, over: null, lit: [this.#chosen], tone: "chosen" }
    );
  }

  /** @param {Api.Played} played @param {Api.Sitting} sitting */
  begin(played, sitting) {
    [this.#game, this.#places, this.#chosen] = [{ played, sitting }, played.now.places, 0];
    this.#mover.replaceChildren(...played.players.map((value) => make("option", { value }, spoken(value))));
    this.#mover.selectedIndex = Math.max(0, played.players.indexOf(played.now.to_move ?? ""));
    this.#form.hidden = false;
    this.#changed();
  }

  /** Follows an edit of the rules, unless it changes the board. @param {Api.Played} played @param {Api.Sitting} sitting */
  follow(played, sitting) {
    const isSame =
      sitting.name === this.#game?.sitting.name &&
      String(played.labels) === String(this.#game?.played.labels);
    if (isSame) this.#game = { played, sitting };
    else this.abandon();
  }

  abandon() {
    this.#asking.cancel();
    [this.#game, this.#form.hidden] = [null, true];
  }

  /** @param {number} index */
  choose(index) {
    this.#chosen = index;
    this.#showAmount();
    this.onChange();
  }

  /** @param {number} index @param {boolean} isReversed */
  press(index, isReversed) {
    this.#chosen = index;
    this.nudge(Number(this.#tool.value) * (isReversed ? -1 : 1));
  }

  /** @param {number} by */
  nudge(by) {
    this.#put(this.#chosen, this.#places[this.#chosen].seeds + by);
    announce(counted(this.#places[this.#chosen].seeds, "seed"));
  }

  /** @param {number} index @param {number} seeds */
  #put(index, seeds) {
    const place = this.#places[index];
    if (place.closed) return;
    this.#places = this.#places.with(index, {
      ...place,
      seeds: Math.max(0, Math.min(MOST_SEEDS, Math.round(seeds))),
    });
    this.#changed();
  }

  #showAmount() {
    find("span", "amount-label").textContent = `Seeds in ${this.#game?.played.labels[this.#chosen]}`;
    this.#amount.value = String(this.#places[this.#chosen].seeds);
  }

  #changed() {
    this.#showAmount();
    this.onChange();
    this.#written = this.#write();
  }

  async #write() {
    const arrangement = { seeds: this.#places.map((place) => place.seeds), to_move: this.#mover.value };
    const answer =
      this.#game && (await this.#asking.ask("position", { ...this.#game.sitting, ...arrangement }));
    if (!answer) return;
    this.#error.textContent = answer instanceof Refusal ? sentence(answer.message) : "";
    if (!(answer instanceof Refusal)) this.#position.value = answer.position;
  }

  /** Shows the position that is typed. @returns {Promise<boolean>} Whether a game can begin there. */
  async #read() {
    const sitting = this.#game && { ...this.#game.sitting, start: this.#position.value, moves: [] };
    const answer = sitting && (await this.#asking.ask("play", sitting));
    if (!answer || !this.#game) return false;
    const trouble = answer instanceof Refusal ? answer.trouble : answer.start_refused;
    this.#error.textContent = trouble ? sentence(trouble.error.split("\n")[0]) : "";
    if (trouble || answer instanceof Refusal) return false;
    [this.#game.sitting, this.#places] = [sitting, answer.now.places];
    if (answer.players.includes(answer.now.to_move ?? "")) this.#mover.value = answer.now.to_move ?? "";
    this.choose(this.#chosen);
    return true;
  }

  async #finish() {
    await this.#written;
    if (await this.#read()) this.#end(this.#position.value);
  }

  /** @param {string | null} position */
  #end(position) {
    this.abandon();
    this.onDone(position);
  }
}
