// The Print view's words. It speaks the language that is chosen for the sheet, if the shop has the words. The other views are in English.

import { languageFor, publication } from "./publication.js";

const LAST_LISTED_COUNT = 200;
const SPOKEN_ATTRIBUTES = ["placeholder", "aria-label", "data-download", "data-start", "data-more"];

const spoken = markupToTranslate();
let wanted = null; // a tag
let language; // null for the words as they are served
let translations = new Map();

function filled(text, values) {
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(language?.tag ?? "en") : value);
  return text.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}

// Messages are gathered from the calls of these two, so their English must be written out in the call.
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
  const applies = translations.has(phrase.english) || (publication && phrase.isForEnglishToo);
  return applies ? say(phrase.english, phrase.values) : null;
}

// Resolves to whether the words have changed, so that what was written with `say` must be written again.
export async function speak(tag) {
  if (tag === wanted) return false;
  wanted = tag;
  const found = (await wordsOf(tag)) ?? null;
  if (tag !== wanted || found === language) return false;
  const wasAsServed = !language;
  language = found;
  translations = new Map(Object.entries(language?.words ?? {}));
  Object.assign(document.documentElement, { lang: language?.tag ?? "en", dir: language?.direction ?? "ltr" });
  for (const { node, before, english, after } of spoken) node.nodeValue = before + (translations.get(english)?.[0] ?? english) + after;
  if (publication) document.querySelector("#blank-sheets").href = isInEnglish() ? "../index.html" : `../index-${language.tag}.html`;
  dispatchEvent(new Event("language-changed"));
  return Boolean(language) || !wasAsServed;
}

export function spokenLanguage() {
  return wanted;
}

function isInEnglish() {
  return !language || language.tag === "en";
}

async function wordsOf(tag) {
  if (publication) return languageFor(tag, publication.speaks);
  if (tag === "en") return null;
  const { ask } = await import("../carriers/carrier.js");
  const reply = await ask("words", { locale: tag }).catch(() => null); // the preview says what is wrong
  return reply?.language;
}

// The text nodes and attributes as they were served, in English. The maker's notices have been translated already.
function markupToTranslate() {
  const nodes = [];
  for (const root of document.querySelectorAll("[data-for-hosts]")) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const name of SPOKEN_ATTRIBUTES) nodes.push(...Array.from(root.querySelectorAll(`[${name}]`), (holder) => holder.getAttributeNode(name)));
  }
  return nodes.flatMap((node) => {
    const [, before, text, after] = /^(\s*)(.*?)(\s*)$/s.exec(node.nodeValue);
    const isScript = node.parentElement?.tagName === "SCRIPT";
    return text && !isScript ? [{ node, before, english: node.parentElement?.dataset.say || text, after }] : [];
  });
}
