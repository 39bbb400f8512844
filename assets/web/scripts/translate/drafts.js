// Translations in progress. The browser's storage is their one true copy, so that all tabs agree.

import { attempt, read, remove, write } from "../shared/storage.js";

const DRAFT = "printables.draft.";
const EDITS = "printables.edits."; // apart from the file, so that a keystroke rewrites little
const PROGRESS = "printables.progress.";
const OPEN = "printables.open-draft";

export class Draft {
  id;
  #file;
  #edits = {};
  isKept = true;

  constructor(id, file) {
    [this.id, this.#file] = [id, file];
    this.catchUp();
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
    return drafts.sort((one, other) => other.edited - one.edited);
  }

  static get open() {
    return Draft.#load(read(OPEN, null, "sessionStorage") ?? read(OPEN));
  }

  static set open(draft) {
    for (const kind of ["localStorage", "sessionStorage"]) write(OPEN, draft?.id ?? null, kind);
  }

  static #load(id) {
    const file = read(DRAFT + id);
    return file?.po ? new Draft(id, file) : null;
  }

  get name() {
    return this.#file.name;
  }

  get tag() {
    return this.#file.label.replace(/\.po$/, "");
  }

  get edited() {
    return read(PROGRESS + this.id, {}).edited ?? this.#file.started;
  }

  get progress() {
    const { done, total } = read(PROGRESS + this.id, {});
    return total ? `${done} of ${total} done` : `${Object.keys(this.#edits).length} typed`;
  }

  // As the actions take it.
  get request() {
    this.catchUp();
    return { po: this.#file.po, label: this.#file.label, edits: this.#edits };
  }

  // Takes what other tabs have stored. Returns whether they changed the file itself.
  catchUp() {
    const file = this.isKept && read(DRAFT + this.id);
    if (!file) return false;
    const isNew = file.po !== this.#file.po;
    [this.#file, this.#edits] = [file, read(EDITS + this.id, {})];
    return isNew;
  }

  // Takes the file as it came back from an action, which has the edits of the request `sent` in it.
  rebase({ po, label, name, messages }, sent = { edits: {} }) {
    this.catchUp();
    this.#file = { ...this.#file, po, label, name };
    const edits = { ...this.#edits };
    for (const { source, forms, fuzzy } of messages) {
      if (!Object.hasOwn(edits, source) || JSON.stringify(edits[source]) !== JSON.stringify(sent.edits[source])) continue;
      if (fuzzy) delete edits[source];
      else edits[source] = forms;
    }
    this.#edits = edits;
    this.#store(true);
  }

  formsOf(message) {
    return this.isEdited(message) ? this.#edits[message.source] : message.forms;
  }

  isEdited(message) {
    return Object.hasOwn(this.#edits, message.source);
  }

  edit(message, forms) {
    this.catchUp();
    this.#edits = { ...this.#edits, [message.source]: forms };
    this.#store(!this.isKept || !attempt(() => DRAFT + this.id in localStorage, false)); // another tab may discard it
    this.note({ edited: Date.now() });
  }

  note(progress) {
    write(PROGRESS + this.id, { ...read(PROGRESS + this.id, {}), ...progress });
  }

  discard() {
    for (const prefix of [DRAFT, EDITS, PROGRESS]) remove(prefix + this.id);
  }

  #store(withFile) {
    this.isKept = (!withFile || write(DRAFT + this.id, this.#file)) && write(EDITS + this.id, this.#edits);
  }
}
