// Acting out a move, and stepping through it.

import { keep, recall } from "../documents/storage.js";
import { find, lessMotion, onPress, setText, setUsable } from "../dom.js";
import { announce } from "../messages.js";
import { framesOf } from "./frames.js";

/** The milliseconds that one seed takes. @type {Record<string, number>} */
const BEATS = { step: 280, slow: 600, normal: 280, fast: 90, instant: 0 };
/** A longer move is hurried, so that it lasts this many beats. */
const MOST_BEATS = 90;
const SCREEN_REFRESH = 16;

export class Film {
  /** The picture has changed, or the film has ended. @type {(from?: import("./frames.js").Frame) => void} */
  onFrame = () => {};
  /** It has been played to its end. */
  onEnd = () => {};
  /** There is no film, and the person wants to step through the last move. */
  onWanted = () => {};

  /** @type {{before: Api.Scene, frames: import("./frames.js").Frame[]} | null} */
  #reel = null;
  #at = 0;
  #timer = 0;
  #isRunning = false;
  #speed = find("select", "speed");
  #slider = find("input", "frame");
  #back = onPress("step-back", () => this.#step(this.#at - 1));
  #on = onPress("step-on", () => this.#step(this.#at + 1));
  #run = onPress("run", () => (this.#reel ? this.#setRunning(!this.#isRunning) : this.onWanted()));
  #skip = onPress("skip", () => this.finish());

  constructor() {
    const kept = String(recall("speed"));
    const usual = lessMotion.matches ? "instant" : "normal";
    this.#speed.value = kept in BEATS ? kept : usual;
    this.#speed.onchange = () => {
      keep("speed", this.#speed.value);
      if (this.#reel) this.#setRunning(this.#speed.value !== "step");
    };
    this.#slider.oninput = () => this.#step(this.#slider.valueAsNumber);
  }

  /** What is on show, if anything is. */
  get now() {
    return this.#reel && { before: this.#reel.before, frame: this.#reel.frames[this.#at] };
  }

  get isRunning() {
    return this.#isRunning;
  }

  /** In milliseconds. */
  get beat() {
    const length = this.#isRunning && this.#reel ? this.#reel.frames.length : 1;
    return (BEATS[this.#speed.value] || BEATS.normal) * Math.min(1, MOST_BEATS / length);
  }

  /** @param {Api.Film} film @param {string} title @param {Api.Played} game @param {boolean} isPaused */
  start(film, title, game, isPaused) {
    this.stop();
    if (!isPaused && (this.#speed.value === "instant" || !film.events.length)) return this.finish();
    this.#reel = { before: film.before, frames: framesOf(film, title, game) };
    this.#setRunning(!isPaused && this.#speed.value !== "step");
  }

  /** Takes it off, with no more ado. */
  stop() {
    clearTimeout(this.#timer);
    [this.#reel, this.#at, this.#isRunning] = [null, 0, false];
  }

  finish() {
    this.stop();
    this.onEnd();
  }

  /** @param {boolean} hasMove Whether there is a move to step through. */
  showControls(hasMove) {
    const reel = this.#reel;
    const playing = this.#isRunning ? "Pause" : "Play";
    setText(this.#run, reel ? playing : "Step through");
    setUsable(this.#run, reel !== null || hasMove);
    setUsable(this.#back, this.#at > 0);
    setUsable(this.#on, reel !== null);
    setUsable(this.#skip, reel !== null);
    // Play cannot go on until a paused move is finished.
    this.#skip.classList.toggle("main", reel !== null && !this.#isRunning);
    Object.assign(this.#slider, { max: (reel?.frames.length ?? 1) - 1, value: this.#at, disabled: !reel });
  }

  /** @param {number} to */
  #step(to) {
    const frame = this.#reel?.frames[to];
    if (!frame) return this.finish();
    const from = to === this.#at + 1 ? this.now?.frame : undefined;
    clearTimeout(this.#timer);
    [this.#at, this.#isRunning] = [to, false];
    announce(frame.caption);
    this.onFrame(from);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    clearTimeout(this.#timer);
    this.#isRunning = isRunning;
    this.onFrame();
    if (isRunning) this.#hold();
  }

  /** Frames that would pass too quickly to be seen are left out. */
  #hold() {
    const frames = this.#reel?.frames ?? [];
    let [next, time] = [this.#at, 0];
    while (time < SCREEN_REFRESH && next < frames.length) time += frames[next++].beats * this.beat;
    this.#timer = window.setTimeout(() => {
      if (next >= frames.length) return this.finish();
      const from = frames[this.#at];
      this.#at = next;
      this.onFrame(from);
      this.#hold();
    }, time);
  }
}
