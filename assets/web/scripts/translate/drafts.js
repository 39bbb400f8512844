// Drafts in the browser's storage, which all tabs share.

import { ask } from "../carriers/carrier.js";
import { attempt, read, remove, write } from "../shared/storage.js";
import * as drafts from "./draft/draft.js";

const OPEN = "printables.open-draft";
// Kept beside a draft, and no part of it.
const NOTES = { progress: "printables.progress.", downloaded: "printables.downloaded.", chosen: "printables.chosen." };

const storedKeys = () => attempt(() => Object.keys(localStorage), []);

export class StoredDraft {
  id;
  value;
  opened = null; // its file, brought up to date
  isKept = true;
  #openedPo = null;

  constructor(id, value) {
    this.id = id;
    this.value = value;
  }

  // Always a new draft: opening a file never replaces earlier typing in the same language.
  static begin(opened, origin) {
    const { po, label, name } = opened;
    const value = { file: { po, label, name, origin, started: Date.now() }, edits: {}, undo: null };
    const draft = new StoredDraft(crypto.getRandomValues(new Uint32Array(4)).join("-"), value);
    draft.change((same) => same);
    draft.#take(opened);
    navigator.storage?.persist?.().catch(() => {}); // or the browser may erase it to make room
    return draft;
  }

  static all() {
    const ids = storedKeys().filter((key) => key.startsWith(drafts.FILE_KEY)).map((key) => key.slice(drafts.FILE_KEY.length));
    return ids.map((id) => StoredDraft.#load(id)).filter(Boolean).sort((one, other) => other.edited - one.edited);
  }

  static get open() {
    return StoredDraft.#load(read(OPEN, null, "sessionStorage") ?? read(OPEN));
  }

  static set open(draft) {
    for (const kind of ["localStorage", "sessionStorage"]) write(OPEN, draft?.id ?? null, kind);
  }

  static #load(id) {
    const value = StoredDraft.#read(id);
    return value && new StoredDraft(id, value);
  }

  static #read(id) {
    const keys = storedKeys().filter((key) => drafts.isKeyOf(id, key));
    return drafts.fromRecords(id, Object.fromEntries(keys.map((key) => [key, read(key)])));
  }

  get name() {
    return this.value.file.name;
  }

  get tag() {
    return this.value.file.label.replace(/\.po$/, "");
  }

  get edited() {
    return this.noted("progress").edited ?? this.value.file.started;
  }

  get request() {
    return drafts.requestOf(this.value, this.opened);
  }

  // Whether the file itself has changed since it was opened.
  get needsOpening() {
    return this.#openedPo !== this.value.file.po;
  }

  // Nothing is written, unless the English has changed under what was typed.
  async open() {
    const { po, label } = this.value.file;
    const opened = await ask("translation/open", { po, label });
    const outdated = Object.entries(drafts.outdatedEdits(this.value, opened));
    if (po !== this.value.file.po) return this.open();
    if (!outdated.length) return this.#take(opened);
    const edits = Object.fromEntries(outdated.map(([source, { forms }]) => [source, forms]));
    const carried = await ask("translation/open", { po, label, edits });
    if (po !== this.value.file.po) return this.open();
    this.change((draft) => drafts.withFile(draft, carried.po, Object.fromEntries(outdated)));
    return this.#take(carried);
  }

  // Takes what other tabs have stored.
  catchUp() {
    if (this.isKept) this.value = StoredDraft.#read(this.id) ?? this.value;
  }

  // `next` is a function from the draft to the next.
  change(next) {
    const isStored = this.isKept && attempt(() => drafts.FILE_KEY + this.id in localStorage, false); // another tab may discard it
    const before = isStored ? this.value : null;
    this.value = next(this.value);
    // In order, so that nothing is removed unless the file that has it was written.
    this.isKept = drafts.writesFor(this.id, before, this.value).every(([key, record]) => {
      if (record === null) remove(key);
      return record === null || write(key, record);
    });
  }

  formsOf(message) {
    return drafts.formsOf(this.value, message);
  }

  isEdited(message) {
    return drafts.isEdited(this.value, message);
  }

  edit(message, forms) {
    this.change((draft) => drafts.withEdit(draft, message, forms));
    this.note("progress", { edited: Date.now() });
  }

  noted(kind) {
    return read(NOTES[kind] + this.id, {});
  }

  note(kind, facts) {
    write(NOTES[kind] + this.id, { ...this.noted(kind), ...facts });
  }

  discard() {
    for (const key of storedKeys().filter((one) => drafts.isKeyOf(this.id, one))) remove(key);
    for (const start of Object.values(NOTES)) remove(start + this.id);
  }

  #take(opened) {
    this.opened = opened;
    this.#openedPo = this.value.file.po;
  }
}

export function dateOf(time) {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "medium" });
}
