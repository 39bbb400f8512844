// Which row of a list is which guest: by e-mail where both have one, and then by name.

/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./lists.js").Entry} Entry */

import { comparable } from "./guests.js";

/**
 * @param {Entry[]} entries
 * @param {Guest[]} guests
 * @returns {{ pairs: Map<Entry, Guest>, namesakes: Guest[] }} `namesakes` are more than the list has rows for.
 */
export function match(entries, guests) {
  /** @type {Map<Entry, Guest>} */
  const pairs = new Map();
  const taken = new Set();
  /** @type {Guest[]} */
  let namesakes = [];

  /**
   * @param {(name: string, email: string) => string} keyOf
   * @param {(guest: Guest) => string} nameOf
   * @param {boolean} onlyIfAlone
   */
  function pairBy(keyOf, nameOf, onlyIfAlone) {
    const key = (/** @type {string} */ name, email = "") => keyOf(comparable(name), email.toLowerCase());
    const rows = grouped(entries.filter((entry) => !pairs.has(entry)), (entry) => key(entry.name, entry.email));
    const people = grouped(guests.filter((guest) => !taken.has(guest)), (guest) => key(nameOf(guest), guest.listed?.email));
    for (const [shared, own] of rows) {
      const all = people.get(shared) ?? [];
      const present = all.filter(({ isGone }) => !isGone);
      if (onlyIfAlone && (own.length > 1 || all.length > 1)) continue;
      if (present.length > own.length && !namesakes.length && differ(present)) namesakes = present;
      // With as many rows as guests, the order tells them apart.
      (all.length === own.length ? all : [...present, ...all.filter(({ isGone }) => isGone)]).slice(0, own.length).forEach((guest, index) => {
        pairs.set(own[index], guest);
        taken.add(guest);
      });
    }
  }

  const asListed = (/** @type {Guest} */ guest) => guest.listed?.name ?? guest.name;
  pairBy((name, email) => email && `${email}\n${name}`, asListed, false);
  pairBy((_, email) => email, asListed, true);
  pairBy((name) => name, asListed, false);
  pairBy((name) => name, ({ name }) => name, false); // the list has since been corrected as the host did
  return { pairs, namesakes };
}

/**
 * Whether it matters which of them stays.
 * @param {Guest[]} guests
 */
function differ(guests) {
  const facts = guests.map(({ name, isOut, together, apart, given, fixed }) => JSON.stringify([name, !isOut, together, apart, given, fixed]));
  return new Set(facts).size > 1;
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
