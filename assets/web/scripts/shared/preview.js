// The preview: a picture of one page, and the PDF that it is a page of.

import { element, setText } from "./dom.js";
import { save } from "./files.js";
import { Lane } from "./lane.js";
import { PagePicture } from "./page-picture.js";
import { isExpected, Problems, showProblems } from "./problems.js";
import { Unreachable } from "../carriers/carrier.js";
import { say } from "./words.js";

const SLOW = 600; // ms before the page is dimmed, so that an ordinary keystroke never flickers
const DOUBLE_CLICK = 400; // ms

export class Preview {
  #root;
  #form;
  #make;
  #problems;
  #picture = new PagePicture();
  #lane = new Lane((turn) => this.#run(turn));
  #reply = null; // the one that matches the form, if the form can be printed
  #changes = 0;
  #changesMade = 0;
  #page = 0;
  #deliveries = new Map();
  #slowTimer = null;
  #makePdf = () => this.#reply.again({ pdf: true });

  // `make` asks for the sheet, and passes the reply to `show`.
  constructor(view, make) {
    this.#root = view.querySelector(".preview");
    this.#form = view.querySelector("form");
    this.#make = make;
    this.#problems = new Problems(view);
    this.#part(".previous").addEventListener("click", () => this.#turnTo(this.#page - 1));
    this.#part(".next").addEventListener("click", () => this.#turnTo(this.#page + 1));
    this.#part(".pager input").addEventListener("input", ({ target }) => {
      if (Number.isInteger(target.valueAsNumber)) this.#turnTo(target.valueAsNumber - 1);
    });
    view.querySelector(".jump")?.addEventListener("click", () => {
      this.#root.scrollIntoView();
      this.#root.focus();
    });
  }

  get page() {
    return this.#page;
  }

  get isPrintable() {
    return Boolean(this.#reply);
  }

  refresh({ fromFirstPage = false } = {}) {
    if (fromFirstPage) this.#page = 0;
    this.#changes++;
    this.#lane.request();
  }

  // `again` repeats the request with another view. A reply without it is a glimpse of one page.
  show(reply, signal, again = null) {
    this.#draw(reply, signal);
    this.#root.classList.remove("outdated");
    this.#stopWaiting();
    this.#problems.clear();
    this.#reply = again && { pages: reply.pages, again };
    setText(this.#part(".status"), again ? "" : say("Making the other pages…"));
    if (!again) return;
    this.#page = Math.min(this.#page, reply.pages - 1);
    this.#showPager(reply.page);
    this.warn(reply.warnings);
  }

  warn(warnings) {
    showProblems(this.#part(".warnings"), warnings, this.#form);
  }

  fail(error) {
    if (!isExpected(error)) throw error;
    this.#reply = null;
    this.#problems.show(error.problems);
    this.#root.classList.add("outdated");
    this.#part(".pager").hidden = true;
    this.warn([]);
    const advice = say("The preview will catch up once the problem marked in the form is mended.");
    setText(this.#part(".status"), this.#problems.isBesideField ? advice : "");
    if (error instanceof Unreachable) dispatchEvent(new Event("carrier-lost"));
  }

  settled() {
    return this.#lane.settled();
  }

  // Resolves to whether what is in the form can be printed, and leads to the problem if not.
  async ready() {
    await this.settled();
    if (!this.isPrintable) this.#problems.reveal();
    return this.isPrintable;
  }

  // Hands the PDF, or another file, to `use`. A second click, while the first is being served, asks for nothing new.
  async deliver(use = save, make = this.#makePdf) {
    const changes = this.#changes;
    if (this.#deliveries.get(make) === changes) return;
    this.#deliveries.set(make, changes);
    try {
      if (!(await this.ready())) return;
      setText(this.#part(".status"), say("Making the file…"));
      use(await make());
      setText(this.#part(".status"), "");
      await new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK));
    } catch (error) {
      this.fail(error);
    } finally {
      if (this.#deliveries.get(make) === changes) this.#deliveries.delete(make);
    }
  }

  // Something to look at until the first page is made.
  showPlaceholder(address) {
    if (this.#part(".paper > :not(.placeholder)")) return;
    this.#part(".paper").replaceChildren(element("img", { class: "placeholder", src: address, alt: "" }));
  }

  #part(selector) {
    return this.#root.querySelector(selector);
  }

  #turnTo(page) {
    if (!this.#reply || page < 0 || page >= this.#reply.pages) return;
    this.#page = page;
    this.#lane.request();
  }

  async #run(turn) {
    const changes = this.#changes;
    this.#slowTimer ??= setTimeout(() => (this.#part(".paper").ariaBusy = "true"), SLOW);
    try {
      if (changes === this.#changesMade && this.#reply) await this.#turnPage(turn);
      else await this.#make(turn);
      this.#changesMade = changes;
    } catch (error) {
      turn.signal.throwIfAborted();
      this.fail(error);
    }
    this.#stopWaiting();
  }

  #stopWaiting() {
    clearTimeout(this.#slowTimer);
    this.#slowTimer = this.#part(".paper").ariaBusy = null;
  }

  async #turnPage({ signal }) {
    const picture = await this.#reply.again({ page: this.#page, glimpse: true }, signal);
    this.#draw(picture, signal);
    this.#showPager(picture.page);
  }

  #draw({ svg, page, title }, signal) {
    signal.throwIfAborted();
    this.#picture.draw(svg, `${title}, page ${page + 1}`);
    if (!this.#picture.root.isConnected) this.#part(".paper").replaceChildren(this.#picture.root);
  }

  #showPager(page) {
    const { pages } = this.#reply;
    const number = this.#part(".pager input");
    this.#part(".pager").hidden = pages === 1;
    number.max = pages;
    if (page === this.#page) number.value = page + 1; // unless another number is being typed
    // Translators: After the page's number.
    setText(this.#part(".page-count"), say("of {pages}", { pages }));
    // Not `disabled`, which would drop the keyboard's place at the last page.
    this.#part(".previous").setAttribute("aria-disabled", page === 0);
    this.#part(".next").setAttribute("aria-disabled", page === pages - 1);
  }
}
