import assert from "node:assert/strict";
import { test } from "node:test";

import { addPlusOne, bringBack, remove, rename, whoIsComing, withWish } from "../../../assets/web/scripts/print/night/guests.js";
import { amended, packedPast, undo, unpacked, withStep } from "../../../assets/web/scripts/print/night/history.js";
import { takeIn, weigh, withoutList } from "../../../assets/web/scripts/print/night/lists.js";
import { cleared, EMPTY, everyName, withOption } from "../../../assets/web/scripts/print/night/night.js";
import { carriedAnswers, NO_ANSWERS, oneNameIn, withOffer } from "../../../assets/web/scripts/print/night/offers.js";
import { handOut, partsToPrintAgain } from "../../../assets/web/scripts/print/night/paper.js";
import { entriesOf, readAs } from "../../../assets/web/scripts/print/night/proposal.js";
import { lostMoves, move, seatAfresh, tablesOf, withFixedSeats, withMovesMade } from "../../../assets/web/scripts/print/night/seats.js";
import { chance } from "./chance.mjs";
import { declareReach } from "../../../assets/web/scripts/print/night/reach.js";

const REACHES = { paper: "host", edition: "host", "large-print": "sheet", "seating-list": "sheet", "table-size": "seats", shuffle: "seats" };
for (const [name, reach] of Object.entries(REACHES)) declareReach(name, reach);

const seatedIn = (night) => whoIsComing(night).seated;
const namesIn = (night) => seatedIn(night).map(({ name }) => name);
const idOf = (night, name) => seatedIn(night).find((guest) => guest.name === name).id;
const asStored = (value) => JSON.parse(JSON.stringify(value));
const entry = (one) => (typeof one === "string" ? { name: one } : one);

function offered(night, source, entries, more = {}) {
  return weigh({ ...night, nextId: night.nextId + 1 }, { id: night.nextId, source, answers: null, ...more }, readAs(entries.map(entry)));
}

const typed = (night, ...names) => offered(night, { label: "", text: "x" }, names, { way: "add" }).night;
const file = (night, entries, more) => offered(night, { label: "a.csv", base64: "" }, entries, more);

// Stands for the engine: whoever has a table keeps it, and the others fill the tables in turn.
function made(night) {
  const seated = seatedIn(night);
  const tableSize = Number(night.options["table-size"] ?? 4);
  const tables = new Map();
  const sit = (label, id) => tables.set(label, [...(tables.get(label) ?? []), id]);
  for (const guest of seated) if (tablesOf(guest, 1)[0]) sit(tablesOf(guest, 1)[0], guest.id);
  for (const guest of seated.filter((one) => !tablesOf(one, 1)[0])) {
    let number = 1;
    while (tables.get(String(number))?.length >= tableSize) number++;
    sit(String(number), guest.id);
  }
  const parts = [...tables.keys()].map((table, index) => ({ pages: [index], game: 0, table }));
  return { sheet: "cards", options: {}, look: "", parts, seated, seating: { games: tables.size ? [[...tables]] : [], tableSize } };
}

const seatsIn = (night) => new Map((made(night).seating.games[0] ?? []).flatMap(([label, ids]) => ids.map((id) => [id, label])));

test("only what looks like one name is shown before it is read", () => {
  assert.deepEqual(["ada", " Bo  Chen\n", "山田 太郎", "Jean-Luc D’Arcy Jr."].map(oneNameIn), ["ada", "Bo Chen", "山田 太郎", "Jean-Luc D’Arcy Jr."]);
  assert.deepEqual(["Ada and Bo", "Ada, Bo", "1. Ada", "Ada\nBo", "Ada - no", "Ada +1", "Ada\tBo"].filter(oneNameIn), []);
});

test("a plus-one follows their guest's spelling and comes only with them", () => {
  let night = addPlusOne(typed(EMPTY, "Ada", "Ada +1", "Bo"), 2);
  night = rename(night, 2, "Ida");
  assert.deepEqual(namesIn(night), ["Ida", "Ida +1", "Ida +2", "Bo"]);
  assert.deepEqual(namesIn(remove(night, 2)), ["Bo"]);
  assert.deepEqual(namesIn(bringBack(remove(night, 2), 3)), ["Ida +1", "Bo"]);
});

test("what a newer list changes counts, and the rest of what the host did stays", () => {
  let { night } = file(EMPTY, ["Ada", "Bo", { name: "Cy", reason: "no" }, { name: "Dee", email: "d@example.org" }]);
  night = bringBack(remove(rename(night, idOf(night, "Ada"), "Ada M"), idOf(night, "Bo")), 4);
  night = file(night, [{ name: "Dee Park", email: "D@example.org" }, { name: "Cy", reason: "no" }, "Bo", "Ada"]).night;
  assert.deepEqual(namesIn(night), ["Ada M", "Cy", "Dee Park"]);
  const outcome = file(night, [{ name: "Ada", reason: "no" }, "Bo", "Cy", "Eve"]);
  assert.deepEqual([namesIn(outcome.night), outcome.came, outcome.went], [["Cy", "Eve"], ["Eve"], ["Ada M", "Dee Park"]]);
});

test("a list asks where it may be meant in place of those who are here", () => {
  const night = typed(EMPTY, "Ada", "Bo");
  assert.deepEqual(namesIn(file(night, ["Cy", "Dee"]).night), ["Ada", "Bo", "Cy", "Dee"]);
  assert.equal(file(night, ["Bo", "Cy"]).way, "add");
  assert.deepEqual(namesIn(file(night, ["Bo", "Cy"]).night), ["Ada", "Bo", "Cy"]);
  assert.equal(offered(night, { label: "", text: "x" }, ["Ada", "Bo", "Cy"]).way, "replace");
  assert.equal(file(file(EMPTY, ["Ada", "Bo"]).night, ["Cy", "Dee"]).way, "add");
  assert.deepEqual(namesIn(file(night, ["Bo", "Cy"], { way: "replace" }).night), ["Bo", "Cy"]);
});

test("namesakes are told apart by a cell and never by their order", () => {
  const sam = (...cells) => ({ name: "Sam", cells });
  const { night } = file(EMPTY, [sam("Tel: 1", "Meal: fish"), "Ada", "Bo", sam("Tel: 2", "Meal: beef"), { name: "Sam +1", key: "Sam", isExtra: true }]);
  const idsAfter = (...rows) => seatedIn(file(night, ["Ada", "Bo", ...rows]).night).map(({ id }) => id);
  assert.deepEqual(idsAfter(sam("Tel: 2"), { name: "Sam +1", key: "Sam", isExtra: true }), [3, 4, 5, 6]);
  assert.deepEqual(idsAfter({ ...sam("Tel: 2"), reason: "no" }, sam("Tel: 1")), [2, 3, 4]);
  for (const undecided of [sam(), sam("Tel: 1", "Meal: beef")]) {
    const read = readAs([entry("Ada"), entry("Bo"), undecided]);
    const offer = { id: 9, source: { label: "a.csv", base64: "" }, answers: null, isAccepted: true };
    assert.equal(takeIn(night, offer, read), null);
    assert.deepEqual(seatedIn(takeIn(night, { ...offer, sameAs: { "Sam\n1": 2 } }, read)).map(({ id }) => id), [2, 3, 4]);
  }
});

test("a guest's further seats follow their answer, their tick and their spelling", () => {
  const rows = [{ name: "Ada", answer: "no", reason: "no" }, { name: "Ada +1", key: "Ada", answer: "no", reason: "no", isExtra: true }];
  const read = { ...readAs(rows), answers: [{ text: "no", isNo: true, isInDoubt: false }] };
  const names = (answers, ticks) => entriesOf(read, { answers: { ...NO_ANSWERS, ...answers }, ticks }).filter(({ tick, reason }) => tick ?? !reason).map(({ name }) => name);
  assert.deepEqual(names({}), []);
  assert.deepEqual(names({}, { "Ada\n1": true }), ["Ada", "Ada +1"]);
  assert.deepEqual(names({ settled: ["answer:no"], corrections: { Ada: ["Ida"] } }), ["Ida", "Ida +1"]);
});

test("answers about columns follow their headings", () => {
  const columns = (...headings) => headings.map((heading) => ({ heading }));
  const options = { column: "Friday!split:1+2", rsvp: "none", apart: "3", encoding: "cp1250" };
  const list = { answers: { ...NO_ANSWERS, options }, columns: columns("First", "Last", "Crew") };
  assert.deepEqual(carriedAnswers(list, columns("Time", "Last", "First")).options, { column: "Friday!split:3+2", rsvp: "none" });
});

test("a move is made again at another table size, or is known to be lost", () => {
  let night = typed(EMPTY, ..."ABCDEFGHI");
  night = move(withFixedSeats(night, made(night).seating), { id: idOf(night, "A"), game: 0, table: "3" });
  const at = (size) => {
    const next = withOption(night, "table-size", size);
    return withMovesMade(next, made(next).seating);
  };
  assert.equal(seatsIn(at("3")).get(idOf(night, "A")), "3");
  assert.deepEqual(lostMoves(seatedIn(at("5")), made(at("5")).seating).map(({ table, isGone }) => [table, isGone]), [["3", true]]);
});

// Each row of the export is a person with an e-mail of their own, and few names are shared among them.
for (let seed = 0; seed < 60; seed++) {
  test(`a change reaches only its own guest, paper stays true, and every step can be undone: seed ${seed}`, () => {
    const { below, pick, shuffled } = chance(seed);
    const people = Array.from({ length: 14 }, (_, number) => ({ name: pick(["Sam", "Ada", "Bo"]), email: `${number}@example.org` }));
    let history = { night: file(EMPTY, people).night, past: [] };
    let paper = null; // each table's names, as they were last printed
    const rosters = [];
    const cardsIn = (night) => new Map(made(night).seating.games[0]?.map(([label, ids]) => [label, String(ids.map((id) => night.guests.find((guest) => guest.id === id).name).sort())]));
    const rosterOf = (night) => seatedIn(night).map(({ id, name, apart }) => [id, name, apart ?? ""]);
    for (let turn = 0; turn < 30; turn++) {
      const { night } = history;
      const { id } = pick(seatedIn(night)) ?? { id: 0 };
      const changes = {
        type: () => typed(night, pick(["Sam", "Dan", "Daniela"])),
        rename: () => rename(night, id, `Guest ${turn}`),
        remove: () => remove(night, id),
        wish: () => withWish(night, id, "apart", pick(seatedIn(night))?.id ?? null),
        update: () => file(night, shuffled(people).slice(below(4))).night,
        removeList: () => withoutList(night),
        mix: () => seatAfresh(night, { seed: 1 + turn }),
      };
      const kind = pick([...Object.keys(changes), "print", "print", "reload"]);
      if (kind === "reload") history = unpacked(asStored(night), asStored(packedPast(history)));
      else if (kind === "print") history = amended(history, handOut(night, made(night)));
      else history = withStep(history, changes[kind]());
      if (history.past.length > rosters.length) rosters.push(rosterOf(night));
      if (kind === "print" && seatedIn(night).length) paper = cardsIn(night);

      const next = history.night;
      const earlier = new Map(night.guests.map((guest) => [guest.id, guest]));
      for (const guest of next.guests.filter((one) => earlier.has(one.id))) {
        const before = earlier.get(guest.id);
        assert.equal(guest.listed?.email, before.listed?.email, kind);
        if (guest.id !== id) assert.deepEqual([guest.name, guest.isOut], [before.name, before.isOut], kind);
        if (kind !== "mix" && before.fixed && seatsIn(next).has(guest.id)) assert.equal(seatsIn(next).get(guest.id), before.fixed[0], kind);
      }
      const cards = cardsIn(next);
      if (paper?.size > 1 && cards.size > 1) {
        const differing = [...cards].filter(([label, names]) => paper.get(label) !== names).map(([label]) => label);
        assert.deepEqual(partsToPrintAgain(next, made(next)).map(({ table }) => table), differing, kind);
      }
    }
    rosters.push(rosterOf(history.night));
    history = withStep(history, cleared(history.night));
    while (rosters.length) {
      history = undo(history);
      assert.deepEqual(rosterOf(history.night), rosters.pop());
    }
    assert.equal(history.past.length, 0);
  });
}

test("undoing a change after printing lets go of no seat", () => {
  let history = { night: typed(EMPTY, ..."ABCDEFGH"), past: [] };
  history = withStep(history, remove(history.night, idOf(history.night, "A")));
  history = amended(history, handOut(history.night, made(history.night)));
  const printed = seatsIn(history.night);
  const { night } = undo(history);
  assert.deepEqual([...printed].filter(([id, table]) => seatsIn(night).get(id) !== table), []);
  assert.deepEqual(partsToPrintAgain(night, made(night)).map(({ table }) => table), ["2"]);
});

test("a night is known by its names even before they are read", () => {
  const pasted = withOffer(typed(EMPTY, "Ada"), { source: { label: "", text: "Bo\r\n\r\nCy\n" }, answers: null });
  const night = withOffer(pasted, { source: { label: "a.csv", base64: "" }, answers: null });
  assert.deepEqual(everyName({ ...night, typing: "Dee " }), ["Ada", "Bo", "Cy", "a.csv", "Dee"]);
});
