// The seeds in one place. Each has a spot of its own, and stays there as others come and go.

import { make } from "../dom.js";

/** How near the middles of two seeds in one layer may be. */
const SPACING = 0.165;
const WALL = 0.12;
const TRIES = 90;
const COLOURS = 5;
/** More than this many layers would look no fuller. The count is always shown. */
const SEEDS_PER_AREA = 75;

/** Numbers from 0 to 1 that are the same on every visit. @param {number} seed */
function generator(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

export class Heap {
  element = make("span", { className: "heap" });
  /** Every seed that has been shown. Its `shape` is null while it is away. @type {{element: HTMLElement, usual: string, shape: string | null}[]} */
  #seeds = [];
  /** @type {{x: number, y: number}[]} */
  #topLayer = [];
  #random;
  #size;

  /** @param {{w: number, h: number}} size Of a place with round ends. @param {number} seed */
  constructor(size, seed) {
    this.#size = size;
    this.#random = generator(seed);
  }

  /** @param {number} count @param {[string, number][]} shapes Of those that are not plain, with their counts. */
  show(count, shapes) {
    let room = Math.min(count, Math.round(this.#size.w * this.#size.h * SEEDS_PER_AREA));
    /** @type {Map<string, number>} */
    const wanted = new Map();
    for (const [shape, number] of /** @type {const} */ ([...shapes, ["", count]])) {
      wanted.set(shape, Math.min(number, room));
      room -= Math.min(number, room);
    }
    for (const seed of this.#seeds) {
      if (seed.shape === null) continue;
      const left = wanted.get(seed.shape) ?? 0;
      if (left > 0) wanted.set(seed.shape, left - 1);
      else {
        seed.element.remove();
        seed.shape = null;
      }
    }
    for (const [shape, left] of wanted) {
      for (let n = 0; n < left; n += 1) {
        const seed = this.#seeds.find((seed) => seed.shape === null) ?? this.#newSeed();
        [seed.shape, seed.element.className] = [shape, `seed ${shape || seed.usual}`];
        this.element.append(seed.element);
      }
    }
  }

  #newSeed() {
    const { x, y } = this.#newSpot();
    const seed = { element: make("i"), usual: `shade-${Math.floor(this.#random() * COLOURS)}`, shape: null };
    const rotate = `${this.#random() * 140 - 70}deg`;
    Object.assign(seed.element.style, { left: `${x}em`, top: `${y}em`, rotate });
    return this.#seeds[this.#seeds.push(seed) - 1];
  }

  /** Seeds roll to the middle, and lie on top of the others once there is no room beside them. */
  #newSpot() {
    const spots = Array.from({ length: TRIES }, () => this.#anySpot());
    const free = spots.filter(({ x, y }) =>
      this.#topLayer.every((seed) => Math.hypot(seed.x - x, seed.y - y) > SPACING),
    );
    if (!free.length) this.#topLayer = [];
    /** @param {{x: number, y: number}} spot */
    const height = ({ x, y }) => Math.hypot(x / this.#size.w, y / this.#size.h);
    const enough = this.#topLayer.length ? free : spots.slice(0, 8);
    const lowest = enough.reduce((best, spot) => (height(spot) < height(best) ? spot : best));
    this.#topLayer.push(lowest);
    return lowest;
  }

  #anySpot() {
    const { w, h } = this.#size;
    const narrow = Math.min(w, h);
    const [distance, angle] = [(narrow / 2 - WALL) * Math.sqrt(this.#random()), 2 * Math.PI * this.#random()];
    const slide = this.#random() - 0.5;
    return {
      x: distance * Math.cos(angle) + slide * (w - narrow),
      y: distance * Math.sin(angle) + slide * (h - narrow),
    };
  }
}
