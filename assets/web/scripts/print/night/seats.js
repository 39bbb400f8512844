// Seats. The engine seats whoever has none; here they are fixed, moved and let go.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Guest} Guest */
/** @typedef {import("./night.js").Tables} Tables */

/**
 * @typedef {[label: string, ids: number[]][]} Game Its tables.
 * @typedef {{ games: Game[], tableSize: number | null }} Seating The size is the most that the sheet would seat at one table.
 */

/**
 * @param {Guest} guest
 * @param {number} games
 * @returns {Tables}
 */
export function tablesOf({ fixed = [], given = [] }, games) {
  const length = Math.min(Math.max(fixed.length, given.length), games);
  return Array.from({ length }, (_, game) => fixed[game] ?? given[game] ?? null);
}

/** @param {Guest[]} seated */
export function gamesInLists(seated) {
  return seated.reduce((most, { given }) => Math.max(most, given?.length ?? 0), 1);
}

/**
 * As the actions take them.
 * @param {Guest[]} seated
 * @param {number} games
 */
export function guestsFor(seated, games) {
  return seated.map((guest) => {
    const { name, together, apart, fixed, given, moves } = guest;
    if (!fixed && !given) return { name, together, apart };
    const held = Boolean(fixed && (moves || !given));
    return { name, together, apart, tables: tablesOf(guest, games), held };
  });
}

/**
 * @param {Guest[]} seated
 * @param {{ games: [string, number[]][][], room: number }} reply Its guests are places in `seated`.
 * @returns {Seating}
 */
export function seatingFrom(seated, { games, room }) {
  const byIds = (/** @type {[string, number[]][]} */ tables) => tables.map(([label, places]) => [label, places.map((place) => seated[place].id)]);
  return { games: /** @type {Game[]} */ (games.map(byIds)), tableSize: room || null };
}

/**
 * The seats that are known without the engine, for when it refuses the sheet.
 * @param {Guest[]} seated
 * @param {number} count Of games.
 * @returns {Seating}
 */
export function knownSeating(seated, count) {
  /** @type {Map<string, number[]>[]} */
  const games = Array.from({ length: count }, () => new Map());
  for (const guest of seated) {
    tablesOf(guest, count).forEach((label, game) => {
      if (label && !games[game].get(label)?.push(guest.id)) games[game].set(label, [guest.id]);
    });
  }
  const inOrder = (/** @type {Map<string, number[]>} */ tables) => [...tables].sort(([one], [other]) => Number(one) - Number(other) || 0);
  return { games: games.some((tables) => tables.size) ? games.map(inOrder) : [], tableSize: null };
}

/**
 * Seats in games that are not being played just now stay fixed. Whoever is not seated gives theirs up.
 * @param {Night} night
 * @param {Seating} seating
 * @param {boolean} isHandedOut
 * @returns {Night}
 */
export function withFixedSeats(night, { games, tableSize }, isHandedOut = false) {
  if (!games.length) return night;
  /** @type {Map<number, Tables>} */
  const seats = new Map();
  games.forEach((tables, game) => {
    for (const [label, ids] of tables) {
      for (const id of ids) seats.set(id, withTable(seats.get(id), game, label));
    }
  });
  const guests = night.guests.map((guest) => {
    const own = seats.get(guest.id);
    if (!own) return guest.fixed ? { ...guest, fixed: undefined } : guest;
    const fixed = overlaid(guest.fixed, own);
    return String(fixed) === String(guest.fixed) ? guest : { ...guest, fixed };
  });
  const fixed = { tableSize: night.fixed?.tableSize ?? tableSize, isHandedOut: isHandedOut || Boolean(night.fixed?.isHandedOut) };
  return { ...night, guests, fixed };
}

/**
 * The moves stay, to be made again in the next seating.
 * @param {Night} night
 * @returns {Night}
 */
export function withoutFixedSeats(night) {
  if (!night.fixed) return night;
  return { ...night, fixed: null, guests: night.guests.map((guest) => (guest.fixed ? { ...guest, fixed: undefined } : guest)) };
}

/**
 * @param {Night} night
 * @param {{ seed?: number, dropsGivenTables?: boolean }} how With a seed, everyone is mixed.
 * @returns {Night}
 */
export function seatAfresh(night, { seed, dropsGivenTables = false } = {}) {
  const guests = night.guests.map((guest) => {
    const given = dropsGivenTables ? undefined : guest.given;
    return guest.fixed || guest.moves || given !== guest.given ? { ...guest, given, fixed: undefined, moves: undefined } : guest;
  });
  const options = seed ? { ...night.options, shuffle: true, seed: String(seed) } : night.options;
  return { ...night, guests, options, fixed: null, seatingNumber: night.seatingNumber + 1 };
}

/**
 * The others' seats must have been fixed, so that nobody else moves.
 * @param {Night} night
 * @param {{ id: number, game: number, table: string, swapsWith?: number }} seat
 * @returns {Night}
 */
export function move(night, { id, game, table, swapsWith }) {
  const left = night.guests.find((guest) => guest.id === id)?.fixed?.[game] ?? null;
  const guests = night.guests.map((guest) => {
    if (guest.id !== id && guest.id !== swapsWith) return guest;
    const label = guest.id === id ? table : left;
    const moves = withTable(guest.moves, game, guest.id === id ? label : null);
    return { ...guest, fixed: withTable(guest.fixed, game, label), moves: moves.some(Boolean) ? moves : undefined };
  });
  return { ...night, guests };
}

/**
 * Makes the host's moves again in a fresh seating, where their tables are still there.
 * @param {Night} night
 * @param {Seating} seating
 * @returns {Night}
 */
export function withMovesMade(night, seating) {
  const movers = night.fixed ? [] : night.guests.filter(({ moves }) => moves);
  if (!movers.length) return night;
  let next = withFixedSeats(night, seating);
  for (const { id, moves = [] } of movers) {
    seating.games.forEach((_, game) => {
      const table = moves[game];
      const there = next.guests.filter(({ fixed }) => table && fixed?.[game] === table);
      const isSeated = next.guests.some((guest) => guest.id === id && guest.fixed?.[game]);
      if (!table || !isSeated || there.some((guest) => guest.id === id)) return;
      // A swap keeps the tables as even as they are.
      const partner = there.filter((guest) => !guest.moves?.[game] && !guest.together && !guest.apart && !guest.given?.[game]).at(-1);
      const hasRoom = there.length > 0 && there.length < (seating.tableSize ?? 0);
      if (partner || hasRoom) next = move(next, { id, game, table, swapsWith: partner?.id });
    });
  }
  return next;
}

/**
 * Each with whether its table is gone, as against full.
 * @param {Guest[]} seated
 * @param {Seating} seating
 */
export function lostMoves(seated, { games }) {
  const movers = seated.filter(({ moves }) => moves);
  return movers.flatMap((guest) =>
    games.flatMap((tables, game) => {
      const table = guest.moves?.[game];
      const ids = tables.find(([label]) => label === table)?.[1];
      return table && !ids?.includes(guest.id) ? [{ guest, table, isGone: !ids }] : [];
    }),
  );
}

/**
 * Whether seats that were fixed for tables of another size make more tables, or fewer, than this sheet would.
 * @param {Night} night
 * @param {Seating} seating
 */
export function isFixedForAnotherSize({ fixed }, { games, tableSize }) {
  if (!fixed?.tableSize || !tableSize || fixed.tableSize === tableSize || !games.length) return false;
  const players = games[0].reduce((sum, [, ids]) => sum + ids.length, 0);
  return games[0].length !== Math.ceil(players / tableSize) || games[0].some(([, ids]) => ids.length > tableSize);
}

/** @param {Game} tables */
export function newTableLabel(tables) {
  const numbers = tables.map(([label]) => (/^\d{1,9}$/.test(label) ? Number(label) : 0));
  return String(numbers.reduce((highest, number) => Math.max(highest, number), 0) + 1);
}

/**
 * @param {Tables | undefined} tables
 * @param {number} game
 * @param {string | null} label
 * @returns {Tables}
 */
export function withTable(tables = [], game, label) {
  return Array.from({ length: Math.max(tables.length, game + 1) }, (_, one) => (one === game ? label : (tables[one] ?? null)));
}

/**
 * @param {Tables | undefined} over
 * @param {Tables | undefined} under Fills the games that `over` lacks.
 * @returns {Tables}
 */
export function overlaid(over = [], under = []) {
  return Array.from({ length: Math.max(over.length, under.length) }, (_, game) => over[game] ?? under[game] ?? null);
}
