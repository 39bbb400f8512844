// Settings, files and problems by the names that they have on the screen.

import { sheetTitle } from "../shared/dom.js";
import { toBox } from "../shared/marks/marks.js";
import { LOGO } from "./shop-edits.js";

const IN_LANGUAGE = /^languages\.([^.]+)(?:\.(.+))?/;

const form = document.querySelector('[data-view="shop"] form');
let languageNames = new Map();

export function learnLanguages(languages) {
  languageNames = new Map(languages.map(({ tag, english }) => [tag, english]));
}

function languageName(tag) {
  // An earlier publication may have had a language that is gone now. Its tag may be a mistyped file's name.
  try {
    return languageNames.get(tag) ?? new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

function holderOf(field) {
  return form.querySelector(`[data-setting="${CSS.escape(field)}"]`);
}

export function isByLanguage(field) {
  return Boolean(holderOf(field)?.hasAttribute("data-by-language"));
}

// The setting that a field edits, for one language or with "" for all.
export function keyOf(field, scope) {
  return scope && isByLanguage(field) ? `languages.${scope}.${field.replace("shop.", "")}` : field;
}

// The other way round.
export function fieldOf(key) {
  const [, scope, name] = IN_LANGUAGE.exec(key) ?? [];
  if (!scope) return { field: key, scope: "" };
  return { field: holderOf(`shop.${name}`) ? `shop.${name}` : (name ?? ""), scope };
}

// Null for a key that nothing on the screen edits.
export function labelOf(key) {
  const [, kind, name] = /^(wording|translation|template|font):(.*)/s.exec(key) ?? [];
  if (kind === "wording") return `“${name.replace(/<\/?[bi]>/g, "")}”`;
  if (kind === "translation") return `${languageName(name)} translation`;
  if (kind) return `Your ${kind} ${name}`;
  if (/(^|\.)paper$/.test(key)) return "Usual paper";
  if (key === "program") return "Penny Drop Printables itself";
  const { field, scope } = fieldOf(key);
  if (scope && !field) return `${languageName(scope)} only`;
  const label = holderOf(field)?.dataset.label;
  if (!label) return null;
  return scope ? `${label} (${languageName(scope)})` : label;
}

// A file keeps its name only where it must be mended by hand, as a template must.
export function inShopWords(problem) {
  const { kind, values, place, part, message } = problem;
  if (kind === "cannot_make") return { text: `Nothing was published, since these cannot be made: ${values.sheets}.` };
  if (kind === "language_left_out") return { text: problem.text.split("\n")[0] }; // the messages are its translator's business
  const [, tag] = /([^/\\]+)\.po(?:, line \d+)?$/i.exec(place ?? "") ?? [];
  if (tag === "en" && message) return { ...problem, place: labelOf(`wording:${message}`) };
  if (tag && (message || kind !== "other")) return { ...problem, place: labelOf(`translation:${tag}`) };
  return { ...problem, place: (part && labelOf(part)) || place };
}

export function changeInWords({ key, before, after }) {
  const label = labelOf(key) ?? key;
  if (key === LOGO || key.startsWith("translation:")) {
    return `${label}: ${before && after ? "changed" : after ? "added" : "removed"}`;
  }
  if (key.startsWith("wording:")) return after ? `${label} → “${toBox(after)}”` : `${label}: back to the usual wording`;
  const isList = form.querySelector(`[data-list="${CSS.escape(key)}"]`);
  const item = (value) => (key === "publish.languages" ? languageName(value) : sheetTitle(value));
  const shown = (value) => {
    if (!value) return isList ? "all" : "none";
    return isList || key.endsWith("paper") ? value.split(", ").map(item).join(", ") : value;
  };
  return `${label}: ${shown(before)} → ${shown(after)}`;
}

export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
