// What a column of a list can hold, and the reading's options that say so.

import { say } from "../shared/words.js";

// By name, each with the `role` that it gives a column and its `unset` value.
const READING_OPTIONS = new Map(Object.entries(JSON.parse(document.querySelector("#reading-options").textContent)));

export function roles() {
  const ofOptions = [...READING_OPTIONS].filter(([, { role }]) => role).map(([name, { role }]) => [name, say(role)]);
  return {
    // Translators: Of a column of a guest list.
    "": say("Not used"),
    // Translators: What a column of a guest list holds.
    name: say("Name"),
    // Translators: What a column of a guest list holds.
    part: say("Part of the name"),
    // Translators: What a column of a guest list holds.
    another: say("Another guest"),
    ...Object.fromEntries(ofOptions),
  };
}

export function roleOf(column, { columns, nameColumns: [first] }) {
  if (columns[column].role !== "column") return columns[column].role;
  if (!first.includes(column)) return "another";
  return first.length > 1 ? "part" : "name";
}

// Returns the options that must change to give a column this role.
export function optionsFor({ columns, nameColumns }, options, column, role) {
  const before = columns[column].role;
  const answers = before ? { [before]: READING_OPTIONS.get(before).unset } : {};
  const [first = [], ...others] = nameColumns.map((group) => group.filter((other) => other !== column));
  const named = { name: [[column], ...others], part: [[...first, column], ...others], another: [first, ...others, [column]] };
  if (role in named || before === "column") {
    const groups = (named[role] ?? [first, ...others]).filter((group) => group.length);
    const sheet = options.column?.match(/^(.*!)?(split:)?/)[0] ?? "";
    answers.column = sheet + groups.map((group) => group.map((one) => one + 1).join("+")).join("/");
  }
  if (role && !(role in named)) answers[role] = String(column + 1);
  return answers;
}
