// The parts of the review that say how the list is read: its sheet and spelling, its columns, and its answers.
// Each takes `change`, which is given a function from the offer to what changes in it.

import { element } from "../shared/dom.js";
import { say, sayCount } from "../shared/words.js";
import { optionsFor, roleOf, roles } from "./column-roles.js";
import { isAnswerInDoubt, isColumnInDoubt, meansComing, withAnswerTicked } from "./night/proposal.js";
import { someNames } from "./wording.js";

const MOST_UNUSED_SHOWN = 5; // columns; any more are folded away

const spoken = ({ english, values }) => say(english, values);
const players = (count) => sayCount("{count} player", "{count} players", count);

function tickLine(attributes, onChange, ...words) {
  const input = element("input", attributes);
  input.addEventListener("change", () => onChange(input.checked));
  return element("label", { class: "line" }, input, element("span", {}, ...words));
}

export function readingsPart({ choices, doubts, notes }, { answers: { options } }, change) {
  const fieldsets = choices.map(({ topic, text, answers }) => {
    const lines = answers.map(({ options: own, label, count, firstNames }, index) => {
      const [[option, value]] = Object.entries(own);
      const chosen = topic === "sheet" ? /^.*!/s.exec(options.column ?? "")?.[0] : options[option];
      const isUnchosen = !chosen || (topic === "names" && chosen.endsWith("!"));
      const attributes = { type: "radio", name: `review-${topic}`, id: `review-${topic}-${index}`, checked: isUnchosen ? index === 0 : chosen === value };
      // Another sheet has other columns.
      const choose = () => change(({ answers: all }) => ({ answers: { ...all, options: topic === "sheet" ? own : { ...all.options, ...own } } }), true);
      const result = topic === "encoding" ? "" : `${players(count)}: ${someNames(firstNames, firstNames.length, count)}`;
      // Translators: All the tabs of a workbook.
      const title = label || (topic === "sheet" ? say("All the sheets") : "");
      return tickLine(attributes, choose, element("b", { dir: "auto" }, title), " ", result);
    });
    return element("fieldset", { class: "in-doubt" }, element("legend", {}, say(text)), ...lines);
  });
  const paragraphs = (phrases, kind) => phrases.map((one) => element("p", { class: kind }, spoken(one)));
  return [...fieldsets, ...paragraphs(doubts, "in-doubt"), ...paragraphs(notes, "hint")];
}

// `first` is what the review opened with, so that no column jumps when its role is changed.
export function columnsPart(read, offer, first, change) {
  if (!read.columns.length) return [];
  const asOpened = first.read.columns.length === read.columns.length ? first.read.columns : read.columns;
  const rank = (column) => (isColumnInDoubt(asOpened[column], first.answers) ? 0 : asOpened[column].role ? 1 : 2);
  const inOrder = [...read.columns.keys()].sort((one, other) => rank(one) - rank(other));
  const unused = inOrder.filter((column) => rank(column) === 2);
  const folded = unused.length > MOST_UNUSED_SHOWN ? unused : [];
  const line = (column) => columnLine(read, offer, column, change);
  const lines = inOrder.filter((column) => !folded.includes(column)).map(line);
  const summary = element("summary", {}, say("Other columns: {number}", { number: folded.length }));
  const others = folded.length ? [element("details", {}, summary, ...folded.map(line))] : [];
  return [element("h4", {}, say("What each column holds")), ...lines, ...others];
}

function columnLine(read, offer, column, change) {
  const { heading, firstCells, doubt } = read.columns[column];
  const role = roleOf(column, read);
  const options = Object.entries(roles()).map(([value, text]) => element("option", { value, selected: value === role }, text));
  const select = element("select", { id: `review-role-${column}`, class: role ? "used" : false }, ...options);
  select.addEventListener("change", () =>
    change(({ answers }) => ({ answers: { ...answers, options: { ...answers.options, ...optionsFor(read, answers.options, column, select.value) } } }), true),
  );
  const isInDoubt = isColumnInDoubt(read.columns[column], offer.answers);
  const label = element("label", { for: select.id, dir: "auto" }, heading || say("Column {number}", { number: column + 1 }));
  const values = element("small", { dir: "auto" }, firstCells.join(" · "));
  const why = isInDoubt ? [element("p", {}, spoken(doubt))] : [];
  return element("div", { class: isInDoubt ? "column in-doubt" : "column" }, label, values, select, ...why);
}

export function answersPart({ answers: values, entries }, offer, change) {
  if (!values.length) return [];
  const counts = new Map();
  for (const { answer = "", isNoGuest } of entries) counts.set(answer, (counts.get(answer) ?? 0) + Number(!isNoGuest));
  const lines = values.map((value, index) => {
    const attributes = { type: "checkbox", id: `review-answer-${index}`, checked: meansComing(value, offer.answers) };
    const tick = (isComing) => change(({ answers }) => ({ answers: withAnswerTicked(answers, value.text, isComing) }));
    const line = tickLine(attributes, tick, element("bdi", {}, value.text || say("No answer")), " ", element("small", {}, `(${players(counts.get(value.text))})`));
    line.classList.toggle("in-doubt", isAnswerInDoubt(value, offer.answers));
    return line;
  });
  return [element("fieldset", {}, element("legend", {}, say("Which answers mean coming?")), ...lines)];
}
