// The host's changes to the roster. They lie over whatever the lists give, and can be undone one by one.

import { say } from "../shared/words.js";

const NO_EDITS = { changes: new Map(), seats: null };

export const isSeated = ({ standing }) => standing === "in" || standing === "unsure";

export class RosterEdits {
  #history = [NO_EDITS];
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  get keepsSeats() {
    return Boolean(this.#now.seats);
  }

  // `change` may have a name, a standing, and the names of guests who are `added` after this one.
  change({ key }, change, seats = this.#now.seats) {
    const { changes } = this.#now;
    this.#record({ changes: new Map(changes).set(key, { ...changes.get(key), ...change }), seats });
  }

  // `seats` gives each guest's tables by their key. With null, everyone is seated afresh.
  keepSeats(seats) {
    if (seats || this.keepsSeats) this.#record({ ...this.#now, seats });
  }

  undo() {
    if (this.canUndo) this.#history.pop();
    this.#onChange();
  }

  // Every entry of the sources as it now stands, each with a `key` that outlasts changes elsewhere in its list.
  people(sources) {
    const { changes, seats } = this.#now;
    const [people, times, names] = [[], new Map(), new Set()];
    const add = (entry, key) => {
      const change = changes.get(key);
      const person = { ...entry, key, ...change, added: change?.added ?? [] };
      // A seat that the host has fixed overrules the list's table and its wishes.
      if (seats) Object.assign(person, { tables: seats.get(key) ?? [], together: "", apart: "" });
      const name = person.name.toLowerCase();
      if (isSeated(person) && names.has(name) && !change?.standing) {
        Object.assign(person, { standing: "unsure", reasons: [{ text: say("this name is here twice") }] });
      }
      if (isSeated(person)) names.add(name);
      people.push(person);
      person.added.forEach((name, index) => add({ ...entry, name, standing: "in", reasons: [] }, `${key}\n+${index}`));
    };
    for (const { field, list } of sources) {
      for (const entry of list.entries) {
        const key = `${field}\n${entry.name}`;
        times.set(key, (times.get(key) ?? 0) + 1);
        add(entry, `${key}\n${times.get(key)}`);
      }
    }
    return people;
  }

  get #now() {
    return this.#history.at(-1);
  }

  #record(edits) {
    this.#history.push(edits);
    this.#onChange();
  }
}
