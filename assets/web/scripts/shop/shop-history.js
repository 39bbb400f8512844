// Going back to the shop's files as they were at an earlier publication.

import { ask } from "../carriers/carrier.js";
import { button, element, setText } from "../shared/dom.js";
import { isExpected, showProblems } from "../shared/problems.js";
import { changeInWords } from "./shop-words.js";

const view = document.querySelector('[data-view="shop"]');
const part = (name) => view.querySelector(`#shop-${name}`);

const dateOf = ({ time }) => new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

export class ShopHistory {
  #replaceFiles;
  #shown = "";

  // `replaceFiles` asks for an action that replaces the shop's files. It resolves to the reply, or to null if the user declines.
  constructor(replaceFiles) {
    this.#replaceFiles = replaceFiles;
  }

  // `unreadable` are the problems that keep the shop's files from opening.
  async refresh(unreadable = []) {
    const reply = await ask("shop/history").catch((error) => (isExpected(error) ? null : Promise.reject(error)));
    if (!reply) return;
    const wayOut = { option: "", label: "Go back to the last good settings", apply: () => this.#mend() };
    const choices = reply.areSettingsReadable ? [] : [wayOut];
    showProblems(part("unreadable"), unreadable.map((problem, index) => ({ ...problem, choices: index ? [] : choices })), view);
    if (this.#shown === JSON.stringify(reply.versions)) return;
    this.#shown = JSON.stringify(reply.versions);
    const items = reply.versions.map((version) => this.#item(version));
    part("history").querySelector("ol").replaceChildren(...(items.length ? items : [element("li", {}, "There is none yet.")]));
  }

  forgetMessage() {
    setText(part("restored"), "");
  }

  #item(version) {
    const { wasPublished, isDamaged, isReadable, isPresent, changes } = version;
    const title = `${dateOf(version)}, ${wasPublished ? "published" : "saved but not published"}`;
    const back = button("Go back to this", () => this.#restore(version), { class: "quiet", "aria-label": `Go back to this: ${title}` });
    let lines = changes?.map(changeInWords) ?? ["The earliest that is kept."];
    if (!isReadable) lines = ["Its settings cannot be read."];
    if (isDamaged) lines = ["Unreadable: its file in printables-history is damaged."];
    if (!lines.length) lines = ["No change that shows here."];
    return element(
      "li",
      {},
      element("p", {}, element("b", {}, title), isPresent ? element("small", {}, "as it is now") : isDamaged ? "" : back),
      element("ul", { class: "notes" }, ...lines.map((line) => element("li", {}, line))),
    );
  }

  async #restore(version) {
    if (!(await this.#try("shop/restore", { number: version.number }))) return;
    setText(part("restored"), `Everything is as it was on ${dateOf(version)}. Publish to put it in the downloads.`);
    part("publish").focus();
  }

  async #mend() {
    const reply = await this.#try("shop/last-good-settings");
    if (!reply) return;
    const outcome = reply.wereKept ? "The last good settings are back." : "No earlier settings were kept, so these are the usual ones.";
    setText(part("restored"), `${outcome} The broken ones are kept under “Go back”.`);
    part("restored").scrollIntoView({ block: "nearest" });
  }

  async #try(action, fields = {}) {
    showProblems(part("history-problem"), [], view);
    try {
      return await this.#replaceFiles(action, fields);
    } catch (error) {
      if (!isExpected(error)) throw error;
      showProblems(part("history-problem"), error.problems, view);
      return null;
    }
  }
}
