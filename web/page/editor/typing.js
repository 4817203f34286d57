// What a key does to the text, where that is more than to add its letter.

/** @typedef {{text: string, from: number, to: number}} Selected A text, and what is selected in it. */

const INDENT = "  ";

/** @param {Selected} selected @param {string} typed @returns {Selected} */
function typedOver({ text, from, to }, typed) {
  const caret = from + typed.length;
  return { text: text.slice(0, from) + typed + text.slice(to), from: caret, to: caret };
}

/** @param {string} text @param {number} offset */
const lineStart = (text, offset) => text.slice(0, offset).lastIndexOf("\n") + 1;

/** Changes how the selected lines begin. @param {Selected} selected @param {(lines: string[]) => string[]} change */
function withLines({ text, from, to }, change) {
  const start = lineStart(text, from);
  // A selection that ends at the start of a line has none of that line.
  const end = `${text}\n`.indexOf("\n", Math.max(from, to - 1));
  const old = text.slice(start, end).split("\n");
  const fresh = change(old);
  const changed = text.slice(0, start) + fresh.join("\n") + text.slice(end);
  const first = from === start && from < to ? start : Math.max(start, from + fresh[0].length - old[0].length);
  return { text: changed, from: first, to: Math.max(first, to + changed.length - text.length) };
}

/** The new line begins under the old one. @param {Selected} selected */
export function breakLine(selected) {
  const line = selected.text.slice(lineStart(selected.text, selected.from), selected.from);
  return typedOver(selected, `\n${line.match(/^[ \t]*/)?.[0]}${line.endsWith("{") ? INDENT : ""}`);
}

/** @param {Selected} selected */
export function indent(selected) {
  if (selected.from === selected.to) return typedOver(selected, INDENT);
  return withLines(selected, (lines) => lines.map((line) => line && INDENT + line));
}

/** @param {Selected} selected */
export function outdent(selected) {
  return withLines(selected, (lines) => lines.map((line) => line.replace(/^( {1,2}|\t)/, "")));
}

/** @param {Selected} selected */
export function toggleComment(selected) {
  return withLines(selected, (lines) =>
    lines.every((line) => /^\s*(#|$)/.test(line))
      ? lines.map((line) => line.replace(/# ?/, ""))
      : lines.map((line) => line.replace(/\S/, "# $&")),
  );
}
