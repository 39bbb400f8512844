// A list that has been read becomes guests: new ones, or changes to those that an earlier version of it gave.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./night.js").Tables} Tables */
/** @typedef {import("./offers.js").Offer} Offer */

/** @typedef {import("./proposal.js").Entry} Entry */
/** @typedef {import("./proposal.js").Read} Read */

/**
 * @typedef {Entry & { listId: number }} Listed
 *
 * @typedef {object} List
 * @property {number} id
 * @property {import("./offers.js").Source | null} source Null once it has been removed. Its answers stay, for its next version.
 * @property {import("./offers.js").Answers} answers
 * @property {{ heading: string }[]} columns
 *
 * @typedef {object} Outcome What taking a list in would do.
 * @property {Night} night
 * @property {Entry[]} entries
 * @property {Map<Entry, number>} guestIds
 * @property {"add" | "replace" | null} way Null where it cannot be meant in place of those who are here.
 * @property {boolean} isUpdate It is a newer version of a list that the night has.
 * @property {import("./matching.js").Namesakes[]} namesakes
 * @property {Set<Entry>} seenDoubts Those that the host saw in its earlier version.
 * @property {string[]} came
 * @property {string[]} went
 */

import { hostNameIn, whoIsComing } from "./guests.js";
import { Matching } from "./matching.js";
import { NO_ANSWERS, withoutOffer } from "./offers.js";
import { cardsOf, printedAs } from "./paper.js";
import { entriesOf, needsALook, withDoubtsSettled } from "./proposal.js";
import { knownSeating, withTable } from "./seats.js";

/**
 * Returns the night with that list in it, or null while the host has yet to review it.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 */
export function takeIn(night, offer, read) {
  const { night: next, way, isUpdate, namesakes } = weigh(night, offer, read);
  if (namesakes.some(({ entry }) => offer.sameAs?.[entry.id] === undefined)) return null;
  const needsReview = needsALook(read) || way || isUpdate || offer.rereads;
  return offer.isAccepted || !needsReview ? next : null;
}

/**
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 * @returns {Outcome}
 */
export function weigh(night, offer, read) {
  const entries = entriesOf(read, offer);
  const isWhole = isWholeList(offer, read);
  const updatedId = offer.rereads ?? (isWhole && !read.savedOptions ? versionOf(night, entries, read) : null);
  const proposedWay = updatedId === null ? wayFor(night, entries, read, isWhole) : null;
  const way = proposedWay && (offer.way ?? proposedWay);
  const isReopened = Boolean(read.savedOptions) && !offer.rereads && (way === "replace" || !whoIsComing(night).seated.length);
  const earlier = night.guests.filter(({ listed }) => way === "replace" || listed?.listId === updatedId);
  const matching = new Matching(entries, night.guests, read.spellings, offer.sameAs);
  if (offer.rereads) matching.byRow(earlier);
  if (!isReopened) matching.byAnything(earlier);
  if (isWhole && !isReopened) {
    matching.byAnything(night.guests.filter(({ listed }) => !listed)); // a latecomer whom the host had typed
    matching.byNameAndEmail(night.guests);
  }
  matching.extras();
  const { pairs, namesakes } = matching;
  const added = withList(night, offer, read, entries, pairs, isWhole ? (updatedId ?? offer.id) : null);
  const stayed = new Set(pairs.values());
  const gone = new Set(earlier.filter((guest) => !stayed.has(guest)).map(({ id }) => id));
  const next = way === "replace" ? without(added.night, gone) : hidden(added.night, ({ id }) => gone.has(id));
  const isUpdate = updatedId !== null && !offer.rereads;
  const seenDoubts = new Set(entries.filter((entry) => isUpdate && pairs.get(entry)?.listed?.doubt?.why === entry.doubt?.why));
  const outcome = { entries, guestIds: added.guestIds, way, isUpdate, namesakes, seenDoubts, ...changesBetween(night, next) };
  return { ...outcome, night: isReopened ? reopened(next, read) : next };
}

/**
 * Says whether answers about the last list are answers about this one too.
 * @param {Night} night
 * @param {Read} read
 * @param {import("./offers.js").Answers} answers
 */
export function isLikeTheLastList({ list, guests }, read, answers) {
  const headings = (/** @type {Read | List} */ { columns }) => columns.map(({ heading }) => heading).filter(Boolean).sort().join("\n");
  if (!list) return false;
  return (headings(read) !== "" && headings(read) === headings(list)) || shareOf(entriesOf(read, { answers }), read, guests, list.id) > 0.5;
}

/**
 * Its guests are hidden and not forgotten, so that its next version finds their corrections and seats.
 * @param {Night} night
 * @returns {Night}
 */
export function withoutList(night) {
  const { list } = night;
  if (!list) return night;
  return { ...hidden(night, ({ listed }) => listed?.listId === list.id), list: { ...list, source: null } };
}

/**
 * Adds the entries that are nobody yet, and changes the guests that the others are.
 * @param {Night} night
 * @param {Offer} offer
 * @param {Read} read
 * @param {Entry[]} entries
 * @param {Map<Entry, Guest>} pairs
 * @param {number | null} listId Null for typed names, which are no list of their own.
 */
export function withList(night, offer, read, entries, pairs, listId) {
  const guests = new Map(night.guests.map((guest) => [guest.id, guest]));
  /** @type {Map<Entry, number>} */
  const guestIds = new Map();
  let { nextId, list } = night;
  let host = { id: 0, name: "" };
  for (const entry of entries) {
    const isPlusOne = hostNameIn(entry.name) === host.name;
    const earlier = pairs.get(entry) ?? { id: nextId++, name: entry.name, ...(isPlusOne ? { hostId: host.id } : {}) };
    guests.set(earlier.id, updated(earlier, entry, listId));
    guestIds.set(entry, earlier.id);
    if (!isPlusOne) host = { id: earlier.id, name: entry.name };
  }
  if (listId !== null) {
    const columns = read.columns.map(({ heading }) => ({ heading }));
    list = { id: listId, source: offer.source, answers: withDoubtsSettled(offer.answers ?? NO_ANSWERS, read), columns };
  }
  return { night: { ...withoutOffer(night, offer.id), guests: [...guests.values()], nextId, list }, guestIds };
}

/**
 * Applies what the list has changed since its last version, and the review's tick. All else that the host did stays.
 * @param {Guest} guest
 * @param {Entry} entry
 * @param {number | null} listId
 * @returns {Guest}
 */
function updated(guest, { tick, ...entry }, listId) {
  /** @type {import("./proposal.js").Row} */
  const before = guest.listed ?? { name: entry.name };
  const next = { ...guest, isGone: undefined, listed: listId === null ? undefined : { ...entry, listId } };
  if (entry.name !== before.name) next.name = entry.name;
  if (Boolean(entry.reason) !== Boolean(before.reason)) Object.assign(next, { isOut: entry.reason ? true : undefined, reason: entry.reason });
  if (tick !== undefined) Object.assign(next, { isOut: tick ? undefined : true, reason: tick ? undefined : entry.reason });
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
 * Says whether it is a file or a pasted table, as against some typed names.
 * @param {Offer} offer
 * @param {Read} read
 */
export function isWholeList({ source, rereads }, { columns }) {
  return source.base64 !== undefined || columns.length > 0 || rereads !== undefined;
}

/**
 * Finds the list that has more than half of its guests among these entries.
 * @param {Night} night
 * @param {Entry[]} entries
 * @param {Read} read
 */
function versionOf({ guests }, entries, read) {
  const ids = new Set(guests.map(({ listed }) => listed?.listId));
  return [...ids].reverse().find((id) => id !== undefined && shareOf(entries, read, guests, id) > 0.5) ?? null;
}

/**
 * Returns the share of a list's guests, as its last version had them, that are among these entries.
 * @param {Entry[]} entries
 * @param {Read} read
 * @param {Guest[]} guests
 * @param {number} listId
 */
function shareOf(entries, read, guests, listId) {
  const all = guests.filter(({ listed }) => listed?.listId === listId);
  const present = all.filter(({ isGone }) => !isGone);
  const own = present.length ? present : all;
  return own.length ? countAmong(entries, read, own) / own.length : 0;
}

/**
 * @param {Entry[]} entries
 * @param {Read} read
 * @param {Guest[]} guests
 */
function countAmong(entries, { spellings }, guests) {
  const matching = new Matching(entries, guests, spellings);
  matching.byAnything(guests);
  matching.extras();
  return matching.pairs.size + matching.namesakes.length;
}

/**
 * Proposes what to do with a list that the host may mean in place of the guests who are here.
 * @param {Night} night
 * @param {Entry[]} entries
 * @param {Read} read
 * @param {boolean} isWhole
 */
function wayFor(night, entries, read, isWhole) {
  const { seated } = whoIsComing(night);
  if (!seated.length || (entries.length < 2 && !isWhole)) return null;
  if (read.savedOptions) return "replace";
  const shared = countAmong(entries, read, seated);
  if (isWhole) return shared > 0 || seated.some(({ listed }) => listed) ? "add" : null;
  if (shared < 2 || 2 * shared < Math.min(entries.length, seated.length)) return null;
  return 2 * shared > seated.length ? "replace" : "add";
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
  return { came: namesOnlyIn(is, was), went: namesOnlyIn(was, is) };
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
