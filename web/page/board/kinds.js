// Kinds of seed: counting them, naming them, and which shape each has.

import { counted, series } from "../words.js";

/** @typedef {{seeds: number, kinds: Api.Kinds}} Held */

/** @param {Held} held @param {Api.Kind} kind */
export function countOf({ seeds, kinds }, kind) {
  if (kind.plain) return kinds.reduce((left, [, count]) => left - count, seeds);
  return kinds.find(([name]) => name === kind.name)?.[1] ?? 0;
}

/** With so many more of a kind, or fewer. @param {Api.Kinds} kinds @param {string | undefined} name None for the plain kind. @param {number} by @returns {Api.Kinds} */
export function withMore(kinds, name, by) {
  if (name === undefined) return kinds;
  const counts = new Map(kinds);
  return [...counts.set(name, (counts.get(name) ?? 0) + by)].filter(([, count]) => count > 0);
}

/** Such as `6 seeds`, or `5 pebbles and 1 stone`. @param {Held} held @param {Pick<Api.Played, "nouns" | "kinds">} game */
export function contents(held, { nouns, kinds }) {
  const present = kinds.filter((kind) => countOf(held, kind) > 0);
  return (
    series(present.map((kind) => counted(countOf(held, kind), kind.noun))) || counted(held.seeds, nouns.seed)
  );
}

/** The class that gives a kind its shape; none for the plain kind. @param {Api.Kind[]} all @param {string} name */
export function shapeOf(all, name) {
  const index = all.filter(({ plain }) => !plain).findIndex((kind) => kind.name === name);
  return index < 0 ? "" : `kind kind-${index + 1}`;
}

/** @param {Api.Kind[]} all @param {Api.Kinds} kinds @returns {[string, number][]} Each shape, and a count. */
export function shapesOf(all, kinds) {
  return kinds.map(([name, count]) => [shapeOf(all, name), count]);
}
