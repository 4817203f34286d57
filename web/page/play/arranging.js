// Setting up a position. The server writes it down, and says whether it can be played from.

import { Latest, Refusal } from "../api.js";
import { contents, countOf, withMore } from "../board/kinds.js";
import { find, make, onPress } from "../dom.js";
import { announce } from "../messages.js";
import { capitalised, sentence, spoken } from "../words.js";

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
  #kinds = find("select", "kind");
  #amount = find("input", "amount");
  #mover = find("select", "mover");
  #position = find("input", "position");
  #error = find("p", "arranging-error");

  constructor() {
    this.#amount.oninput = () => this.#amount.value && this.#put(this.#chosen, this.#amount.valueAsNumber);
    this.#kinds.onchange = () => this.#showAmount();
    this.#mover.onchange = () => this.#changed();
    this.#position.oninput = () => this.#read();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#finish();
    };
    onPress("cancel", () => this.#end(null));
    onPress("empty", () => {
      this.#places = this.#places.map((place) => ({ ...place, seeds: 0, kinds: [] }));
      this.#changed();
    });
  }

  /** What to draw, while a position is being set up. @returns {import("../board/board.js").Picture | null} */
  get picture() {
    const places = this.#places;
    const offered = places.map((place) => !place.closed);
    return (
      this.#game && {
        places,
        offered,
        track: [],
        hand: 0,
        hand_kinds: [],
        over: null,
        lit: [this.#chosen],
        tone: "chosen",
      }
    );
  }

  /** @param {Api.Played} played @param {Api.Sitting} sitting */
  begin(played, sitting) {
    [this.#game, this.#places, this.#chosen] = [{ played, sitting }, played.now.places, 0];
    this.#mover.replaceChildren(...played.players.map((value) => make("option", { value }, spoken(value))));
    this.#mover.selectedIndex = Math.max(0, played.players.indexOf(played.now.to_move ?? ""));
    this.#kinds.replaceChildren(
      ...played.kinds.map(({ noun }) => make("option", {}, capitalised(noun.many))),
    );
    find("label", "kind-field").hidden = !played.kinds.length;
    find("label", "mover-field").hidden = played.players.length === 1;
    this.#form.hidden = false;
    this.#changed();
  }

  /** Follows an edit of the rules, unless it changes the board or the kinds of seed. @param {Api.Played} played @param {Api.Sitting} sitting */
  follow(played, sitting) {
    const isSame =
      sitting.name === this.#game?.sitting.name &&
      String(played.labels) === String(this.#game?.played.labels) &&
      JSON.stringify(played.kinds) === JSON.stringify(this.#game?.played.kinds);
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
    this.#put(this.#chosen, this.#count(this.#chosen) + by);
    if (this.#game) announce(contents(this.#places[this.#chosen], this.#game.played));
  }

  /** The kind that is being set out, in a game that has several. */
  get #kind() {
    return this.#game?.played.kinds[this.#kinds.selectedIndex];
  }

  /** Of that kind. @param {number} index */
  #count(index) {
    return this.#kind ? countOf(this.#places[index], this.#kind) : this.#places[index].seeds;
  }

  /** @param {number} index @param {number} count */
  #put(index, count) {
    const place = this.#places[index];
    if (place.closed) return;
    const by = Math.max(0, Math.min(MOST_SEEDS, Math.round(count))) - this.#count(index);
    const kinds = withMore(place.kinds, this.#kind?.plain ? undefined : this.#kind?.name, by);
    this.#places = this.#places.with(index, { ...place, seeds: place.seeds + by, kinds });
    this.#changed();
  }

  #showAmount() {
    if (!this.#game) return;
    const { nouns, spoken: names } = this.#game.played;
    const { many } = this.#kind?.noun ?? nouns.seed;
    find("span", "amount-label").textContent = `${capitalised(many)} in ${names[this.#chosen]}`;
    this.#amount.value = String(this.#count(this.#chosen));
  }

  #changed() {
    this.#showAmount();
    this.onChange();
    this.#written = this.#write();
  }

  async #write() {
    const arrangement = {
      seeds: this.#places.map((place) => place.seeds),
      kinds: this.#places.map((place) => place.kinds),
      to_move: this.#mover.value,
    };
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
