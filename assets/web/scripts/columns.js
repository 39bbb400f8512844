// A list's first rows, with each column's role for the host to change.

import { element } from "./dom.js";
import { say } from "./words.js";

const UNSET = { rsvp: "none", tables: "none" }; // left empty, these two would be guessed again
const shownIn = new WeakMap();

function roles() {
  return {
    "": say("Not used"),
    name: say("Name"),
    part: say("Part of the name"),
    another: say("Another guest"),
    rsvp: say("Coming or not"),
    tables: say("Table"),
    seats: say("Seats in all"),
    "plus-ones": say("Plus-ones"),
    together: say("Keep together"),
    apart: say("Keep apart"),
  };
}

function roleOf(column, { columns, nameColumns: [first] }) {
  if (columns[column].role !== "column") return columns[column].role;
  if (!first.includes(column)) return "another";
  return first.length > 1 ? "part" : "name";
}

function giveRole(source, column, role) {
  const { columns, nameColumns } = source.list;
  const before = columns[column].role;
  const answers = before ? { [before]: UNSET[before] ?? "" } : {};
  const [first = [], ...others] = nameColumns.map((group) => group.filter((other) => other !== column));
  const named = { name: [[column], ...others], part: [[...first, column], ...others], another: [first, ...others, [column]] };
  if (role in named || before === "column") {
    const groups = (named[role] ?? [first, ...others]).filter((group) => group.length);
    const sheet = source.reading.column?.match(/^.*!/)?.[0] ?? "";
    answers.column = sheet + groups.map((group) => group.map((one) => one + 1).join("+")).join("/");
  }
  if (role && !(role in named)) answers[role] = String(column + 1);
  source.answer(answers);
}

function headOf(source, column) {
  const { heading } = source.list.columns[column];
  const title = heading || say("Column {number}", { number: column + 1 });
  const role = roleOf(column, source.list);
  const options = Object.entries(roles()).map(([value, text]) => element("option", { value, selected: value === role }, text));
  const select = element("select", { id: `role-${source.field}-${column}`, class: role ? "used" : false }, ...options);
  select.addEventListener("change", () => giveRole(source, column, select.value));
  return element("th", { scope: "col" }, element("label", { for: select.id, dir: "auto" }, title), select);
}

function tableOf(source) {
  const { columns } = source.list;
  const rows = columns[0].first_cells.map((_, row) =>
    element("tr", {}, ...columns.map(({ first_cells }) => element("td", { dir: "auto" }, first_cells[row]))),
  );
  const heads = element("tr", {}, ...columns.map((_, column) => headOf(source, column)));
  return element("div", {}, element("table", {}, heads, ...rows));
}

export function showColumns(root, sources) {
  const tabled = sources.filter(({ list }) => list.columns.length);
  const lists = tabled.map(({ list }) => list);
  if (shownIn.get(root)?.length === lists.length && lists.every((list, n) => list === shownIn.get(root)[n])) return;
  shownIn.set(root, lists);
  const focused = root.contains(document.activeElement) && document.activeElement.id;
  root.hidden = !tabled.length;
  root.replaceChildren(...tabled.map(tableOf));
  if (focused) document.getElementById(focused)?.focus();
}
