// Under each link's field: whether it is still our search or prints no code, with the way to change that.

import { button, element } from "../shared/dom.js";
import { keyOf } from "./shop-words.js";

export const NO_CODE = "none"; // for one language, where an empty link follows the one for all

const OURS = {
  video: { state: "Still a search on YouTube.", back: "Use a search" },
  guide: { state: "Still a search of Creative Crafthouse’s site.", back: "Use a search" },
  shop: { state: "Creative Crafthouse’s home page.", back: "Use Creative Crafthouse’s page" },
};

// `set` takes a setting's key and its new value.
export function showLinks(form, edits, scope, defaultLinks, set) {
  for (const [name, ours] of Object.entries(OURS)) {
    const input = form.elements[`links.${name}`];
    const key = keyOf(input.name, scope);
    const own = edits.valueOf(key);
    const link = own === NO_CODE ? "" : own || edits.valueOf(input.name);
    const isOurs = link === defaultLinks[name];
    const way = wayFrom(link, own, scope, { label: ours.back, value: defaultLinks[name] });
    const state = link ? (isOurs ? ours.state : "") : "No code is printed.";
    const change = () => {
      set(key, way.value);
      input.focus();
    };
    const note = form.querySelector(`#shop-${name}-state`);
    // The same button afresh would lose a click.
    if (note.dataset.shown !== [key, state, way.label].join()) {
      note.dataset.shown = [key, state, way.label].join();
      const label = `${input.labels[0].textContent.split(" ")[0]}: ${way.label}`;
      note.replaceChildren(element("span", {}, state), " ", button(way.label, change, { class: "quiet", "aria-label": label }));
    }
    if (!link) input.placeholder = "No code";
  }
}

function wayFrom(link, own, scope, backToOurs) {
  if (link) return { label: "Print no code", value: scope ? NO_CODE : "" };
  return scope && own ? { label: "As for all languages", value: "" } : backToOurs;
}

// Beside Publish: the codes that still open our search, in any language that is ticked.
export function showSearches(form, edits, defaultLinks) {
  const tags = [...form.querySelectorAll('[name="publish.languages"]:checked')].map(({ value }) => value);
  for (const line of form.querySelectorAll("#shop-searches [data-link]")) {
    const field = `links.${line.dataset.link}`;
    const linkIn = (tag) => edits.valueOf(keyOf(field, tag)) || edits.valueOf(field);
    line.hidden = !tags.some((tag) => linkIn(tag) === defaultLinks[line.dataset.link]);
  }
}
