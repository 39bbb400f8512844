// The roster: who is coming, and what the host can do to one guest.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {"together" | "apart"} Wish */

import { withoutFixedSeats } from "./seats.js";

const PLUS_ONE = /^(.*) \+(\d+)$/s;

/**
 * A plus-one comes only with their guest.
 * @param {Night} night
 */
export function whoIsComing({ guests }) {
  const hosts = new Map(guests.filter((guest) => guest.isOut || guest.isGone).map((guest) => [guest.id, guest]));
  /** @type {{ seated: Guest[], leftOut: Guest[] }} */
  const roster = { seated: [], leftOut: [] };
  for (const guest of guests) {
    const absentHost = hosts.get(guest.hostId ?? 0);
    if (guest.isGone || absentHost?.isGone) continue;
    roster[guest.isOut || absentHost ? "leftOut" : "seated"].push(guest);
  }
  return roster;
}

/**
 * The name of the guest whose plus-one this is, going by its own name.
 * @param {string} name
 */
export function hostNameIn(name) {
  return PLUS_ONE.exec(name)?.[1];
}

/**
 * @param {Night} night
 * @param {number} id
 * @param {Partial<Guest>} change
 * @returns {Night}
 */
export function withChange(night, id, change) {
  return { ...night, guests: night.guests.map((guest) => (guest.id === id ? { ...guest, ...change } : guest)) };
}

/**
 * A plus-one who is still called after their guest follows the new spelling.
 * @param {Night} night
 * @param {number} id
 * @param {string} name
 * @returns {Night}
 */
export function rename(night, id, name) {
  const before = night.guests.find((guest) => guest.id === id)?.name;
  if (!before || before === name) return night;
  const guests = night.guests.map((guest) => {
    if (guest.id === id) return { ...guest, name };
    const follows = guest.hostId === id && hostNameIn(guest.name) === before;
    return follows ? { ...guest, name: name + guest.name.slice(before.length) } : guest;
  });
  return { ...night, guests };
}

/**
 * @param {Night} night
 * @param {number} id
 */
export function remove(night, id) {
  return withChange(night, id, { isOut: true, reason: undefined });
}

/**
 * A plus-one who is brought back without their guest now comes alone.
 * @param {Night} night
 * @param {number} id
 */
export function bringBack(night, id) {
  const next = withChange(night, id, { isOut: undefined, reason: undefined });
  const isStillOut = whoIsComing(next).leftOut.some((guest) => guest.id === id);
  return isStillOut ? withChange(next, id, { hostId: undefined }) : next;
}

/**
 * @param {Night} night
 * @param {number} id
 * @returns {Night}
 */
export function addPlusOne(night, id) {
  const chosen = night.guests.find((guest) => guest.id === id);
  const host = night.guests.find((guest) => guest.id === chosen?.hostId) ?? chosen;
  if (!host) return night;
  const taken = new Set(night.guests.map(({ name }) => name));
  let number = 1;
  while (taken.has(`${host.name} +${number}`)) number++;
  const party = night.guests.map((guest) => guest === host || guest.hostId === host.id);
  const guests = [...night.guests];
  guests.splice(party.lastIndexOf(true) + 1, 0, { id: night.nextId, name: `${host.name} +${number}`, hostId: host.id });
  return { ...night, guests, nextId: night.nextId + 1 };
}

/**
 * The others in this guest's group.
 * @param {Guest[]} guests
 * @param {Guest} guest
 * @param {Wish} wish
 */
export function groupOf(guests, guest, wish) {
  const group = guest[wish]?.toLowerCase();
  return group ? guests.filter((other) => other.id !== guest.id && other[wish]?.toLowerCase() === group) : [];
}

/**
 * Puts a guest in another's group, or with no other takes them out of their own.
 * @param {Night} night
 * @param {number} id
 * @param {Wish} wish
 * @param {number | null} otherId
 * @returns {Night}
 */
export function withWish(night, id, wish, otherId) {
  const other = night.guests.find((guest) => guest.id === otherId);
  const group = other && (other[wish] || freeGroupName(night, wish));
  const grouped = withChange(other ? withChange(night, other.id, { [wish]: group }) : night, id, { [wish]: group });
  if (night.fixed?.isHandedOut) return grouped;
  // The newer wish counts, and not an earlier move of these two.
  const unmoved = [id, other?.id ?? 0].reduce((next, one) => withChange(next, one, { moves: undefined }), grouped);
  return withoutFixedSeats(other ? unmoved : grouped);
}

/**
 * @param {Night} night
 * @param {Wish} wish
 */
function freeGroupName({ guests }, wish) {
  const taken = new Set(guests.map((guest) => guest[wish]?.toLowerCase()));
  let number = 1;
  while (taken.has(`group ${number}`)) number++;
  return `Group ${number}`;
}
