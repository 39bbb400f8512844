// The Print view's words. The maker speaks the language that its link names, if the shop has published it.

import { linkedLanguage, publication } from "./publication.js";

const language = linkedLanguage(publication?.speaks ?? []);
const translations = new Map(Object.entries(language?.words ?? {}));
const LAST_LISTED_COUNT = 200;

function filled(text, values) {
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(language?.tag ?? "en") : value);
  return text.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}

function isTranslated(english) {
  return translations.has(english);
}

// Messages are gathered from the calls of these three, so their English must be written out in the call.
// This one only marks a message, which is given to `say` later.
export function translatable(english) {
  return english;
}

export function say(english, values = {}) {
  return filled(translations.get(english)?.[0] ?? english, values);
}

export function sayCount(one, many, count, values = {}) {
  const form = language?.pluralForms[count > LAST_LISTED_COUNT ? 100 + (count % 100) : count];
  return filled(translations.get(one)?.[form] ?? (count === 1 ? one : many), { count, ...values });
}

// What the engine says, in the maker's shorter words for hosts. Null where its own fuller ones should stand.
export function forHosts(phrase) {
  if (!phrase || location.hash === "#translate") return null;
  const applies = isTranslated(phrase.english) || (publication && phrase.isForEnglishToo);
  return applies ? say(phrase.english, phrase.values) : null;
}

export function translatePage() {
  if (!language) return;
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
  if (language.tag !== "en") document.querySelector("#blank-sheets").href = `../index-${language.tag}.html`;
  document.querySelectorAll("[data-for-hosts]").forEach(translateMarkup);
}

function translateMarkup(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.data.trim();
    if (isTranslated(text)) walker.currentNode.data = walker.currentNode.data.replace(text, () => say(text));
  }
  for (const name of ["placeholder", "aria-label", "data-download", "data-start", "data-more"]) {
    for (const holder of root.querySelectorAll(`[${name}]`)) holder.setAttribute(name, say(holder.getAttribute(name)));
  }
}
