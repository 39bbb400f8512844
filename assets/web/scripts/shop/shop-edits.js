// The shop's unsaved edits, over the values on disk. They are kept in the browser until they are saved.

import { read, remove, write } from "../shared/storage.js";

const KEY = "printables.shop.";
export const LOGO = "shop.logo";

const isSame = (one, other) => JSON.stringify(one || "") === JSON.stringify(other || "");

export class ShopEdits {
  #key;
  #saved = {};
  #proposal = {}; // what to publish, for a shop that has never said
  // `bases` has each edited value as it was on disk, which is how a newer change there is noticed.
  #kept = { edits: {}, bases: {}, logo: null };
  isKept = true;

  take({ id, values, proposal }) {
    if (this.#key !== KEY + id) {
      this.#key = KEY + id;
      this.#kept = read(this.#key, { edits: {}, bases: {}, logo: null });
    }
    this.#saved = values;
    this.#proposal = proposal;
  }

  get count() {
    return Object.keys(this.#kept.bases).length;
  }

  get request() {
    return { edits: this.#kept.edits, logo: this.#kept.logo?.base64 };
  }

  // The proposal is saved once it is acted on: by publishing, or by changing a part of it.
  requestToSave(isPublishing) {
    const { edits, logo } = this.request;
    const isActedOn = isPublishing || Object.keys(edits).some((key) => key.startsWith("publish."));
    return { edits: { ...(isActedOn ? this.#proposal : {}), ...edits }, logo };
  }

  get bases() {
    return this.#kept.bases;
  }

  get logoName() {
    return this.#kept.logo?.name ?? this.valueOf(LOGO);
  }

  valueOf(key) {
    return this.#kept.edits[key] ?? this.#saved[key] ?? this.#proposal[key] ?? "";
  }

  isEdited(key) {
    return Object.hasOwn(this.#kept.bases, key);
  }

  set(key, value) {
    if (isSame(value, this.#saved[key] ?? this.#proposal[key])) return this.forget([key]);
    return this.#change({ edits: { ...this.#kept.edits, [key]: value }, bases: this.#withBase(key) });
  }

  // With null, the shop has none.
  setLogo(logo) {
    this.forget([LOGO]);
    if (logo) this.#change({ logo, bases: this.#withBase(LOGO) });
    else this.set(LOGO, "");
  }

  forget(keys = Object.keys(this.#kept.bases)) {
    const without = (table) => Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));
    const { edits, bases, logo } = this.#kept;
    this.#change({ edits: without(edits), bases: without(bases), logo: keys.includes(LOGO) ? null : logo });
  }

  // What was typed while the saving went on is still unsaved.
  forgetSaved({ edits, logo }) {
    const isSaved = (key) => (key === LOGO ? logo === this.request.logo : isSame(edits[key], this.#kept.edits[key]));
    this.forget(Object.keys(this.#kept.bases).filter(isSaved));
    this.#change({ bases: Object.fromEntries(Object.keys(this.bases).map((key) => [key, this.#saved[key] ?? null])) });
  }

  #withBase(key) {
    return { [key]: this.#saved[key] ?? null, ...this.#kept.bases };
  }

  #change(parts) {
    this.#kept = { ...this.#kept, ...parts };
    this.isKept = !this.count || write(this.#key, this.#kept);
    if (!this.count) remove(this.#key);
  }
}
