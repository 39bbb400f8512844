// Going back to the shop's files as they were at an earlier publication.

import { ask } from "../carriers/carrier.js";
import { button, element, setText } from "../shared/dom.js";
import { isExpected, showProblems } from "../shared/problems.js";
import { changeInWords, labelOf, listed } from "./shop-words.js";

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
    const problems = reply.faults.length ? reply.faults.map((fault) => this.#withWaysToMend(fault)) : unreadable.map((one) => ({ ...one, choices: [] }));
    if (reply.faults.length || !reply.areSettingsReadable) problems.at(-1)?.choices.push(wayOut);
    showProblems(part("unreadable"), problems, view);
    if (this.#shown === JSON.stringify(reply.versions)) return;
    this.#shown = JSON.stringify(reply.versions);
    const items = reply.versions.map((version) => this.#item(version));
    part("history").querySelector("ol").replaceChildren(...(items.length ? items : [element("li", {}, "There is none yet.")]));
  }

  forgetMessage() {
    setText(part("restored"), "");
  }

  #withWaysToMend({ key, text, meant }) {
    const mend = (label, keepsValue) => ({ option: "", label, about: key, apply: () => this.#try("shop/mend-settings", { key, "keeps-value": keepsValue }) });
    const choices = [...(meant ? [mend(`Use it as the ${meant}`, true)] : []), mend("Remove that line", false)];
    return { text: `In the settings file, ${labelOf(key) ?? `“${key}”`}: ${text}`, choices };
  }

  #item(version) {
    const { wasPublished, isDamaged, isReadable, isPresent, changes, goingBack } = version;
    const title = `${dateOf(version)}, ${wasPublished ? "published" : "saved but not published"}`;
    const back = button("Go back to this", () => this.#restore(version), { class: "quiet", "aria-label": `Go back to this: ${title}` });
    let lines = changes?.map(changeInWords) ?? ["The earliest that is kept."];
    if (!isReadable) lines = ["Its settings cannot be read."];
    if (isDamaged) lines = ["Unreadable: its file in printables-history is damaged."];
    if (!lines.length) lines = ["No change that shows here."];
    const lost = goingBack?.filter(({ key, after }) => key.startsWith("translation:") && !after).map(({ key }) => labelOf(key)) ?? [];
    if (lost.length) lines.push(`Going back to this takes away: ${listed(lost)}.`);
    return element(
      "li",
      {},
      element("p", {}, element("b", {}, title), isPresent ? element("small", {}, "as it is now") : isDamaged ? "" : back),
      element("ul", { class: "notes" }, ...lines.map((line) => element("li", {}, line))),
    );
  }

  async #restore(version) {
    if (!(await this.#try("shop/restore", { number: version.number }))) return;
    const changes = version.goingBack?.map(changeInWords) ?? [];
    this.#confirm([`Everything is as it was on ${dateOf(version)}.`, ...changes, "What you had before is kept under “Go back”. Publish to put this in the downloads."]);
  }

  #confirm(lines) {
    setText(part("restored"), lines.join("\n"));
    part("restored").focus({ preventScroll: true });
    part("restored").scrollIntoView({ block: "center" });
  }

  async #mend() {
    const reply = await this.#try("shop/last-good-settings");
    if (!reply) return;
    const outcome = reply.wereKept ? "The last good settings are back." : "No earlier settings were kept, so these are the usual ones.";
    this.#confirm([`${outcome} The broken ones are kept under “Go back”.`]);
  }

  async #try(action, fields = {}) {
    showProblems(part("history-problem"), [], view);
    try {
      return await this.#replaceFiles(action, fields);
    } catch (error) {
      if (!isExpected(error)) throw error;
      showProblems(part("history-problem"), error.problems, view);
      part("history-problem").scrollIntoView({ block: "center" });
      return null;
    }
  }
}
