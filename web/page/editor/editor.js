// The editor: a plain text area, so that typing, selecting and screen readers work as they do everywhere.

import { find, isShown, lessMotion, onPress, setUsable } from "../dom.js";
import { History } from "./history.js";
import { Lines } from "./lines.js";
import { explained } from "./problems.js";
import { changeBetween, shifted } from "./spans.js";

const JOINED_EDITS = ["insertText", "insertCompositionText", "deleteContentBackward", "deleteContentForward"];

export class Editor {
  text = "";
  onEdit = () => {};

  #scroller = find("div", "editor");
  #area = find("textarea", "source");
  #callout = find("div", "callout");
  #lines = new Lines(find("div", "lines"));
  #undoButton = onPress("undo-edit", () => this.#travel(-1));
  #redoButton = onPress("redo-edit", () => this.#travel(1));
  #history = new History("");
  /** @type {Api.Token[]} */
  #tokens = [];
  /** @type {Api.Diagnostic[]} */
  #diagnostics = [];
  /** @type {HTMLElement | undefined} */
  #lit;

  constructor() {
    const area = this.#area;
    area.addEventListener("input", (event) => {
      const kind = event instanceof InputEvent ? event.inputType : "";
      this.#history.record(area.value, JOINED_EDITS.includes(kind) ? kind : "");
      this.#edited();
    });
    area.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    area.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (key === "escape") this.#callout.hidden = true;
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      this.#travel(key === "y" || event.shiftKey ? 1 : -1);
    });
    document.addEventListener("selectionchange", () => this.#explain());
    area.addEventListener("blur", () => this.#explain());
    new ResizeObserver(() => this.#explain()).observe(area);
  }

  /** Begins afresh, with nothing to undo. @param {string} text */
  open(text) {
    this.text = this.#area.value = text;
    this.#history = new History(text);
    [this.#tokens, this.#diagnostics] = [[], []];
    this.#area.setSelectionRange(0, 0);
    this.#scroller.scrollTop = 0;
    this.#paint();
  }

  /** Makes a fix, unless the text has changed since. @param {Api.Fix} fix @param {string} text What it was worked out for. */
  mend(fix, text) {
    if (text !== this.text) return false;
    this.replace(text.slice(0, fix.from) + fix.text + text.slice(fix.to));
    return true;
  }

  /** An edit like any other, which can be undone. @param {string} text */
  replace(text) {
    if (text === this.text) return;
    this.#history.record(text, "");
    this.#put(text);
  }

  /** @param {Api.Token[]} tokens */
  colour(tokens) {
    this.#tokens = tokens;
    this.#paint();
  }

  /** @param {Api.Diagnostic[]} diagnostics */
  underline(diagnostics) {
    this.#diagnostics = diagnostics;
    this.#paint();
  }

  /** Lights the line of a rule. @param {number | null} line @param {boolean} follows Whether to scroll to it. */
  light(line, follows) {
    this.#lit?.classList.remove("lit");
    this.#lit = line === null ? undefined : this.#lines.element(line);
    this.#lit?.classList.add("lit");
    if (line !== null && follows && document.activeElement !== this.#area) this.reveal(line);
  }

  /** Scrolls the editor and not the page, where the board may be being watched. @param {number} line */
  reveal(line) {
    const [element, { scrollTop, clientHeight }] = [this.#lines.element(line), this.#scroller];
    if (!element || !isShown(element)) return;
    const top = element.offsetTop;
    if (top >= scrollTop && top + element.offsetHeight * 2 <= scrollTop + clientHeight) return;
    this.#scroller.scrollTo({
      top: top - clientHeight / 2,
      behavior: lessMotion.matches ? "auto" : "smooth",
    });
  }

  /** Puts the caret there. @param {number} offset */
  goTo(offset) {
    this.#area.setSelectionRange(offset, offset);
    this.#area.focus({ preventScroll: true });
    this.#lines.element(this.lineAt(offset))?.scrollIntoView({ block: "center" });
  }

  /** @param {number} line */
  goToLine(line) {
    this.goTo(this.text.split("\n", line - 1).reduce((offset, text) => offset + text.length + 1, 0));
  }

  /** @param {number} offset */
  lineAt(offset) {
    return this.text.slice(0, offset).split("\n").length;
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    if (event.inputType.startsWith("history")) {
      event.preventDefault();
      this.#travel(event.inputType === "historyUndo" ? -1 : 1);
    } else if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      this.#breakLine();
    }
  }

  /** The new line begins under the old one. */
  #breakLine() {
    const { selectionStart: from, selectionEnd: to } = this.#area;
    const before = this.text.slice(0, from);
    const indent = before.slice(before.lastIndexOf("\n") + 1).match(/^[ \t]*/)?.[0] ?? "";
    this.#area.setRangeText(`\n${indent}${before.endsWith("{") ? "  " : ""}`, from, to, "end");
    this.#history.record(this.#area.value, "");
    this.#edited();
    this.#lines.element(this.lineAt(this.#area.selectionEnd))?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  #travel(by) {
    if (!this.#history.can(by)) return;
    this.#put(this.#history.go(by));
    this.reveal(this.lineAt(this.#area.selectionEnd));
  }

  /** @param {string} text */
  #put(text) {
    const { from, to, length } = changeBetween(this.text, text);
    this.#area.setRangeText(text.slice(from, from + length), from, to, "end");
    this.#edited();
  }

  #edited() {
    const change = changeBetween(this.text, this.#area.value);
    this.text = this.#area.value;
    this.#tokens = shifted(this.#tokens, change);
    this.#diagnostics = shifted(this.#diagnostics, change);
    this.light(null, false);
    this.#paint();
    this.onEdit();
  }

  #paint() {
    const lit = this.#lit ? [...(this.#lit.parentElement?.children ?? [])].indexOf(this.#lit) + 1 : 0;
    const marks = this.#diagnostics.map(({ from, to, severity }) => ({ from, to, kind: severity }));
    this.#lines.show(this.text, this.#tokens, marks);
    // The browser scrolls the text area to a caret that the lines had not yet made room for.
    this.#area.scrollTop = 0;
    this.light(lit || null, false);
    this.#explain();
    setUsable(this.#undoButton, this.#history.can(-1));
    setUsable(this.#redoButton, this.#history.can(1));
    this.#area.ariaInvalid = String(marks.some((mark) => mark.kind === "error"));
  }

  /** Shows a message under its line: that of the caret's line, or else the first mistake. */
  #explain() {
    const line = this.#diagnostics.length ? this.lineAt(this.#area.selectionStart) : 0;
    const isTyping = document.activeElement === this.#area;
    const shown =
      this.#diagnostics.find(({ from }) => isTyping && this.lineAt(from) === line) ??
      this.#diagnostics.find(({ severity, code }) => severity === "error" && code !== "failed-example");
    const element = shown && this.#lines.element(this.lineAt(shown.from));
    // It must not cover the line that is being typed.
    const below = shown ? line - this.lineAt(shown.from) : 0;
    this.#callout.hidden = !element || (isTyping && below > 0 && below < 6);
    if (!shown || !element) return;
    this.#callout.className = shown.severity;
    this.#callout.style.top = `${element.offsetTop + element.offsetHeight}px`;
    this.#callout.replaceChildren(...explained(shown));
  }
}
