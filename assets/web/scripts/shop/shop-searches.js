// Before the first publication: each code that still opens our search, with the three things that it could be.

import { keyOf } from "./shop-words.js";

const root = document.querySelector("#shop-searches");

export class ShopSearches {
  #edits;
  #kept = new Set(); // the searches that staff have chosen to keep
  #defaultLinks = {};
  #isFirst = false;

  constructor(edits, onChange) {
    this.#edits = edits;
    root.addEventListener("click", ({ target }) => {
      if (!target.matches("button")) return;
      const holder = target.closest("[data-link]");
      const { link } = holder.dataset;
      const address = holder.querySelector("input");
      if (target.value === "own" && !address.value.trim()) return address.focus();
      if (target.value === "search") this.#kept.add(link);
      else edits.set(`links.${link}`, target.value === "own" ? address.value : "");
      onChange();
      return (root.querySelector("[data-link]:not([hidden]) input") ?? document.querySelector("#shop-publish")).focus();
    });
  }

  offer({ defaultLinks }) {
    this.#defaultLinks = defaultLinks;
  }

  // With no argument, it is as first as it was.
  show(isFirst = this.#isFirst) {
    this.#isFirst = isFirst;
    const holders = [...root.querySelectorAll("[data-link]")];
    for (const holder of holders) holder.hidden = this.#kept.has(holder.dataset.link) || !this.#isSearch(holder.dataset.link);
    root.hidden = !isFirst || holders.every(({ hidden }) => hidden);
  }

  // In any language that is ticked, where a link for that language alone counts.
  #isSearch(name) {
    const field = `links.${name}`;
    const tags = [...document.querySelectorAll('[name="publish.languages"]:checked')].map(({ value }) => value);
    return tags.some((tag) => (this.#edits.valueOf(keyOf(field, tag)) || this.#edits.valueOf(field)) === this.#defaultLinks[name]);
  }
}
