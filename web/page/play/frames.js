// A move as a series of pictures, one for each seed that falls.

import { withMore } from "../board/kinds.js";
import { counted } from "../words.js";

/**
 * @typedef {object} Frame
 * @property {number[]} seeds
 * @property {Api.Kinds[]} kinds
 * @property {number} hand
 * @property {Api.Kinds} hand_kinds
 * @property {Api.Side[]} sides
 * @property {number | null} over
 * @property {number[]} lit
 * @property {string} caption
 * @property {number} beats For how long it is held.
 * @property {Api.Event | null} event
 */

const MAX_FRAMES = 6000;

/** How things stand after an event. @param {Api.Event} event @param {Frame} last */
function after({ seeds, kinds, hand, hand_kinds = [], sides }, last) {
  return { seeds, kinds: kinds ?? last.kinds, hand, hand_kinds, sides };
}

/** @param {Api.Event} event @param {Frame} last @param {Api.Played} game @returns {Generator<Frame>} */
function* sowing(event, last, { spoken, nouns, kinds }) {
  const fallen = new Map(event.fallen);
  let now = last;
  for (const [step, place] of event.places.entries()) {
    const [left, kind] = [event.places.length - step - 1, fallen.get(step)];
    const counts = left
      ? {
          seeds: now.seeds.with(place, now.seeds[place] + 1),
          kinds: now.kinds.with(place, withMore(now.kinds[place], kind, 1)),
          hand: event.hand + left,
          hand_kinds: withMore(now.hand_kinds, kind, -1),
          sides: now.sides,
        }
      : after(event, last);
    const { one } = kinds.find(({ name, plain }) => (kind ? name === kind : plain))?.noun ?? nouns.seed;
    const rest = counts.hand ? `${counted(counts.hand, nouns.seed)} left in the hand` : "The hand is empty";
    const caption = `One ${one} falls in ${spoken[place]}, making ${counts.seeds[place]}. ${rest}.`;
    now = { ...counts, over: place, lit: [place], caption, beats: left ? 1 : 1.6, event };
    yield now;
  }
}

/** @param {Api.Event} event @param {Frame} last @returns {Generator<Frame>} */
function* happening(event, last) {
  const { kind, seeds, places, text: caption } = event;
  const frame = { ...after(event, last), over: last.over, lit: /** @type {number[]} */ ([]), caption, event };
  if (kind === "lift") {
    yield { ...frame, over: places[0] ?? last.over, lit: places, beats: 1.6 };
  } else if (kind === "capture" || kind === "move") {
    // The seeds are shown where they lie before they are taken.
    if (kind === "capture") yield { ...last, lit: places, caption, event, beats: 3 };
    yield {
      ...frame,
      lit: [...seeds.keys()].filter((index) => seeds[index] > last.seeds[index]),
      beats: 2.5,
    };
  } else {
    yield { ...frame, beats: kind === "round" || kind === "stall" ? 8 : 2 };
  }
}

/** @param {Api.Film} film @param {string} title @param {Api.Played} game @returns {Frame[]} */
export function framesOf({ before, events, untold }, title, game) {
  const { places, hand, hand_kinds, sides, over } = before;
  const [seeds, kinds] = [places.map((place) => place.seeds), places.map((place) => place.kinds)];
  /** @type {Frame[]} */
  const frames = [
    { seeds, kinds, hand, hand_kinds, sides, over, lit: [], caption: title, beats: 1, event: null },
  ];
  const cut = () => ({
    ...frames[frames.length - 1],
    caption: "The move goes on, for too long to show.",
    event: null,
  });
  for (const event of events) {
    const last = frames[frames.length - 1];
    for (const frame of event.kind === "sow" ? sowing(event, last, game) : happening(event, last)) {
      if (frames.push(frame) >= MAX_FRAMES) return [...frames, cut()];
    }
  }
  return untold ? [...frames, cut()] : frames;
}
