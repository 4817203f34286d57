// The rules in English.

import { Latest, Refusal } from "../api.js";
import { find, make } from "../dom.js";
import { sentence } from "../words.js";

/** @param {Api.Step[]} steps @param {"ol" | "ul"} tag @returns {HTMLElement} */
function listOf(steps, tag) {
  return make(
    tag,
    {},
    ...steps.map(({ text, inner }) => make("li", {}, text, inner.length > 0 && listOf(inner, "ul"))),
  );
}

/** @param {Api.Part} part @returns {HTMLElement[]} */
function elementsOf({ title, heading, paragraph, note, diagram, items, steps }) {
  if (title !== undefined) return [make("h2", {}, title)];
  if (heading !== undefined) return [make("h3", {}, heading)];
  if (note !== undefined) return [make("p", {}, make("small", {}, note))];
  if (diagram !== undefined) return [make("pre", { tabIndex: 0 }, diagram)];
  if (items) return [make("ul", {}, ...items.map((item) => make("li", {}, item)))];
  if (steps?.length === 1) return [make("p", {}, steps[0].text), listOf(steps[0].inner, "ul")];
  return [steps ? listOf(steps, "ol") : make("p", {}, paragraph ?? "")];
}

/** All of a game that its rules depend on. @param {Api.Sitting} sitting @returns {Api.Sitting} */
export function rulesOf(sitting) {
  return { ...sitting, start: null, moves: [] };
}

export class Rules {
  #panel = find("div", "rules");
  #asking = new Latest();
  #shown = "";

  /** @param {Api.Sitting | null} sitting */
  async show(sitting) {
    const wanted = JSON.stringify(sitting && rulesOf(sitting));
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#asking.cancel();
    if (!sitting)
      return this.#panel.replaceChildren(
        make("p", {}, "The rules are told once the description can be played."),
      );
    const answer = await this.#asking.ask("rules", rulesOf(sitting));
    if (answer instanceof Refusal) {
      this.#shown = "";
      this.#panel.replaceChildren(make("p", { className: "bad" }, sentence(answer.message)));
    } else if (answer) {
      this.#panel.replaceChildren(...answer.rules.flatMap(elementsOf));
    }
  }
}
