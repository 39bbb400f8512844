// A list's first rows, with each column's role for the host to change.

import { element } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { READING_OPTIONS } from "./reading-options.js";

const shownIn = new WeakMap();

function roles() {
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

function roleOf(column, { columns, nameColumns: [first] }) {
  if (columns[column].role !== "column") return columns[column].role;
  if (!first.includes(column)) return "another";
  return first.length > 1 ? "part" : "name";
}

function giveRole(source, column, role) {
  const { columns, nameColumns } = source.list;
  const before = columns[column].role;
  const answers = before ? { [before]: READING_OPTIONS.get(before).unset } : {};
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
  const rows = columns[0].firstCells.map((_, row) =>
    element("tr", {}, ...columns.map(({ firstCells }) => element("td", { dir: "auto" }, firstCells[row]))),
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
