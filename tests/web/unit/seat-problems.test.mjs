import assert from "node:assert/strict";
import { test } from "node:test";

import { firstSeatProblem } from "../../../assets/web/scripts/print/night/seat-problems.js";
import { chance } from "./chance.mjs";

const SIZE = 4;
const guestsWith = (count, wishes = {}) => Array.from({ length: count }, (_, index) => ({ id: index + 1, ...wishes[index + 1] }));
const problemAt = (guests, tables) => firstSeatProblem(guests, { games: [tables], tableSize: SIZE });

function moved(tables, { id, table, swapsWith }) {
  const [left] = tables.find(([, ids]) => ids.includes(id));
  return tables.map(([label, ids]) => {
    const seated = ids.filter((one) => one !== id && one !== swapsWith);
    if (label === table) seated.push(id);
    if (label === left && swapsWith) seated.push(swapsWith);
    return [label, seated];
  });
}

test("a rival takes a free seat, or else swaps with somebody who has no wishes", () => {
  const guests = guestsWith(8, { 1: { apart: "Staff" }, 2: { apart: "staff" }, 7: { together: "a" }, 8: { together: "a" } });
  const withRoom = problemAt(guests, [["1", [1, 2, 3, 4]], ["2", [6, 7, 8]]]);
  assert.deepEqual([withRoom.kind, withRoom.move], ["apart", { id: 2, table: "2", swapsWith: undefined }]);
  assert.deepEqual(problemAt(guests, [["1", [1, 2, 3, 4]], ["2", [5, 6, 7, 8]]]).move, { id: 2, table: "2", swapsWith: 6 });
});

test("a guest who is alone joins a table, or is joined", () => {
  assert.deepEqual(problemAt(guestsWith(4), [["1", [1, 2, 3]], ["2", [4]]]).move, { id: 4, table: "1" });
  assert.deepEqual(problemAt(guestsWith(5), [["1", [1, 2, 3, 4]], ["2", [5]]]).move, { id: 4, table: "2" });
  assert.equal(problemAt(guestsWith(1), [["1", [1]]]), null);
});

test("taking each offered move comes to an end, and never overfills a table", () => {
  for (let seed = 0; seed < 2000; seed++) {
    const { below, pick, shuffled } = chance(seed);
    const guests = guestsWith(5 + below(10)).map(({ id }) => ({
      id,
      together: pick([undefined, undefined, undefined, "a", "b"]),
      apart: pick([undefined, undefined, undefined, "x", "y"]),
    }));
    const ids = shuffled(guests.map(({ id }) => id));
    let tables = Array.from({ length: Math.ceil(ids.length / SIZE) }, (_, index) => [`${index + 1}`, ids.slice(index * SIZE, (index + 1) * SIZE)]);
    for (let step = 0, problem; (problem = problemAt(guests, tables))?.move; step++) {
      assert.ok(step < 30, `seed ${seed}: the moves go round in a circle`);
      tables = moved(tables, problem.move);
      assert.ok(tables.every(([, seated]) => seated.length <= SIZE), `seed ${seed}`);
      assert.equal(new Set(tables.flatMap(([, seated]) => seated)).size, guests.length);
    }
  }
});
