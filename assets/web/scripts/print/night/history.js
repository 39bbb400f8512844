// Undo is the previous value of the night. The values share most of their guests, and are stored so.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */

/**
 * @typedef {object} History
 * @property {Night} night
 * @property {Night[]} past The latest is last.
 * @property {string} [lastControl] Further changes to the same control belong to the same step.
 *
 * @typedef {Partial<Omit<Night, "guests">> & { guests?: (Guest | [start: number, count: number])[] }} Difference From the night after.
 */

import { overlaid } from "./seats.js";

const MOST_STEPS = 100;

/** @type {WeakMap<Night, { after: Night, difference: Difference }>} */
const worked = new WeakMap();

/**
 * @param {History} history
 * @param {Night} night
 * @param {string} [control]
 * @returns {History}
 */
export function withStep(history, night, control) {
  if (night === history.night) return history;
  if (control && control === history.lastControl) return { ...history, night };
  return { night, past: [...history.past, history.night].slice(-MOST_STEPS), lastControl: control };
}

/**
 * For a change that is no step of the host's, such as a list that has now been read.
 * If it takes back the last step, as when that list is refused, nothing is left to undo.
 * @param {History} history
 * @param {Night} night
 * @returns {History}
 */
export function amended(history, night) {
  const before = history.past.at(-1);
  const hasLostAnOffer = before && night.offers.length < history.night.offers.length && night.offers.length === before.offers.length;
  const isAsBefore = hasLostAnOffer && night.guests === before.guests && night.list === before.list;
  return { ...history, night, past: isAsBefore ? history.past.slice(0, -1) : history.past };
}

/**
 * What is being typed stays. So does what has been handed out since, because paper cannot be undone.
 * @param {History} history
 * @returns {History}
 */
export function undo(history) {
  const { night, past } = history;
  const before = past.at(-1);
  if (!before) return history;
  if (before.number !== night.number) return { night: { ...before, typing: night.typing || before.typing, nextId: night.nextId }, past: past.slice(0, -1) };
  const restored = { ...before, typing: night.typing, nextId: night.nextId, printed: night.printed };
  const keepsSeats = night.fixed?.isHandedOut && before.seatingNumber === night.seatingNumber && before.printed !== night.printed;
  return { night: keepsSeats ? withSeatsOf(restored, night) : restored, past: past.slice(0, -1) };
}

/**
 * @param {Night} night
 * @param {Night} later
 * @returns {Night}
 */
function withSeatsOf(night, later) {
  const seats = new Map(later.guests.map(({ id, fixed }) => [id, fixed]));
  const guests = night.guests.map((guest) => {
    const own = seats.get(guest.id);
    if (own) return { ...guest, fixed: overlaid(guest.fixed, own) };
    return guest.fixed ? { ...guest, fixed: undefined } : guest; // their seat may be another's by now
  });
  return { ...night, guests, fixed: later.fixed };
}

/**
 * @param {History} history
 * @returns {Difference[]}
 */
export function packedPast({ night, past }) {
  return past.map((before, index) => {
    const after = past[index + 1] ?? night;
    const known = worked.get(before);
    if (known?.after === after) return known.difference;
    const difference = differenceOf(before, after);
    worked.set(before, { after, difference });
    return difference;
  });
}

/**
 * @param {Night} night
 * @param {Difference[]} differences
 * @returns {History}
 */
export function unpacked(night, differences) {
  const past = [];
  let after = night;
  for (const { guests, ...others } of [...differences].reverse()) {
    const later = after.guests;
    after = { ...after, ...others, guests: guests?.flatMap((run) => (Array.isArray(run) ? later.slice(run[0], run[0] + run[1]) : [run])) ?? later };
    past.unshift(after);
  }
  return { night, past };
}

/**
 * @param {Night} before
 * @param {Night} after
 * @returns {Difference}
 */
function differenceOf(before, after) {
  const changed = Object.entries(before).filter(([part, value]) => value !== after[/** @type {keyof Night} */ (part)]);
  if (before.guests === after.guests) return Object.fromEntries(changed);
  const places = new Map(after.guests.map((guest, place) => [guest, place]));
  /** @type {NonNullable<Difference["guests"]>} */
  const runs = [];
  for (const guest of before.guests) {
    const place = places.get(guest);
    const last = runs.at(-1);
    if (Array.isArray(last) && last[0] + last[1] === place) last[1]++;
    else runs.push(place === undefined ? guest : [place, 1]);
  }
  return { ...Object.fromEntries(changed), guests: runs };
}
