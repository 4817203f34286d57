// Who plays each side, and the game's own options.

import { find, make } from "../dom.js";
import { series, spoken } from "../words.js";

/** @type {[string, string][]} */
const PLAYERS = [
  ["human", "A person"],
  ["random", "Computer: random"],
  ["easy", "Computer: easy"],
  ["medium", "Computer: medium"],
  ["hard", "Computer: hard"],
];

/** @param {string} name @param {[string, string][]} choices @param {(value: string) => unknown} change */
function field(name, choices, change, title = spoken(name)) {
  const list = make("select", { name }, ...choices.map(([value, label]) => make("option", { value }, label)));
  list.onchange = () => change(list.value);
  return make("label", {}, make("span", {}, title), list);
}

export class Options {
  #seats = find("div", "seats");
  #adjustables = find("div", "adjustables");
  #match = find("input", "match");
  #shown = "";
  #game;

  /** @param {import("../play/game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#match.onchange = () => game.restart({ match: this.#match.checked });
  }

  show() {
    const game = this.#game;
    const { players = [], adjustables = [], options = {} } = game.played ?? {};
    const teams = game.played?.now.sides.map((side) => side.players.map((index) => players[index])) ?? [];
    /** @param {string} player */
    const title = (player) => {
      const partners = teams.find((team) => team.includes(player))?.filter((other) => other !== player) ?? [];
      return spoken(player) + (partners.length ? `, with ${series(partners.map(spoken))}` : "");
    };
    const wanted = JSON.stringify([players, teams, adjustables]);
    if (wanted !== this.#shown) {
      this.#shown = wanted;
      this.#seats.replaceChildren(
        ...players.map((player) => field(player, PLAYERS, (who) => game.setSeat(player, who), title(player))),
      );
      this.#adjustables.replaceChildren(...adjustables.map((option) => this.#optionField(option)));
    }
    const inForce = new Map(Object.entries(options));
    for (const list of this.#seats.querySelectorAll("select")) list.value = game.seat(list.name);
    this.#adjustables.querySelectorAll("select").forEach((list, index) => {
      list.value = inForce.get(list.name) ?? adjustables[index].default;
    });
    this.#match.checked = game.sitting?.match ?? false;
  }

  /** @param {Api.Adjustable} option */
  #optionField({ name, values, default: usual }) {
    /** @param {string} value @returns {[string, string]} */
    const choice = (value) => [value, value.replaceAll("_", " ") + (value === usual ? " (usual)" : "")];
    /** An option left at its usual value follows the description. @param {string} value */
    const change = (value) => this.#game.setOption(name, value === usual ? null : value);
    return field(name, [...new Set([...values, usual])].map(choice), change);
  }
}
