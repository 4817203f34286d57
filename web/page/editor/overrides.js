// Says where the board follows Options and not the description, and settles it either way.

import { button, find, make } from "../dom.js";
import { withCode } from "../words.js";

/** The text with another default. A variant gets its own line for an option that it inherits.
 * @param {string} text @param {Api.Adjustable} option @param {string} value */
function withDefault(text, { name, values }, value) {
  const declared = new RegExp(`^([ \\t]*option\\s+${name}\\s*=\\s*)[^\\s#]+`, "imu");
  if (declared.test(text)) return text.replace(declared, (_, start) => start + value);
  // Of a long range, the list has only the first thousand and the last.
  const isRange = values.slice(0, 1000).every((each, index) => Number(each) === Number(values[0]) + index);
  const allowed = isRange ? `${values[0]}..${values.at(-1)}` : values.join(", ");
  return `${text.trimEnd()}\n\noption ${name} = ${value} in ${allowed}\n`;
}

/** The examples were written for the old default, so each is made to say so. @param {string} text @param {Api.Adjustable} option */
function withExamplesKept(text, { name, default: usual }) {
  const setsIt = new RegExp(`^[^#\\n]*\\bset\\s+${name}\\s*=`, "imu");
  const kept = (/** @type {string} */ part) =>
    part.replace(/^(\s*example\s+".*?"\s*\{(?:[ \t]*#.*)?)\s*/iu, `$1\n  set ${name} = ${usual}\n  `);
  return text
    .split(/^(?=[ \t]*example\s+")/imu)
    .map((part) => (setsIt.test(part) ? part : kept(part)))
    .join("");
}

export class Overrides {
  #list = find("ul", "overrides");
  #shown = "";
  #game;
  #editor;

  /** @param {import("../play/game.js").Game} game @param {import("./editor.js").Editor} editor */
  constructor(game, editor) {
    this.#game = game;
    this.#editor = editor;
  }

  show() {
    const { adjustables = [], options = {} } = this.#game.played ?? {};
    const chosen = new Map(Object.entries(options));
    const differing = adjustables.flatMap((option) => {
      const value = chosen.get(option.name) ?? option.default;
      return value === option.default ? [] : [{ option, value }];
    });
    const wanted = JSON.stringify(differing);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#list.replaceChildren(...differing.map(({ option, value }) => this.#row(option, value)));
  }

  /** @param {Api.Adjustable} option @param {string} value */
  #row(option, value) {
    const [editor, { name, default: usual }] = [this.#editor, option];
    return make(
      "li",
      {},
      make("span", {}, ...withCode(`The description has \`${name} = ${usual}\`, but Options has ${value}.`)),
      button(`Make ${value} the default`, () =>
        editor.replace(withDefault(withExamplesKept(editor.text, option), option, value)),
      ),
      button(`Play with ${usual}`, () => this.#game.setOption(name, null)),
    );
  }
}
