// A move as a series of pictures, one for each seed that falls.

import { counted } from "../words.js";

/**
 * @typedef {object} Frame
 * @property {number[]} seeds
 * @property {number} hand
 * @property {number | null} over
 * @property {number[]} lit
 * @property {string} caption
 * @property {number} beats For how long it is held.
 * @property {Api.Event | null} event
 */

const MAX_FRAMES = 6000;

/** @param {Api.Event} event @param {Frame} last @param {string[]} labels @returns {Generator<Frame>} */
function* sowing(event, last, labels) {
  let seeds = last.seeds;
  for (const [step, place] of event.places.entries()) {
    const left = event.places.length - step - 1;
    seeds = left ? seeds.with(place, seeds[place] + 1) : event.seeds;
    const hand = event.hand + left;
    const rest = hand ? `${counted(hand, "seed")} left in the hand` : "The hand is empty";
    const caption = `A seed falls in ${labels[place]}, making ${seeds[place]}. ${rest}.`;
    yield { seeds, hand, over: place, lit: [place], caption, beats: left ? 1 : 1.6, event };
  }
}

/** @param {Api.Event} event @param {Frame} last @returns {Generator<Frame>} */
function* happening(event, last) {
  const { kind, seeds, hand, places, text: caption } = event;
  const frame = { seeds, hand, over: last.over, lit: /** @type {number[]} */ ([]), caption, event };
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

/** @param {Api.Film} film @param {string} title @param {string[]} labels @returns {Frame[]} */
export function framesOf({ before, events, untold }, title, labels) {
  const seeds = before.places.map((place) => place.seeds);
  /** @type {Frame[]} */
  const frames = [
    { seeds, hand: before.hand, over: before.over, lit: [], caption: title, beats: 1, event: null },
  ];
  const cut = () => ({
    ...frames[frames.length - 1],
    caption: "The move goes on, for too long to show.",
    event: null,
  });
  for (const event of events) {
    const last = frames[frames.length - 1];
    for (const frame of event.kind === "sow" ? sowing(event, last, labels) : happening(event, last)) {
      if (frames.push(frame) >= MAX_FRAMES) return [...frames, cut()];
    }
  }
  return untold ? [...frames, cut()] : frames;
}
