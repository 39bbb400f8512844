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

  async #search() {
    this.#all ??= ask("translation/languages").then(({ languages }) =>
      languages.map(([tag, english]) => ({ tag, english, name: ownName(tag) })),
    );
    // Without the list, a typed name can still be sent.
    this.#show((await this.#all.catch(() => (this.#all = null))) ?? []);
  }

  #show(all) {
    const typed = folded(this.#input.value);
    const exists = (tag) => this.#existing.some((one) => one.tag === tag);
    const rank = ({ tag, english, name }) => {
      const places = [english, name].map((text) => folded(text).indexOf(typed)).filter((place) => place >= 0);
      return folded(tag) === typed ? -1 : Math.min(...places);
    };
    const others = typed ? all.filter(({ tag }) => !exists(tag)) : [];
    const found = [...this.#existing, ...others].filter((one) => rank(one) < Infinity).sort((a, b) => rank(a) - rank(b));
    const items = (typed ? found.slice(0, MOST_SHOWN) : found).map(({ tag, english, name }) => {
      const label = element("span", {}, english, ...(name && name !== english ? [" – ", element("bdi", { lang: tag }, name)] : []));
      const note = exists(tag) ? [element("small", {}, "translated already")] : [];
      return element("li", {}, button(label, () => this.#onChoice(tag), { class: "quiet" }), ...note);
    });
    this.#list.replaceChildren(...items);
  }
}
