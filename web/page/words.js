// Small pieces of English.

import { make } from "./dom.js";

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** A name from a description, such as `south_partner`. @param {string} name */
export function spoken(name) {
  return capitalised(name.replaceAll("_", " "));
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** One of the server's messages as a sentence. @param {string} message */
export function sentence(message) {
  const beginsWithHole = /^[a-z]{1,2}\d/.test(message);
  return (beginsWithHole ? message : capitalised(message)) + (/[.?!]$/.test(message) ? "" : ".");
}

/** Sets what stands in backticks as code. @param {string} message */
export function withCode(message) {
  return message.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? make("code", {}, piece) : piece));
}
