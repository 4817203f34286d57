// What the word at the caret means.

import { Latest, Refusal, settled } from "../api.js";
import { find, make } from "../dom.js";
import { withCode } from "../words.js";

const INVITATION = "Click any word of the description to see what it means.";

export class Meaning {
  #panel = find("section", "meaning");
  #area = find("textarea", "source");
  #asking = new Latest();

  /** @param {() => Api.Source} source */
  constructor(source) {
    const askSoon = settled(250, () => this.#ask(source()));
    document.addEventListener("selectionchange", () => document.activeElement === this.#area && askSoon());
    this.clear();
  }

  clear() {
    this.#asking.cancel();
    this.#panel.replaceChildren(make("p", { className: "quiet" }, INVITATION));
  }

  /** @param {Api.Source} source */
  async #ask(source) {
    const answer = await this.#asking.ask("meaning", { ...source, at: this.#area.selectionStart });
    if (!answer) return;
    if (answer instanceof Refusal || !answer.meaning) return this.clear();
    const { from, to, declaration, paragraphs, board } = answer.meaning;
    const word = make("p", {}, make("code", {}, declaration ?? source.text.slice(from, to)));
    const told = paragraphs.map((paragraph) => make("p", {}, ...withCode(paragraph)));
    this.#panel.replaceChildren(make("div", {}, word, ...told), board ? make("pre", {}, board) : "");
    this.#panel.scrollTop = 0;
  }
}
