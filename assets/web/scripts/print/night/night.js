// A host's night: one plain value, which can be stored as JSON. The functions of this folder each give the next one.
// Its guests are the truth. Typing and choosing a file change them once, and nothing is worked out from those again.

/**
 * @typedef {Record<string, string | boolean>} Options Those that the host has set, as their controls hold them.
 * @typedef {(string | null)[]} Tables One guest's, in each game.
 *
 * @typedef {object} Guest What does not apply is left out, so that a long list is quick to store.
 * @property {number} id
 * @property {string} name Only a label: two Sams are two guests.
 * @property {boolean} [isOut]
 * @property {string} [reason] Why their list left them out, in English.
 * @property {number} [hostId] Whose plus-one they are.
 * @property {string} [together] Guests with one value here share a table.
 * @property {string} [apart]
 * @property {Tables} [given] By their list.
 * @property {Tables} [fixed] By a download or a move.
 * @property {Tables} [moves] Where the host has put them by hand.
 * @property {import("./lists.js").Listed} [listed] What their list last said, so that a newer one shows what changed.
 * @property {boolean} [isGone] Their list no longer has them. They are kept for the day when it does again.
 *
 * @typedef {object} Night
 * @property {number} number Goes up when another night takes this one's place.
 * @property {Options} options
 * @property {Guest[]} guests
 * @property {number} nextId Of a guest, an offer or a list.
 * @property {string} typing What is in the Names box.
 * @property {import("./offers.js").Offer[]} offers Lists that are waiting to be read, or for an answer.
 * @property {import("./lists.js").List | null} list The last table or file that gave guests.
 * @property {number} seatingNumber Goes up when everyone is seated afresh.
 * @property {{ tableSize: number | null, isHandedOut: boolean } | null} fixed Null while the seats follow the options.
 * @property {Record<string, import("./paper.js").Printed>} printed By sheet.
 */

import { reachOf } from "./reach.js";
import { withoutFixedSeats } from "./seats.js";

/** @type {Night} */
export const EMPTY = {
  number: 0,
  options: {},
  guests: [],
  nextId: 1,
  typing: "",
  offers: [],
  list: null,
  seatingNumber: 0,
  fixed: null,
  printed: {},
};

/** @param {Night} night */
export function hasNames({ guests, typing, offers }) {
  return guests.length > 0 || offers.length > 0 || typing.trim() !== "";
}

/**
 * What a host would know the night by: its guests, and the lines and files that are not yet guests.
 * @param {Night} night
 */
export function everyName({ guests, typing, offers }) {
  const waiting = [...offers.map(({ source }) => source.text ?? source.label), typing];
  const lines = waiting.flatMap((text) => text.split("\n")).map((line) => line.trim());
  return [...guests.filter(({ isGone }) => !isGone).map(({ name }) => name), ...lines.filter(Boolean)];
}

/**
 * Seats that a move has fixed give way to another plan. Seats that were handed out do not.
 * @param {Night} night
 * @param {string} name
 * @param {string | boolean} value
 * @returns {Night}
 */
export function withOption(night, name, value) {
  const next = { ...night, options: { ...night.options, [name]: value } };
  return reachOf(name) === "seats" && !night.fixed?.isHandedOut ? withoutFixedSeats(next) : next;
}

/**
 * @param {Night} night
 * @returns {Night}
 */
export function cleared({ number, options, nextId }) {
  const kept = Object.entries(options).filter(([name]) => reachOf(name) === "host");
  return { ...EMPTY, number: number + 1, nextId, options: Object.fromEntries(kept) };
}
