// A night's seats. A game is a list of tables, each a label with its guests' numbers.

import { say } from "../shared/words.js";

export function tableTitle(label) {
  return /^\d+$/.test(label) ? say("Table {table}", { table: label }) : label;
}

// Each guest's table in each game, by the guest's key.
export function seatsByKey(games, guests) {
  const seats = new Map(guests.map(({ key }) => [key, []]));
  for (const [label, numbers] of games.flat()) {
    for (const number of numbers) seats.get(guests[number].key).push(label);
  }
  return seats;
}

export function newTableLabel(tables) {
  return String(Math.max(0, ...tables.map(([label]) => (/^\d{1,9}$/.test(label) ? Number(label) : 0))) + 1);
}
