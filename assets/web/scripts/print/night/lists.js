// A list that has been read becomes guests: new ones, or changes to those that an earlier version of it gave.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./night.js").Tables} Tables */
/** @typedef {import("./offers.js").Offer} Offer */

/**
 * @typedef {object} Entry As the reader gives it.
 * @property {string} name
 * @property {string} [email]
 * @property {string} [reason] Why it is left out, if it is.
 * @property {Tables} [tables]
 * @property {string} [together]
 * @property {string} [apart]
 * @typedef {Entry & { listId: number }} Listed
 *
 * @typedef {object} Read The reader's reply.
 * @property {Entry[]} entries
 * @property {{ heading: string }[]} columns
 * @property {number[][]} nameColumns
 * @property {unknown[]} notes
 * @property {Record<string, string | number | boolean> | null} savedOptions Only a saved night has any.
 *
 * @typedef {object} List
 * @property {number} id
 * @property {import("./offers.js").Source | null} source Null once it has been removed. Its answers stay, for its next version.
 * @property {import("./offers.js").Answers} answers
 * @property {Read["columns"]} columns
 * @property {Read["nameColumns"]} nameColumns
 * @property {unknown[]} notes
 * @property {{ came: string[], went: string[] } | null} changes Against its earlier version.
 *
 * @typedef {{ topic: "replace" } | { topic: "namesakes", guests: Guest[] }} Question
 */

import { hostNameIn, whoIsComing } from "./guests.js";
import { match } from "./matching.js";
import { NO_ANSWERS, withoutOffer } from "./offers.js";
import { cardsOf, printedAs } from "./paper.js";
import { knownSeating, withTable } from "./seats.js";

/**
 * @param {Entry[]} entries
 * @returns {Read}
 */
export function readAs(entries) {
  return { entries, columns: [], nameColumns: [], notes: [], savedOptions: null };
}

/**
 * The night with that list in it, or what the host must say first.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 * @returns {{ night: Night } | { question: Question }}
 */
export function weigh(night, offer, read) {
  const updatedId = offer.way || read.savedOptions ? null : (offer.rereads ?? versionOf(night, offer, read));
  if (!offer.way && updatedId === null && mayReplace(night, offer, read)) return { question: { topic: "replace" } };
  const isEarlier = (/** @type {Guest} */ guest) => offer.way === "replace" || guest.listed?.listId === updatedId;
  const earlier = night.guests.filter(isEarlier);
  const { pairs, namesakes } = match(read.entries, earlier.filter(({ id }) => !offer.goneIds?.includes(id)));
  if (namesakes.length && !read.savedOptions) return { question: { topic: "namesakes", guests: namesakes } };
  const listId = isWholeList(offer, read) ? (updatedId ?? offer.id) : null;
  const isReopened = Boolean(read.savedOptions) && (offer.way === "replace" || !whoIsComing(night).seated.length);
  let next = withEntries(withoutOffer(night, offer.id), read.entries, isReopened ? new Map() : pairs, listId);
  const stayed = new Set(isReopened ? [] : [...pairs.values()].map(({ id }) => id));
  const gone = new Set(earlier.map(({ id }) => id).filter((id) => !stayed.has(id)));
  next = offer.way === "replace" ? without(next, gone) : hidden(next, ({ id }) => gone.has(id));
  if (listId !== null) {
    const { columns, nameColumns, notes } = read;
    const changes = updatedId === null || offer.rereads ? null : changesBetween(night, next);
    next = { ...next, list: { id: listId, source: offer.source, answers: offer.answers ?? NO_ANSWERS, columns, nameColumns, notes, changes } };
  }
  return { night: isReopened ? reopened(next, read) : next };
}

/**
 * Whether answers about the last list are answers about this one too.
 * @param {Night} night
 * @param {Read} read
 */
export function isLikeTheLastList({ list, guests }, read) {
  const headings = (/** @type {Read | List} */ { columns }) => columns.map(({ heading }) => heading).filter(Boolean).sort().join("\n");
  if (!list) return false;
  return (headings(read) !== "" && headings(read) === headings(list)) || shareOf(read.entries, guests, list.id) > 0.5;
}

/**
 * Its guests are hidden and not forgotten, so that its next version finds their corrections and seats.
 * @param {Night} night
 * @returns {Night}
 */
export function withoutList(night) {
  const { list } = night;
  if (!list) return night;
  return { ...hidden(night, ({ listed }) => listed?.listId === list.id), list: { ...list, source: null, changes: null } };
}

/**
 * Adds the entries that are nobody yet, and changes the guests that the others are.
 * @param {Night} night
 * @param {Entry[]} entries
 * @param {Map<Entry, Guest>} pairs
 * @param {number | null} listId
 * @returns {Night}
 */
export function withEntries(night, entries, pairs, listId) {
  const guests = new Map(night.guests.map((guest) => [guest.id, guest]));
  let { nextId } = night;
  let host = { id: 0, name: "" };
  for (const entry of entries) {
    const isPlusOne = hostNameIn(entry.name) === host.name;
    const earlier = pairs.get(entry) ?? { id: nextId++, name: entry.name, ...(isPlusOne ? { hostId: host.id } : {}) };
    guests.set(earlier.id, updated(earlier, entry, listId));
    if (!isPlusOne) host = { id: earlier.id, name: entry.name };
  }
  return { ...night, guests: [...guests.values()], nextId };
}

/**
 * What the list has changed since its last version counts. In all else, what the host did stays.
 * @param {Guest} guest
 * @param {Entry} entry
 * @param {number | null} listId
 * @returns {Guest}
 */
function updated(guest, entry, listId) {
  /** @type {Entry} */
  const before = guest.listed ?? { name: entry.name };
  const next = { ...guest, isGone: undefined, listed: listId === null ? undefined : { ...entry, listId } };
  if (entry.name !== before.name) next.name = entry.name;
  if (Boolean(entry.reason) !== Boolean(before.reason)) Object.assign(next, { isOut: entry.reason ? true : undefined, reason: entry.reason });
  if (entry.together !== before.together) next.together = entry.together;
  if (entry.apart !== before.apart) next.apart = entry.apart;
  if (String(entry.tables) !== String(before.tables)) next.given = entry.tables;
  entry.tables?.forEach((table, game) => {
    if (!table || table === before.tables?.[game]) return;
    next.fixed &&= withTable(next.fixed, game, null);
    next.moves &&= withTable(next.moves, game, null);
  });
  return next;
}

/**
 * A file or a pasted table, as against some typed names.
 * @param {Offer} offer
 * @param {Read} read
 */
export function isWholeList({ source, rereads }, { columns }) {
  return source.base64 !== undefined || columns.length > 0 || rereads !== undefined;
}

/**
 * The list that has more than half of its guests in this one.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 */
function versionOf({ guests }, offer, read) {
  const ids = isWholeList(offer, read) ? new Set(guests.map(({ listed }) => listed?.listId)) : [];
  return [...ids].reverse().find((id) => id !== undefined && shareOf(read.entries, guests, id) > 0.5) ?? null;
}

/**
 * Of a list's guests as its last version had them.
 * @param {Entry[]} entries
 * @param {Guest[]} guests
 * @param {number} listId
 */
function shareOf(entries, guests, listId) {
  const all = guests.filter(({ listed }) => listed?.listId === listId);
  const present = all.filter(({ isGone }) => !isGone);
  const own = present.length ? present : all;
  return own.length ? match(entries, own).pairs.size / own.length : 0;
}

/**
 * Whether the host may mean it in place of the guests that are here.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 */
function mayReplace(night, offer, read) {
  if (read.entries.length < 2 && !isWholeList(offer, read)) return false;
  const { seated } = whoIsComing(night);
  if (!seated.length) return false;
  const shared = match(read.entries, seated).pairs.size;
  if (!isWholeList(offer, read)) return 2 * shared >= Math.min(read.entries.length, seated.length) && shared > 1;
  return shared > 0 || Boolean(read.savedOptions) || seated.some(({ listed }) => listed);
}

/**
 * @param {Night} night
 * @param {(guest: Guest) => boolean} isGone
 * @returns {Night}
 */
function hidden(night, isGone) {
  return { ...night, guests: night.guests.map((guest) => (isGone(guest) && !guest.isGone ? { ...guest, isGone: true } : guest)) };
}

/**
 * With nobody left of those who were seated, nothing of theirs is fixed or on paper any more.
 * @param {Night} night
 * @param {Set<number>} ids
 * @returns {Night}
 */
function without(night, ids) {
  const guests = night.guests.filter(({ id }) => !ids.has(id));
  const isAnotherNight = night.guests.some(({ fixed }) => fixed) && !guests.some(({ fixed }) => fixed);
  return isAnotherNight ? { ...night, guests, number: night.number + 1, fixed: null, printed: {} } : { ...night, guests };
}

/**
 * @param {Night} before
 * @param {Night} after
 */
function changesBetween(before, after) {
  const [was, is] = [before, after].map((night) => whoIsComing(night).seated);
  const namesOnlyIn = (/** @type {Guest[]} */ guests, /** @type {Guest[]} */ others) => {
    const ids = new Set(others.map(({ id }) => id));
    return guests.filter(({ id }) => !ids.has(id)).map(({ name }) => name);
  };
  const hadNoList = !was.some(({ listed }) => listed);
  return hadNoList ? { came: [], went: [] } : { came: namesOnlyIn(is, was), went: namesOnlyIn(was, is) };
}

/**
 * A saved night brings its options, and its seats have been handed out.
 * @param {Night} night
 * @param {Read} read
 * @returns {Night}
 */
function reopened(night, { savedOptions, entries }) {
  const saved = Object.entries(savedOptions ?? {}).map(([name, value]) => [name, typeof value === "number" ? String(value) : value]);
  const games = entries.reduce((most, { tables }) => Math.max(most, tables?.length ?? 0), 1);
  const options = { ...(saved.length ? Object.fromEntries(saved) : night.options), games: String(games) };
  const guests = night.guests.map((guest) => (guest.given ? { ...guest, given: undefined, fixed: guest.given } : guest));
  const next = { ...night, number: night.number + 1, options, guests, fixed: { tableSize: null, isHandedOut: true } };
  const { seated } = whoIsComing(next);
  return { ...next, printed: printedAs(options, cardsOf(seated, knownSeating(seated, games))) };
}
