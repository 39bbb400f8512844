// Translations in progress, kept in the browser so that a reload or a stopped server loses nothing.

const DRAFT = "printables.draft.";
const EDITS = "printables.edits."; // apart from the file, so that a keystroke rewrites little
const OPEN = "printables.open-draft";

// A browser's storage may be full or switched off.
function attempt(use, otherwise) {
  try {
    return use() ?? otherwise;
  } catch {
    return otherwise;
  }
}

const read = (key, otherwise) => attempt(() => JSON.parse(localStorage.getItem(key)), otherwise);

function write(key, value) {
  return attempt(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  }, false);
}

export class Draft {
  #id;
  #file;
  #edits;
  isKept = true;

  constructor(id, file) {
    this.#id = id;
    this.#file = file;
    this.#edits = new Map(Object.entries(read(EDITS + id, {})));
  }

  // Always a new draft: opening a file never replaces earlier typing in the same language.
  static begin(opened) {
    const draft = new Draft(crypto.getRandomValues(new Uint32Array(4)).join("-"), { started: Date.now() });
    draft.rebase(opened);
    return draft;
  }

  static all() {
    const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(DRAFT));
    const drafts = keys.map((key) => Draft.#load(key.slice(DRAFT.length))).filter(Boolean);
    return drafts.sort((one, other) => other.started - one.started);
  }

  static get open() {
    return Draft.#load(read(OPEN));
  }

  static set open(draft) {
    write(OPEN, draft ? draft.#id : null);
  }

  static #load(id) {
    const file = read(DRAFT + id);
    return file?.po ? new Draft(id, file) : null;
  }

  get name() {
    return this.#file.name;
  }

  get started() {
    return this.#file.started;
  }

  // As the actions take it.
  get request() {
    return { po: this.#file.po, label: this.#file.label, edits: Object.fromEntries(this.#edits) };
  }

  // Takes the file as it was brought up to date with the English.
  rebase({ po, label, name }) {
    this.#file = { ...this.#file, po, label, name };
    this.isKept = write(DRAFT + this.#id, this.#file);
  }

  formsOf(message) {
    return this.#edits.get(message.source) ?? message.forms;
  }

  isEdited(message) {
    return this.#edits.has(message.source);
  }

  edit(message, forms) {
    this.#edits.set(message.source, forms);
    // Another tab may have typed other messages, or discarded the draft, since this one read it.
    const isStored = attempt(() => DRAFT + this.#id in localStorage, false);
    const others = this.isKept && isStored ? read(EDITS + this.#id, {}) : this.request.edits;
    this.isKept =
      (isStored || write(DRAFT + this.#id, this.#file)) &&
      write(EDITS + this.#id, { ...others, [message.source]: forms });
  }

  discard() {
    for (const prefix of [DRAFT, EDITS]) attempt(() => localStorage.removeItem(prefix + this.#id));
  }
}
