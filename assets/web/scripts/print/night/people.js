// Everyone in a night: what its lists say, with the host's edits and the held seats laid over that.

/** @typedef {import("./night.js").Night} Night */
/** @typedef {import("./night.js").Edits} Edits */
/** @typedef {import("./night.js").Seat} Seat */
/** @typedef {import("./night.js").Tables} Tables */

/**
 * @typedef {"list" | "names"} Field The file's control, or the typed list's.
 * @typedef {{ text: string, detail?: string, proposal?: string[], code?: string }} Reason
 *
 * @typedef {object} Entry As the reader gives it.
 * @property {string} name
 * @property {Tables} tables
 * @property {string} together
 * @property {string} apart
 * @property {string} place Such as "line 3".
 * @property {string} standing
 * @property {Reason[]} reasons
 *
 * @typedef {object} List
 * @property {Entry[]} entries
 * @property {{ heading: string }[]} columns
 * @property {{ options: import("./night.js").Options, reading: import("./night.js").Reading } | null} saved
 * @typedef {{ list: List | null, names: List | null }} Lists
 *
 * @typedef {object} Whereabouts
 * @property {Field} field
 * @property {string} keyInList It outlasts changes elsewhere in the list.
 * @property {string} key
 * @property {string} said The list's own word on the guest.
 * @property {string[]} added
 * @property {Tables} listed
 * @property {boolean} hasTableOfList Given by the host, and not by a saved night.
 * @property {boolean} held
 * @property {string} [written] All that they wrote, for somebody in a pasted conversation.
 * @typedef {Entry & Whereabouts} Person
 */

const PLUS_ONE = /^(.*) \+(\d+)$/s;

/** @param {{ standing: string }} person */
export function isSeated({ standing }) {
  return standing === "in" || standing === "unsure";
}

/**
 * A file's guests, then the typed ones.
 * @param {Night} night
 * @param {Lists} lists
 * @returns {Person[]}
 */
export function peopleOf(night, lists) {
  const people = [
    ...peopleIn("list", lists.list, night.file?.edits ?? {}, night.mix.dropsListedTables),
    ...peopleIn("names", lists.names, night.typed.edits, night.mix.dropsListedTables),
  ];
  return withSeats(markingDoubles(people, night), night.held?.seats ?? []);
}

/**
 * The name that the dialog gives to one more guest of this one.
 * @param {Person} person
 * @param {Person[]} people
 */
export function nextPlusOne(person, people) {
  const taken = new Set(people.map(({ name }) => name));
  let number = person.added.length + 1;
  while (taken.has(`${person.name} +${number}`)) number++;
  return `${person.name} +${number}`;
}

/**
 * @param {Field} field
 * @param {List | null} list
 * @param {Edits} edits
 * @param {boolean} dropsTables
 */
function peopleIn(field, list, edits, dropsTables) {
  /** @type {Person[]} */
  const people = [];
  const times = new Map();
  /** @type {{ person: Person, listedName: string } | null} */
  let last = null; // of those who are nobody's plus-one

  /**
   * @param {Entry} entry
   * @param {string} keyInList
   */
  function add(entry, keyInList) {
    const edit = edits[keyInList] ?? {};
    const listed = dropsTables ? [] : entry.tables;
    const person = {
      ...entry,
      field,
      keyInList,
      key: `${field}\n${keyInList}`,
      said: saidOf(entry),
      added: edit.added ?? [],
      listed,
      tables: listed,
      hasTableOfList: Boolean(listed[0]) && !list?.saved,
      held: false,
      ...(entry.standing === "unticked" ? { written: entry.reasons[0]?.detail ?? "" } : {}),
    };
    if (edit.name) person.name = edit.name;
    if (edit.isRemoved) Object.assign(person, { standing: "out", reasons: [] });
    else if (edit.keptDespite === person.said) Object.assign(person, { standing: "in", reasons: [] });
    people.push(person);
    // Removing "Dee" of "Dee & Eve" leaves Eve, but a no in the list is for both.
    const isComing = isSeated(entry) || edit.keptDespite === person.said;
    person.added.forEach((name, index) => {
      const added = isComing ? { ...entry, name, standing: "in", reasons: [] } : { ...entry, name };
      add(PLUS_ONE.test(name) ? following(added, person) : added, `${keyInList}\n+${index}`);
    });
    return person;
  }

  for (const entry of list?.entries ?? []) {
    const name = entry.name.toLowerCase();
    times.set(name, (times.get(name) ?? 0) + 1);
    const keyInList = `${name}\n${times.get(name)}`;
    if (last && PLUS_ONE.exec(entry.name)?.[1] === last.listedName) add(following(entry, last.person), keyInList);
    else last = { person: add(entry, keyInList), listedName: entry.name };
  }
  return people;
}

/**
 * A plus-one has their guest's spelling, and comes only with them.
 * @param {Entry} entry
 * @param {Person} guest
 * @returns {Entry}
 */
function following(entry, guest) {
  const name = `${guest.name} +${PLUS_ONE.exec(entry.name)?.[2]}`;
  if (isSeated(guest)) return { ...entry, name };
  return { ...entry, name, standing: "out", reasons: [{ text: "", code: "guest_is_out" }] };
}

/** @param {Entry} entry */
function saidOf({ standing, reasons }) {
  return JSON.stringify([standing, reasons.map(({ text, detail }) => [text, detail ?? ""])]);
}

/**
 * @param {Person[]} people
 * @param {Night} night
 */
function markingDoubles(people, { file, typed }) {
  const seen = new Set();
  return people.map((person) => {
    if (!isSeated(person)) return person;
    const isDouble = seen.has(person.name.toLowerCase());
    seen.add(person.name.toLowerCase());
    const isKept = (person.field === "list" ? file : typed)?.edits[person.keyInList]?.keptDespite === person.said;
    if (!isDouble || isKept) return person;
    return { ...person, standing: "unsure", reasons: [...person.reasons, { text: "", code: "here_twice" }] };
  });
}

/**
 * A seat is found by its key; or by its name, for a guest who has come from another list or is now spelt right there.
 * @param {Person[]} people
 * @param {Seat[]} seats
 */
function withSeats(people, seats) {
  if (!seats.length) return people;
  const byKey = new Map(seats.map((seat) => [seat.key, seat]));
  const seatedKeys = new Set(people.filter(isSeated).map(({ key }) => key));
  /** @type {Map<string, Seat[]>} */
  const vacant = new Map();
  for (const seat of seats.filter(({ key }) => !seatedKeys.has(key))) {
    const name = seat.name.toLowerCase();
    vacant.set(name, [...(vacant.get(name) ?? []), seat]);
  }
  return people.map((person) => {
    const seat = isSeated(person) && (byKey.get(person.key) ?? vacant.get(person.name.toLowerCase())?.shift());
    if (!seat) return person;
    const games = Math.max(seat.tables.length, person.listed.length);
    const tables = Array.from({ length: games }, (_, game) => {
      const listed = person.listed[game] ?? null;
      const isMovedInList = listed && listed !== seat.listed[game];
      return isMovedInList ? listed : (seat.tables[game] ?? listed);
    });
    return { ...person, tables, held: true };
  });
}
