// The one owner of the night and its past. They are in the tab's own storage. If the host asks, the night is on the device too.

import { read, remove, write } from "../shared/storage.js";
import { fromFormat1 } from "./night/format-1.js";
import { amended, packedPast, undo, unpacked, withStep } from "./night/history.js";
import { EMPTY, hasNames } from "./night/night.js";

const KEY = `printables.night.${new URL(".", location.href).pathname}`; // two shops may share a host
const FORMAT = 2;
const WRITING_DELAY = 150; // ms, so that storing a long list does not hold up its preview

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

function stored(kind) {
  const record = read(KEY, null, kind);
  if (record?.format === 1) return { id: record.id, night: fromFormat1(record.night) };
  return record?.format === FORMAT ? record : null;
}

export class NightStore {
  isStored = true;
  isKeptOnDevice = false;
  #history;
  #id; // tells this night from another tab's, so that neither overwrites the other
  #timer = null;
  #onStored;

  // `onChange` hears of a change that another tab made to the night on the device. `onStored` hears how each storing went.
  constructor(onChange, onStored) {
    const ofTab = stored("sessionStorage");
    const ofDevice = stored("localStorage");
    this.#onStored = onStored;
    this.#id = (ofTab ?? ofDevice)?.id ?? newId();
    this.#history = unpacked(ofTab?.night ?? EMPTY, ofTab?.past ?? []);
    this.isKeptOnDevice = ofDevice?.id === this.#id;
    if (this.isKeptOnDevice) this.#history.night = ofDevice.night;
    const follow = () => {
      const kept = stored("localStorage");
      this.isKeptOnDevice = kept?.id === this.#id;
      if (this.isKeptOnDevice) this.#history = withStep(this.#history, kept.night, "another tab");
      this.#writeToTab();
      onChange();
    };
    addEventListener("storage", ({ key }) => (key === KEY || key === null) && follow());
    addEventListener("pageshow", ({ persisted }) => persisted && follow());
    addEventListener("pagehide", () => this.flush());
    addEventListener("visibilitychange", () => this.flush());
  }

  get night() {
    return this.#history.night;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  // The night that keeping this one would overwrite, or null.
  get otherKeptNight() {
    const kept = stored("localStorage");
    return kept && kept.id !== this.#id && hasNames(kept.night) ? kept.night : null;
  }

  // Each of these two takes a function from the night to the next.
  step(change, control) {
    this.#set(withStep(this.#history, change(this.night), control));
  }

  amend(change) {
    this.#set(amended(this.#history, change(this.night)));
  }

  undo() {
    this.#set(undo(this.#history));
  }

  keepOnDevice(isWanted) {
    if (!isWanted && this.isKeptOnDevice) remove(KEY);
    this.isKeptOnDevice = isWanted;
    this.#write(isWanted);
  }

  openKeptNight() {
    const kept = stored("localStorage");
    if (!kept) return;
    this.#id = kept.id;
    this.isKeptOnDevice = true;
    this.step((night) => ({ ...kept.night, number: Math.max(night.number, kept.night.number) + 1 }));
  }

  flush() {
    if (this.#timer !== null) this.#write();
  }

  #set(history) {
    this.#history = history;
    this.#timer ??= setTimeout(() => this.#write(), WRITING_DELAY);
  }

  // Unless the host has just said so, another tab's night on the device is left alone.
  #write(mayOverwrite = false) {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.isKeptOnDevice &&= mayOverwrite || read(KEY, null)?.id === this.#id;
    this.#writeToTab();
    if (this.isKeptOnDevice && !write(KEY, this.#record)) {
      remove(KEY); // an older night must not come back in its place
      this.isKeptOnDevice = false;
      this.isStored = false;
    }
    this.#onStored();
  }

  #writeToTab() {
    const withPast = { ...this.#record, past: packedPast(this.#history) };
    this.isStored = write(KEY, withPast, "sessionStorage") || write(KEY, this.#record, "sessionStorage");
    if (!this.isStored) remove(KEY, "sessionStorage");
  }

  get #record() {
    return { format: FORMAT, id: this.#id, night: this.night };
  }
}
