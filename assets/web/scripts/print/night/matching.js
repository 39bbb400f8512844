// Which row of a list is which guest. The order of the rows proves nothing.

/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./proposal.js").Entry} Entry */
/** @typedef {{ entry: Entry, guests: Guest[] }} Namesakes A row, and the guests that nothing in it tells apart. */

import { hostNameIn } from "./guests.js";

export class Matching {
  /** @type {Map<Entry, Guest>} */
  pairs = new Map();
  /** @type {Namesakes[]} The host must say who these are, or has said. */
  namesakes = [];
  #entries;
  #everyone;
  #spellings;
  #sameAs;
  /** @type {Set<Entry | Guest>} */
  #settled = new Set();

  /**
   * @param {Entry[]} entries
   * @param {Guest[]} everyone
   * @param {[string, string][]} spellings The reader's, which alone says when two names are the same.
   * @param {Record<string, number>} sameAs The host's: a guest's id for an entry's, or 0 for somebody new.
   */
  constructor(entries, everyone, spellings, sameAs = {}) {
    this.#entries = entries;
    this.#everyone = everyone;
    this.#spellings = new Map(spellings);
    this.#sameAs = sameAs;
  }

  /**
   * Pairs the rows of a list that is read again with the guests that they gave.
   * @param {Guest[]} guests
   */
  byRow(guests) {
    const byId = new Map(guests.map((guest) => [guest.listed?.id, guest]));
    for (const entry of this.#entries) this.#pair(entry, byId.get(entry.id));
  }

  /** @param {Guest[]} guests */
  byNameAndEmail(guests) {
    this.#pairGroups(guests, (name, email) => email && `${email}\n${name}`);
  }

  /** @param {Guest[]} guests */
  byAnything(guests) {
    this.byNameAndEmail(guests);
    this.#pairGroups(guests, (_, email) => email, { onlyIfAlone: true });
    this.#pairGroups(guests, (name) => name);
    this.#pairGroups(guests, (name) => name, { byOwnName: true }); // the list may since have been corrected as the host did
  }

  // Pairs each further seat with the one that its guest already has.
  extras() {
    const byHost = grouped(this.#everyone, ({ hostId }) => String(hostId ?? ""));
    const endOf = (/** @type {string} */ name) => name.slice(name.lastIndexOf(" +"));
    let hostId = 0;
    for (const entry of this.#entries) {
      if (!hostNameIn(entry.name)) hostId = this.pairs.get(entry)?.id ?? 0;
      else this.#pair(entry, byHost.get(String(hostId))?.find((guest) => endOf(guest.listed?.name ?? guest.name) === endOf(entry.name)));
    }
  }

  /**
   * @param {Entry} entry
   * @param {Guest | undefined} guest
   */
  #pair(entry, guest) {
    if (!guest || this.#settled.has(entry) || this.#settled.has(guest)) return;
    this.pairs.set(entry, guest);
    this.#settled.add(entry).add(guest);
  }

  /**
   * @param {Guest[]} guests
   * @param {(name: string, email: string) => string} keyOf
   */
  #pairGroups(guests, keyOf, { onlyIfAlone = false, byOwnName = false } = {}) {
    const key = (/** @type {string} */ name, email = "") => keyOf(this.#spellings.get(name) ?? name, email.toLowerCase());
    const keyOfGuest = (/** @type {Guest} */ { name, listed }) => key(byOwnName ? name : (listed?.name ?? name), listed?.email);
    const rows = grouped(this.#open(this.#entries).filter(({ isExtra }) => !isExtra), (entry) => key(entry.name, entry.email));
    const people = grouped(this.#open(guests).filter(({ listed }) => !listed?.isExtra), keyOfGuest);
    for (const [shared, own] of rows) {
      const candidates = people.get(shared) ?? [];
      if (own.length === 1 && candidates.length === 1) this.#pair(own[0], candidates[0]);
      else if (candidates.length && !onlyIfAlone) this.#tellApart(own, candidates);
    }
  }

  /**
   * @param {Entry[]} entries
   * @param {Guest[]} guests
   */
  #tellApart(entries, guests) {
    const rowsWith = holders(entries, (entry) => entry.cells);
    const guestsWith = holders(guests, (guest) => guest.listed?.cells);
    for (const entry of entries) {
      const telling = (entry.cells ?? []).filter((cell) => rowsWith.get(cell)?.length === 1 && guestsWith.get(cell)?.length === 1);
      const pointedTo = new Set(telling.flatMap((cell) => guestsWith.get(cell) ?? []));
      if (pointedTo.size === 1) this.#pair(entry, [...pointedTo][0]);
    }
    const rows = this.#open(entries).sort((one, other) => Number(Boolean(one.reason)) - Number(Boolean(other.reason)));
    const present = this.#open(guests).filter(({ isGone }) => !isGone);
    const mattersNot = areAlike(present, (guest) => this.#factsOf(guest)) || (rows.length >= present.length && areAlike(rows, factsOfRow));
    if (mattersNot) [...present, ...this.#open(guests).filter(({ isGone }) => isGone)].slice(0, rows.length).forEach((guest, index) => this.#pair(rows[index], guest));
    else for (const entry of rows) this.#leaveToTheHost(entry, present);
  }

  /**
   * @param {Entry} entry
   * @param {Guest[]} guests
   */
  #leaveToTheHost(entry, guests) {
    this.namesakes.push({ entry, guests });
    this.#pair(entry, guests.find(({ id }) => id === this.#sameAs[entry.id]));
    this.#settled.add(entry);
  }

  /** @param {Guest} guest */
  #factsOf({ id, name, isOut, together, apart, given, fixed }) {
    return [name, !isOut, together, apart, given, fixed, this.#everyone.filter(({ hostId }) => hostId === id).length];
  }

  /**
   * @template {Entry | Guest} Item
   * @param {Item[]} items
   */
  #open(items) {
    return items.filter((item) => !this.#settled.has(item));
  }
}

/** @param {Entry} entry */
function factsOfRow({ name, reason, tables, together, apart, cells }) {
  return [name, !reason, tables, together, apart, cells];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} factsOf
 */
function areAlike(items, factsOf) {
  return new Set(items.map((item) => JSON.stringify(factsOf(item)))).size <= 1;
}

/**
 * Lists the items that have each cell.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string[] | undefined} cellsOf
 */
function holders(items, cellsOf) {
  /** @type {Map<string, Item[]>} */
  const found = new Map();
  for (const item of items) {
    for (const cell of cellsOf(item) ?? []) found.set(cell, [...(found.get(cell) ?? []), item]);
  }
  return found;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf One with no key is left out.
 */
function grouped(items, keyOf) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
