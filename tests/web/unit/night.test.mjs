import assert from "node:assert/strict";
import test from "node:test";

import { answersFor, takenAs, whoCameAndWent, withFile, withoutFile, withText } from "../../../assets/web/scripts/print/night/lists.js";
import { asStep, EMPTY, handOut, keep, mixAgain, move, remove, undo, withOption } from "../../../assets/web/scripts/print/night/night.js";
import { isSeated, nextPlusOne, peopleOf } from "../../../assets/web/scripts/print/night/people.js";
import { firstTables, isJustThatName, retypedGuest } from "../../../assets/web/scripts/print/night/retyped.js";
import { cardsToPrintAgain, guestsFor, overruledWishes } from "../../../assets/web/scripts/print/night/seats.js";
import { chance } from "./chance.mjs";

const GAMES = 2;
const NAMES = "Ada Bo Cy Dee Eve Fay Gus Hal Ivy Jo Kim Lev Mo Ned Oz Pia".split(" ");

// A stand-in for the reader. A line is "name", or "name,answer,apart,table".
function read(text) {
  const entries = text.split("\n").filter(Boolean).map((line, index) => {
    const [name, answer = "", apart = "", table = null] = line.split(",");
    const standing = { no: "out", maybe: "unsure" }[answer] ?? "in";
    return { name, tables: [table], together: "", apart, place: `line ${index + 1}`, standing, reasons: standing === "in" ? [] : [{ text: answer }] };
  });
  return { entries, columns: [], saved: null };
}

// And for the seating: a given seat stays, and the rest move at the least change.
function seatingOf(night) {
  const people = peopleOf(night, { list: night.file && read(night.file.base64), names: read(night.typed.text) });
  const seated = people.filter(isSeated);
  const guests = guestsFor(seated, GAMES);
  const games = Array.from({ length: GAMES }, (_, game) => {
    const tables = new Map();
    guests.forEach((guest, number) => {
      const label = guest.tables[game] ?? String(1 + ((number * (game + 1) + guests.length + night.mix.seed) % 4));
      tables.set(label, [...(tables.get(label) ?? []), number]);
    });
    return [...tables].sort();
  });
  return { people, seated, games };
}

function tablesByKey(night) {
  const { seated, games } = seatingOf(night);
  const tablesOf = (number) => games.map((tables) => tables.find(([, guests]) => guests.includes(number))[0]);
  return new Map(seated.map(({ key }, number) => [key, tablesOf(number).join()]));
}

const names = (night) => seatingOf(night).seated.map(({ name }) => name);
const person = (night, wanted) => seatingOf(night).people.find(({ name }) => name === wanted);
const download = (night) => handOut(night, seatingOf(night), true);
const choose = (night, lines) => {
  const chosen = { label: "list.csv", base64: lines.join("\n"), reading: {} };
  return withFile(night, chosen, read(chosen.base64), night.file && read(night.file.base64));
};
const plusOne = (night, guest) => keep(night, guest, { added: [...guest.added, nextPlusOne(guest, seatingOf(night).people)] });

// None of these asks for anybody to be moved.
function lateChange(night, { below, pick, shuffled }, step) {
  const { people } = seatingOf(night);
  const edit = (change) => (people.length ? asStep(night, change(pick(people))) : night);
  const typed = night.typed.text.split("\n").filter(Boolean);
  return pick([
    () => withText(night, [...typed, `Late${"abcdefghijklmnopqrstuvwxyz"[step % 26]}${"x".repeat(step / 26)}`].join("\n")),
    () => withText(night, typed.slice(1).join("\n")),
    () => choose(night, shuffled(NAMES).slice(below(3)).map((name) => `${name},${pick(["", "", "", "no", "maybe"])}`)),
    () => edit((guest) => remove(night, guest)),
    () => edit((guest) => keep(night, guest)),
    () => edit((guest) => keep(night, guest, { name: `${guest.name}a` })),
    () => edit((guest) => plusOne(night, guest)),
    () => withOption(night, pick(["title", "table-size", "shuffle"]), String(below(4))),
    () => withoutFile(night),
    () => undo(night),
  ])();
}

test("nobody who has a handed-out seat moves unasked, and a reload changes nothing", () => {
  let compared = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = chance(seed);
    let night = choose(EMPTY, NAMES);
    let handedOut = new Map();
    for (let step = 0; step < 40; step++) {
      const kind = random.below(12);
      if (kind < 2 && seatingOf(night).seated.length) {
        handedOut = tablesByKey(night);
        night = download(night);
      } else if (kind === 2) {
        night = asStep(night, mixAgain(night, false));
        handedOut = new Map();
      } else {
        night = lateChange(night, random, step);
        if (night.file?.earlier?.isUpdated === false) night = takenAs(night, true);
      }
      for (const [key, tables] of tablesByKey(night)) {
        if (!handedOut.has(key)) continue;
        compared++;
        assert.equal(tables, handedOut.get(key), `seed ${seed}, step ${step}, ${key}`);
      }
      assert.deepEqual(JSON.parse(JSON.stringify(night)), night);
    }
  }
  assert.ok(compared > 10_000);
});

test("the order of independent edits does not matter", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = chance(seed);
    const start = seed % 2 ? download(choose(EMPTY, NAMES)) : choose(EMPTY, NAMES);
    const [one, two, three] = random.shuffled(seatingOf(start).people);
    const edits = [
      (night) => remove(night, one),
      (night) => keep(night, two, { name: "Zoë" }),
      (night) => plusOne(night, three),
      (night) => withText(night, "Quin\nRex"),
      (night) => withOption(night, "title", "Gala"),
    ];
    const after = (order) => seatingOf(order.reduce((night, edit) => asStep(night, edit(night)), start));
    assert.deepEqual(after(random.shuffled(edits)), after(edits));
  }
});

test("just the cards that changed are to be printed again", () => {
  const night = download(choose(EMPTY, NAMES));
  const toPrint = (next) => cardsToPrintAgain(next.printed, seatingOf(next)).map(({ table }) => table).join();
  assert.equal(toPrint(night), "");
  const next = remove(night, person(night, "Cy"));
  assert.equal(toPrint(next), tablesByKey(night).get(person(night, "Cy").key));
  assert.equal(toPrint(handOut(next, seatingOf(next), false)), toPrint(next));
  assert.equal(toPrint(download(next)), "");
});

test("a swap moves two, and Undo takes it back but keeps what was typed since", () => {
  const night = download(choose(EMPTY, NAMES));
  const [ada, bo] = ["Ada", "Bo"].map((name) => person(night, name).key);
  const before = tablesByKey(night);
  const swapped = asStep(night, move(night, seatingOf(night), { key: ada, game: 0, table: before.get(bo)[0], swapsWith: bo }));
  assert.deepEqual([...tablesByKey(swapped)].filter(([key, tables]) => tables !== before.get(key)).map(([key]) => key), [ada, bo]);
  const undone = undo(withText(withText(swapped, "Q"), "Quin"));
  assert.deepEqual([tablesByKey(undone).get(ada), undone.typed.text], [before.get(ada), "Quin"]);
});

test("a correction changes the spelling only", () => {
  let night = choose(EMPTY, ["Adda", "Bo", "Cy"]);
  night = download(keep(night, person(night, "Adda"), { name: "Ada" }));
  assert.deepEqual(names(choose(night, ["Adda,no", "Bo", "Cy"])), ["Bo", "Cy"]);
  assert.equal(person(choose(night, ["Adda,maybe", "Bo", "Cy"]), "Ada").standing, "unsure");
  assert.deepEqual([...tablesByKey(choose(night, ["Ada", "Bo", "Cy", "Dee"])).values()].slice(0, 3), [...tablesByKey(night).values()]);
});

test("edits go with their guest and their list", () => {
  for (const give of [choose, (night, lines) => withText(night, lines.join("\n"))]) {
    let night = give(EMPTY, ["Ada", "Bo", "Cy"]);
    night = plusOne(night, person(night, "Ada"));
    assert.deepEqual(names(keep(night, person(night, "Ada"), { name: "Ida" })), ["Ida", "Ida +1", "Bo", "Cy"]);
    night = remove(night, person(night, "Ada"));
    assert.deepEqual(names(night), ["Bo", "Cy"]);
    assert.deepEqual(names(give(night, ["Ada", "Bo", "Cy", "Dee"])), ["Bo", "Cy", "Dee"]);
    assert.deepEqual(names(give(night, ["Ada", "Dee", "Eve"])), ["Ada", "Dee", "Eve"]);
  }
});

test("a namesake who is left does not get the edits of the one who was deleted", () => {
  let night = withText(EMPTY, "Ada Moss\nBo\nAda Moss\nAda Chen");
  night = remove(night, person(night, "Ada Moss"));
  assert.deepEqual(names(withText(night, "Bo\nAda Moss\nAda Chen")), ["Bo", "Ada Moss", "Ada Chen"]);
  assert.deepEqual(names(withText(night, "Ada Moss\nBo\nAda Moss")), ["Bo", "Ada Moss"]);
});

test("another typed list has its tables, though the last one's were dropped", () => {
  const night = mixAgain(withText(EMPTY, "Ada,,,7\nBo,,,7"), true);
  assert.deepEqual(person(withText(night, "Ada,,,7\nBo,,,7\nCy"), "Ada").tables, []);
  assert.deepEqual(person(withText(night, "Dee,,,8\nEve,,,8"), "Dee").tables, ["8"]);
});

test("another list starts afresh for the typed guests too, until the host says that it is an update", () => {
  const before = download(withText(choose(EMPTY, NAMES.slice(0, 9)), "Zed\nYan"));
  const after = choose(before, NAMES.slice(12));
  assert.deepEqual(seatingOf(after).seated.flatMap(({ tables }) => tables.filter(Boolean)), []);
  assert.deepEqual(person(takenAs(after, true), "Zed").tables, person(before, "Zed").tables);
});

test("a retyped name has the seat that the whole list will give it", () => {
  const before = withText(EMPTY, NAMES.join("\n"));
  const seating = { ...seatingOf(before), games: seatingOf(before).games.slice(0, 1) };
  const after = withText(before, before.typed.text.replace("Dee", "Deena"));
  const { seated, games } = seatingOf(after);
  const whole = games[0].flatMap(([label, numbers]) => numbers.map((number) => ({ name: seated[number].name, tables: [label] })));
  assert.deepEqual(firstTables(seating, retypedGuest(before, after, seating)), whole);
  const others = [
    before,
    withText(after, `${after.typed.text}\nQuin`),
    withText(after, after.typed.text.replace("Pia", "Pio")),
    withOption(after, "table-size", "3"),
    remove(after, person(after, "Bo")),
    mixAgain(after, false),
  ];
  for (const other of others) assert.equal(retypedGuest(before, other, seating), null);
  assert.equal(retypedGuest(before, after, seatingOf(before)), null, "two games");
  assert.deepEqual(["Deena ", "Dee,no", "Dee,maybe", ""].map((line) => isJustThatName(read(line.trim()).entries, line)), [true, false, false, false]);
});

test("removing one of a split line leaves the other", () => {
  let night = choose(EMPTY, ["Dee & Eve,maybe"]);
  night = keep(night, person(night, "Dee & Eve"), { name: "Dee", added: ["Eve"] });
  assert.deepEqual(names(remove(night, person(night, "Dee"))), ["Eve"]);
});

test("an update says who came and went, and a table that the list has changed is obeyed", () => {
  const night = choose(download(choose(EMPTY, ["Ada,,,1", "Bo,,,1", "Cy,,,2"])), ["Ada,,,9", "Bo,no,,1", "Cy,,,2", "Dee"]);
  assert.deepEqual(whoCameAndWent(night, seatingOf(night).people), { came: ["Dee"], went: ["Bo"] });
  assert.equal(person(night, "Ada").tables[0], "9");
  assert.equal(takenAs(night, false).held, null);
});

test("held seats overrule a wish, which a newcomer still follows", () => {
  const night = choose(download(choose(EMPTY, ["Ada,,,1", "Bo,,,1"])), ["Ada,,x,1", "Bo,,x,1", "Cy,,x"]);
  const { seated } = seatingOf(night);
  assert.deepEqual([...overruledWishes(seated, 1).apart], ["x"]);
  assert.deepEqual(guestsFor(seated, 1).map(({ apart }) => apart), ["", "", "x"]);
});

test("answers about columns follow their headings", () => {
  const headed = (...headings) => ({ columns: headings.map((heading) => ({ heading })) });
  const reading = { column: "Replies!1+2", apart: "3", together: "4", rsvp: "none", encoding: "cp1250" };
  const answers = answersFor(reading, headed("First", "Last", "Team", "Kin"), headed("Team", "First", "Last"));
  assert.deepEqual(answers, { column: "Replies!2+3", apart: "1", rsvp: "none" });
  assert.deepEqual(answersFor({ column: "2" }, headed("", ""), null), {});
});
