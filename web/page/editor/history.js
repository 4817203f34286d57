// Undo for the editor. The browser's own forgets everything when a script adds an example or a fix.

const PAUSE = 800;
const MAX_CHARACTERS = 20_000_000;

export class History {
  /** @type {string[]} */
  #texts;
  #at = 0;
  #last = { kind: "", time: 0 };

  /** @param {string} text */
  constructor(text) {
    this.#texts = [text];
  }

  /**
   * @param {string} text
   * @param {string} kind Edits of one kind with no pause between them are undone together. Empty stands alone.
   */
  record(text, kind) {
    const time = Date.now();
    if (!kind || kind !== this.#last.kind || time - this.#last.time > PAUSE) this.#at += 1;
    this.#texts.splice(this.#at, Infinity, text);
    this.#last = { kind, time };
    while (this.#at > 10 && this.#at * text.length > MAX_CHARACTERS) {
      this.#texts.shift();
      this.#at -= 1;
    }
  }

  /** @param {number} by -1 to undo, 1 to redo. */
  can(by) {
    return this.#at + by in this.#texts;
  }

  /** @param {number} by @returns {string} The text. */
  go(by) {
    this.#at += this.can(by) ? by : 0;
    this.#last.kind = "";
    return this.#texts[this.#at];
  }
}
