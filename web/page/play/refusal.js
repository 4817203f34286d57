// Why a place that was pressed is not a move. It tells only what can be seen on the board.

import { isHole } from "../board/geometry.js";
import { counted, spoken } from "../words.js";

/** @param {Api.Played} played @param {number} index */
export function whyNot({ now, labels }, index) {
  const [place, name] = [now.places[index], labels[index]];
  const offered = now.places.filter((_, other) => now.move_at[other] !== null);
  if (!offered.length) return "This choice is made with the buttons under the board.";
  const advice = "Choose one of the ringed holes.";
  if (!isHole(place)) return advice;
  if (place.closed) return `${name} is closed. ${advice}`;
  if (place.owner && offered.every(({ owner }) => owner !== place.owner))
    return `${name} is ${spoken(place.owner)}'s. ${advice}`;
  if (!place.seeds && offered.every(({ seeds }) => seeds > 0)) return `${name} is empty. ${advice}`;
  return `The rules do not allow ${name}, with ${counted(place.seeds, "seed")}, just now. ${advice}`;
}
