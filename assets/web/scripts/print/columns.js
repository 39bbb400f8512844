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

// The reading's options that give a column this role.
function optionsFor(list, column, role) {
  const { columns, nameColumns } = list;
  const before = columns[column].role;
  const answers = before ? { [before]: READING_OPTIONS.get(before).unset } : {};
  const [first = [], ...others] = nameColumns.map((group) => group.filter((other) => other !== column));
  const named = { name: [[column], ...others], part: [[...first, column], ...others], another: [first, ...others, [column]] };
  if (role in named || before === "column") {
    const groups = (named[role] ?? [first, ...others]).filter((group) => group.length);
    const sheet = list.answers.options.column?.match(/^(.*!)?(split:)?/)[0] ?? "";
    answers.column = sheet + groups.map((group) => group.map((one) => one + 1).join("+")).join("/");
  }
  if (role && !(role in named)) answers[role] = String(column + 1);
  return answers;
}

const titleOf = ({ heading }, column) => heading || say("Column {number}", { number: column + 1 });

function headOf(list, column, readAgain) {
  const role = roleOf(column, list);
  const options = Object.entries(roles()).map(([value, text]) => element("option", { value, selected: value === role }, text));
  const select = element("select", { id: `role-${column}`, class: role ? "used" : false }, ...options);
  select.addEventListener("change", () => readAgain(optionsFor(list, column, select.value)));
  return [element("label", { for: select.id, dir: "auto" }, titleOf(list.columns[column], column)), select];
}

// It may scroll sideways, so the keyboard must reach it.
export function firstRows(columns, head = (column) => [titleOf(columns[column], column)]) {
  const rows = columns[0].firstCells.map((_, row) =>
    element("tr", {}, ...columns.map(({ firstCells }) => element("td", { dir: "auto" }, firstCells[row]))),
  );
  const heads = element("tr", {}, ...columns.map((_, column) => element("th", { scope: "col", dir: "auto" }, ...head(column))));
  return element("div", { class: "columns", tabindex: 0, role: "group", "aria-label": say("The list’s first rows") }, element("table", {}, heads, ...rows));
}

// `readAgain` is given the options that change.
export function showColumns(root, list, readAgain) {
  const content = JSON.stringify([list.id, list.columns, list.nameColumns, list.answers.options, say("Not used")]);
  const isAsShown = [...root.querySelectorAll("select")].every((select, column) => column in list.columns && select.value === roleOf(column, list));
  if (shownIn.get(root) === content && isAsShown) return;
  shownIn.set(root, content);
  const focused = root.contains(document.activeElement) && document.activeElement.id;
  root.replaceChildren(...(list.columns.length ? [firstRows(list.columns, (column) => headOf(list, column, readAgain))] : []));
  if (focused) document.getElementById(focused)?.focus();
}
