// Seats: what is asked of the seating, and what its answer means for the cards that the host has.

/** @typedef {import("./night.js").Card} Card */
/** @typedef {import("./night.js").Held} Held */
/** @typedef {import("./night.js").Seat} Seat */
/** @typedef {import("./people.js").Person} Person */

/**
 * @typedef {[label: string, guests: number[]][]} Game Its tables, with their guests' places in `seated`.
 * @typedef {{ seated: Person[], games: Game[] }} Seating
 */

const WISHES = /** @type {const} */ (["together", "apart"]);

/**
 * As the action takes them. A held seat overrules a wish, but the others of that group still follow it.
 * @param {Person[]} seated
 * @param {number} games
 */
export function guestsFor(seated, games) {
  const overruled = overruledWishes(seated, games);
  return seated.map((person) => {
    const [together, apart] = WISHES.map((wish) => (person.held && overruled[wish].has(person[wish].toLowerCase()) ? "" : person[wish]));
    return { name: person.name, tables: person.tables.slice(0, games), together, apart, held: person.held && !person.hasTableOfList };
  });
}

/**
 * The groups whose held seats go against the host's wish.
 * @param {Person[]} seated
 * @param {number} games
 */
export function overruledWishes(seated, games) {
  const overruled = { together: new Set(), apart: new Set() };
  for (let game = 0; game < games; game++) {
    const tableOfGroup = new Map();
    const apartAtTables = new Set();
    for (const person of seated.filter(({ held, tables }) => held && tables[game])) {
      const table = person.tables[game];
      const together = person.together.toLowerCase();
      const apart = person.apart.toLowerCase();
      if (together && (tableOfGroup.get(together) ?? table) !== table) overruled.together.add(together);
      if (apart && apartAtTables.has(`${table}\n${apart}`)) overruled.apart.add(apart);
      tableOfGroup.set(together, table);
      apartAtTables.add(`${table}\n${apart}`);
    }
  }
  return overruled;
}

/**
 * Seats in games that are not being played just now stay held.
 * @param {Seating} seating
 * @param {Held | null} held
 * @returns {Seat[]}
 */
export function seatsOf({ seated, games }, held) {
  const seats = seated.map(({ key, name, listed, tables }) => ({ key, name, listed, tables: held ? [...tables] : [] }));
  games.forEach((tables, game) => {
    for (const [label, guests] of tables) {
      for (const guest of guests) seats[guest].tables[game] = label;
    }
  });
  return seats;
}

/**
 * @param {Seating} seating
 * @returns {Card[]}
 */
export function cardsOf({ seated, games }) {
  return games.flatMap((tables, game) =>
    tables.map(([table, guests]) => ({ game, table, names: guests.map((guest) => seated[guest].name).sort() })),
  );
}

/**
 * @param {Card[] | null} printed
 * @param {Seating} seating
 */
export function cardsToPrintAgain(printed, seating) {
  if (!printed) return [];
  const have = new Set(printed.map((card) => JSON.stringify([card.game, card.table, card.names])));
  return cardsOf(seating).filter((card) => !have.has(JSON.stringify([card.game, card.table, card.names])));
}

/** @param {Game} tables */
export function newTableLabel(tables) {
  const numbers = tables.map(([label]) => (/^\d{1,9}$/.test(label) ? Number(label) : 0));
  return String(numbers.reduce((highest, number) => Math.max(highest, number), 0) + 1);
}
