// The one owner of the night. It is in the tab's own storage, and in the device's too if the host asks.

import { read, remove, write } from "../shared/storage.js";
import { EMPTY } from "./night/night.js";

const KEY = `printables.night.${new URL(".", location.href).pathname}`; // two shops may share a host
const FORMAT = 1;

const stored = (kind) => [read(KEY, null, kind)].find((record) => record?.format === FORMAT) ?? null;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class NightStore {
  night;
  link; // the page's address, when its options were last taken from that
  isStored = true;
  #id; // tells this night from another tab's, so that neither overwrites the other

  // `onChange` hears of a change that another tab made to the night that is kept on the device.
  constructor(onChange) {
    this.#load();
    const follow = () => {
      if (this.isKeptOnDevice) this.#load();
      onChange();
    };
    addEventListener("storage", ({ key }) => (key === KEY || key === null) && follow());
    addEventListener("pageshow", ({ persisted }) => persisted && follow());
  }

  get isKeptOnDevice() {
    return stored("localStorage")?.id === this.#id;
  }

  set(night) {
    this.night = night;
    this.#write(this.isKeptOnDevice);
  }

  keepOnDevice(isWanted) {
    if (!isWanted && this.isKeptOnDevice) remove(KEY);
    this.#write(isWanted);
  }

  clear() {
    if (this.isKeptOnDevice) remove(KEY);
    remove(KEY, "sessionStorage");
    this.#id = newId();
    this.night = EMPTY;
    this.isStored = true;
  }

  #load() {
    const ofTab = stored("sessionStorage");
    const ofDevice = stored("localStorage");
    const record = !ofTab || ofTab.id === ofDevice?.id ? ofDevice : ofTab;
    this.#id = record?.id ?? newId();
    this.night = record?.night ?? EMPTY;
    this.link = ofTab?.link;
    if (record) this.#write(false);
  }

  #write(isOnDevice) {
    const record = { format: FORMAT, id: this.#id, link: this.link, night: this.night };
    const kinds = isOnDevice ? ["sessionStorage", "localStorage"] : ["sessionStorage"];
    const failed = kinds.filter((kind) => !write(KEY, record, kind));
    for (const kind of failed) remove(KEY, kind); // an older night must not come back in its place
    this.isStored = !failed.length;
  }
}
