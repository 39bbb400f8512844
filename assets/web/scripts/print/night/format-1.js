// A night as release 1 stored it: its lists, with corrections and seats keyed by name and order.
// The lists are read once more, and their guests get identities. Nothing else knows of that format.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./night.js").Tables} Tables */
/** @typedef {import("./offers.js").Offer} Offer */
/** @typedef {import("./proposal.js").Entry} Entry */
/** @typedef {import("./proposal.js").Read} Read */

/**
 * @typedef {Record<string, { name?: string, isRemoved?: boolean, keptDespite?: string, added?: string[] }>} Edits
 * @typedef {{ key: string, name: string, tables: Tables }} Seat
 * @typedef {{ edits: Edits, seats: Seat[], dropsTables: boolean }} Stored About one list. Its keys are a name and which of that name.
 * @typedef {{ reading: Record<string, string>, edits: Edits }} OldList
 *
 * @typedef {object} OldNight
 * @property {import("./night.js").Options} options
 * @property {(OldList & { label: string, base64: string }) | null} file
 * @property {OldList & { text: string }} typed
 * @property {{ seed: number, shuffle: boolean, dropsListedTables: boolean }} mix
 * @property {{ seats: Seat[], isHandedOut: boolean } | null} held
 * @property {import("./paper.js").Card[] | null} printed
 */

import { hostNameIn, rename } from "./guests.js";
import { isWholeList, takeIn, withList } from "./lists.js";
import { EMPTY } from "./night.js";
import { NO_ANSWERS, withOffer } from "./offers.js";
import { printedAs } from "./paper.js";
import { entriesOf } from "./proposal.js";

// Why the reader now asks about a line that it then left out. A file's first row was seated.
const WAS_LEFT_OUT = /^(it may be a total|it has no number|the same name and e-mail)/;
const WAS_LEFT_OUT_OF_TEXT = /^it may be a heading/;

/**
 * @param {OldNight} old
 * @returns {Night}
 */
export function fromFormat1({ options: chosen, file, typed, mix, held, printed }) {
  const options = { ...chosen, shuffle: mix.shuffle, seed: String(mix.seed) };
  /** @type {Night} */
  let night = { ...EMPTY, options, fixed: held && { tableSize: null, isHandedOut: held.isHandedOut }, printed: printed ? printedAs(options, printed) : {} };
  const offer = (/** @type {string} */ field, /** @type {Offer["source"]} */ source, /** @type {OldList} */ { reading, edits }) => {
    const own = held?.seats.filter(({ key }) => key.startsWith(`${field}\n`)) ?? [];
    const seats = own.map((seat) => ({ ...seat, key: seat.key.slice(field.length + 1) }));
    const stored = { edits, seats, dropsTables: mix.dropsListedTables };
    night = withOffer(night, { source, answers: { ...NO_ANSWERS, options: reading }, way: "add", stored });
  };
  if (file) offer("list", { label: file.label, base64: file.base64 }, file);
  if (typed.text.trim()) offer("names", { label: "", text: typed.text }, typed);
  return night;
}

/**
 * Takes in an offer of any release. Returns null while the host has yet to review it.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 */
export function takeInOfAnyFormat(night, offer, read) {
  return offer.stored ? takeInStoredList(night, { ...offer, stored: offer.stored }, read) : takeIn(night, offer, read);
}

/**
 * Release 1 took a doubtful line as it stood. The list is reviewed now only if most lines are, and the host had settled none.
 * @param {Offer & { stored: Stored }} offer
 * @param {Read} read
 */
function needsReview({ stored: { edits, seats }, answers }, { entries, choices }) {
  if (!answers?.options.column && choices.some(({ topic }) => topic !== "encoding")) return true;
  const doubts = entries.filter(({ doubt }) => doubt && !WAS_LEFT_OUT.test(doubt.why) && !WAS_LEFT_OUT_OF_TEXT.test(doubt.why)).length;
  return !seats.length && !Object.keys(edits).length && doubts > 2 && 2 * doubts >= entries.length;
}

/**
 * Returns the night with that list in it, or null while the host has yet to review it.
 * @param {Night} night
 * @param {Offer & { stored: Stored }} offer
 * @param {Read} read
 * @returns {Night | null}
 */
function takeInStoredList(night, offer, read) {
  if (!offer.isAccepted && needsReview(offer, read)) return null;
  const { edits, seats, dropsTables } = offer.stored;
  const entries = offer.isAccepted ? entriesOf(read, offer) : asReleaseOneHadThem(offer, read);
  let next = withList(night, offer, read, entries, new Map(), isWholeList(offer, read) ? offer.id : null).night;
  const seatsByKey = new Map(seats.map((seat) => [seat.key, seat]));
  const keys = keysOf(entries);
  /** @type {Guest[]} */
  const guests = next.guests.slice(0, night.guests.length);
  /** @type {[number, string][]} */
  const corrections = [];
  let { nextId } = next;

  function add(/** @type {Guest} */ guest, /** @type {string} */ key) {
    const { name, isRemoved, keptDespite, added = [] } = edits[key] ?? {};
    const isKept = keptDespite && (!guest.isOut || !keptDespite.startsWith('["in"'));
    const standing = isRemoved || isKept || seatsByKey.has(key) ? { isOut: isRemoved || undefined, reason: undefined } : {};
    const given = dropsTables || read.savedOptions ? undefined : guest.given;
    const own = { ...guest, ...standing, given, fixed: seatsByKey.get(key)?.tables };
    guests.push(own);
    if (name) corrections.push([guest.id, name]);
    added.forEach((other, index) => {
      const { together, apart } = guest;
      const place = hostNameIn(other) ? { name: guest.name + other.slice(other.lastIndexOf(" ")), hostId: guest.id } : { name: other };
      add({ id: nextId++, together, apart, given, isOut: guest.isOut && !isKept, ...place }, `${key}\n+${index}`);
    });
  }

  next.guests.slice(night.guests.length).forEach((guest, index) => add(guest, keys[index]));
  next = { ...next, guests, nextId };
  return corrections.reduce((corrected, [id, name]) => rename(corrected, id, name), next);
}

/**
 * Returns today's entries, and those that the host had kept or seated and that the reader no longer gives.
 * @param {Offer & { stored: Stored }} offer
 * @param {Read} read
 * @returns {Entry[]}
 */
function asReleaseOneHadThem(offer, read) {
  const { source, stored: { edits, seats } } = offer;
  const wasAConversation = Object.values(edits).some(({ keptDespite }) => keptDespite?.startsWith('["unticked"'));
  const wasLeftOut = (/** @type {string} */ why) => WAS_LEFT_OUT.test(why) || Boolean(source.text && WAS_LEFT_OUT_OF_TEXT.test(why));
  const rows = read.entries.map((row) => ({ ...row, doubt: row.doubt && { ...row.doubt, isUnlikely: wasLeftOut(row.doubt.why) } }));
  const own = wasAConversation ? [] : entriesOf({ ...read, entries: rows }, offer);
  const known = new Set(keysOf(own));
  const kept = Object.keys(edits).filter((key) => !edits[key].isRemoved);
  const lost = [...new Set([...kept, ...seats.map(({ key }) => key)])].filter((key) => !known.has(key) && !key.includes("\n+"));
  const text = source.text ?? "";
  const spelt = (/** @type {string} */ key) => {
    const [name] = key.split("\n");
    const start = text.toLowerCase().indexOf(name);
    const seated = seats.find((seat) => seat.key === key && seat.name.toLowerCase() === name);
    return seated?.name ?? (start < 0 ? name : text.slice(start, start + name.length));
  };
  return [...own, ...lost.map((key) => ({ id: key, name: spelt(key) }))];
}

/** @param {Entry[]} entries */
function keysOf(entries) {
  const times = new Map();
  return entries.map((entry) => {
    const name = entry.name.toLowerCase();
    times.set(name, (times.get(name) ?? 0) + 1);
    return `${name}\n${times.get(name)}`;
  });
}
