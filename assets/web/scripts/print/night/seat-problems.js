// Seats that go against what the host wants, each with a move that would mend it.

/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./seats.js").Game} Game */

/**
 * @typedef {object} SeatProblem
 * @property {"apart" | "together" | "alone"} kind
 * @property {Guest[]} guests Two, or the one who sits alone.
 * @property {number} game
 * @property {{ id: number, table: string, swapsWith?: number } | null} move
 */

/**
 * Finds the first, since its move changes what the others need.
 * @param {Guest[]} seated
 * @param {import("./seats.js").Seating} seating
 * @returns {SeatProblem | null}
 */
export function firstSeatProblem(seated, { games, tableSize }) {
  const byId = new Map(seated.map((guest) => [guest.id, guest]));
  for (const [game, tables] of games.entries()) {
    const room = new Room(tables, byId, tableSize ?? Infinity);
    const problem = room.notApart() ?? room.notTogether() ?? room.alone();
    if (problem) return { ...problem, game };
  }
  return null;
}

/** @typedef {{ label: string, guests: Guest[] }} Table */
/** @typedef {Omit<SeatProblem, "game"> | null} Found */

class Room {
  #tables;
  #size;

  /**
   * @param {Game} tables
   * @param {Map<number, Guest>} byId
   * @param {number} size
   */
  constructor(tables, byId, size) {
    const all = tables.map(([label, ids]) => ({ label, guests: ids.flatMap((id) => byId.get(id) ?? []) }));
    this.#tables = all.filter(({ guests }) => guests.length);
    this.#size = size;
  }

  /** @returns {Found} */
  notApart() {
    for (const { guests } of this.#tables) {
      for (const [place, guest] of guests.entries()) {
        const other = guests.slice(0, place).find((one) => sharesGroup(one, guest, "apart"));
        if (!other) continue;
        const mover = guest.together ? other : guest;
        const moves = this.#tables.filter((table) => suits(table, mover)).map((table) => this.#moveTo(table, mover, guests));
        const move = moves.find((one) => one && !one.swapsWith && guests.length > 2) ?? moves.find(Boolean) ?? null;
        return { kind: "apart", guests: [other, guest], move };
      }
    }
    return null;
  }

  /** @returns {Found} */
  notTogether() {
    /** @type {Map<string, { guest: Guest, table: Table }>} */
    const firsts = new Map();
    for (const table of this.#tables) {
      for (const guest of table.guests.filter(({ together }) => together)) {
        const group = guest.together?.toLowerCase() ?? "";
        const first = firsts.get(group) ?? { guest, table };
        firsts.set(group, first);
        if (first.table === table) continue;
        const move = this.#moveTo(first.table, guest, table.guests) ?? this.#moveTo(table, first.guest, first.table.guests);
        return { kind: "together", guests: [first.guest, guest], move };
      }
    }
    return null;
  }

  /** @returns {Found} */
  alone() {
    const lonely = this.#tables.length > 1 && this.#tables.find(({ guests }) => guests.length === 1);
    if (!lonely) return null;
    const [guest] = lonely.guests;
    const others = this.#tables.filter((table) => table !== lonely).sort((one, other) => one.guests.length - other.guests.length);
    const withRoom = others.find((table) => table.guests.length < this.#size && suits(table, guest));
    const companion = others.filter(({ guests }) => guests.length > 2).flatMap(({ guests }) => guests).filter(isFree).at(-1);
    if (withRoom) return { kind: "alone", guests: [guest], move: { id: guest.id, table: withRoom.label } };
    return { kind: "alone", guests: [guest], move: companion && this.#size > 1 ? { id: companion.id, table: lonely.label } : null };
  }

  /**
   * Offers only a move that leaves more wishes met, so that the next offer cannot undo it.
   * @param {Table} table
   * @param {Guest} guest
   * @param {Guest[]} company Those at the guest's present table.
   */
  #moveTo({ label, guests }, guest, company) {
    const { id } = guest;
    if (liking(guest, guests) <= liking(guest, company)) return null;
    if (guests.length < this.#size) return { id, table: label, swapsWith: undefined };
    const partner = guests.filter(isFree).at(-1);
    return partner ? { id, table: label, swapsWith: partner.id } : null;
  }
}

/**
 * @param {Guest} one
 * @param {Guest} other
 * @param {"together" | "apart"} kind
 */
function sharesGroup(one, other, kind) {
  return Boolean(one[kind]) && one[kind]?.toLowerCase() === other[kind]?.toLowerCase();
}

/**
 * @param {Table} table
 * @param {Guest} guest
 */
function suits({ guests }, guest) {
  return !guests.some((other) => sharesGroup(other, guest, "apart"));
}

/**
 * Counts those in the company whom the guest should sit with, less those to be kept apart.
 * @param {Guest} guest
 * @param {Guest[]} company
 */
function liking(guest, company) {
  const others = company.filter((other) => other !== guest);
  const friends = others.filter((other) => sharesGroup(other, guest, "together"));
  const rivals = others.filter((other) => sharesGroup(other, guest, "apart"));
  return friends.length - rivals.length;
}

/** @param {Guest} guest */
function isFree({ together, apart, hostId }) {
  return !together && !apart && !hostId;
}
