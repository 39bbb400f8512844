// Finding a language by its English name, its own name or its tag.

import { ask } from "../carriers/carrier.js";
import { button, element } from "../shared/dom.js";

const MOST_SHOWN = 8;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

function ownName(tag) {
  const isKnown = Intl.DisplayNames.supportedLocalesOf(tag).length;
  return isKnown ? new Intl.DisplayNames(tag, { type: "language" }).of(tag) : "";
}

export class LanguageList {
  #input;
  #list;
  #onChoice;
  #existing = [];
  #all = null;

  constructor(input, list, onChoice) {
    [this.#input, this.#list, this.#onChoice] = [input, list, onChoice];
    input.addEventListener("input", () => this.#search());
  }

  set existing(languages) {
    this.#existing = languages.filter(({ tag }) => tag !== "en");
    this.#show([]);
  }

  clear() {
    this.#input.value = "";
    this.#show([]);
  }

  // The tag of the one language that the typed text could mean, if there is just one.
  async onlyMatch() {
    const found = this.#matches(await this.#load());
    return found.length === 1 ? found[0].tag : null;
  }

  async #search() {
    this.#show(await this.#load());
  }

  // Without the list, a typed name can still be sent.
  async #load() {
    this.#all ??= ask("translation/languages").then(({ languages }) =>
      languages.map(([tag, english]) => ({ tag, english, name: ownName(tag) })),
    );
    return (await this.#all.catch(() => (this.#all = null))) ?? [];
  }

  // The best first. A language may be in the list under several names.
  #matches(all) {
    const typed = folded(this.#input.value);
    const rank = ({ tag, english, name }) => {
      const places = [english, name].map((text) => folded(text).indexOf(typed)).filter((place) => place >= 0);
      return folded(tag) === typed ? -1 : Math.min(...places);
    };
    const found = [...this.#existing, ...(typed ? all : [])].filter((one) => rank(one) < Infinity).sort((a, b) => rank(a) - rank(b));
    return found.filter(({ tag }, index) => found.findIndex((one) => one.tag === tag) === index);
  }

  #show(all) {
    const typed = folded(this.#input.value);
    const exists = (tag) => this.#existing.some((one) => one.tag === tag);
    const found = this.#matches(all);
    const items = (typed ? found.slice(0, MOST_SHOWN) : found).map(({ tag, english, name }) => {
      const label = element("span", {}, english, ...(name && name !== english ? [" – ", element("bdi", { lang: tag }, name)] : []));
      const note = exists(tag) ? [element("small", {}, "has a translation")] : [];
      return element("li", {}, button(label, () => this.#onChoice(tag), { class: "quiet" }), ...note);
    });
    this.#list.replaceChildren(...items);
  }
}
