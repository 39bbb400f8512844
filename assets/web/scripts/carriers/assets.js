// The maker's larger files: downloaded once, checked against their checksums, and kept for the next visit.

const STALL = 30_000; // ms without a byte before a download is given up

export const WASM = "application/wasm";

export class Unfetched extends Error {}

// There is none on plain http, or where the browser forbids storage.
export async function openStore(base) {
  try {
    return await caches.open(`penny-drop ${base}`);
  } catch {
    return null;
  }
}

export async function sha256Of(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function isWhole(bytes, { size, sha256 }) {
  if (bytes.length !== size || !crypto.subtle) return bytes.length === size;
  return (await sha256Of(bytes)) === sha256;
}

async function download(address, cache, arrived) {
  const controller = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL);
  };
  try {
    wait();
    const response = await fetch(address, { cache, signal: controller.signal });
    const chunks = [];
    const reader = response.body.getReader();
    for (;;) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      arrived(value.length);
      wait();
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch {
    throw new Unfetched();
  } finally {
    clearTimeout(timer);
  }
}

export class Assets {
  #assets;
  #base;

  constructor({ assets, base }) {
    this.#assets = assets;
    this.#base = base;
  }

  has(name) {
    return Object.hasOwn(this.#assets, name);
  }

  isPack(name) {
    return Boolean(this.#assets[name].isPack);
  }

  // A promise of the bytes, for each name. `report` is told the share of them all that has arrived.
  fetchAll(names, report = () => {}) {
    const total = names.reduce((sum, name) => sum + this.#assets[name].size, 0);
    let done = 0;
    const arrived = (count) => report(Math.min((done += count) / total, 1));
    const arriving = new Map(names.map((name) => [name, this.#contentOf(this.#assets[name], arrived)]));
    for (const promise of arriving.values()) promise.catch(() => {}); // the first failure speaks for all
    return arriving;
  }

  // A browser keeps the machine code of WebAssembly only if that came straight from a fetch. Null unless
  // a whole copy is at hand: this never goes to the network.
  async keptWasm(name) {
    const { address, sha256 } = this.#assets[name];
    const digest = sha256.match(/../g).map((pair) => Number.parseInt(pair, 16));
    const integrity = `sha256-${btoa(String.fromCharCode(...digest))}`;
    const options = { integrity, cache: "only-if-cached", mode: "same-origin" };
    const response = await fetch(new URL(address, this.#base), options).catch(() => null);
    return response?.headers.get("Content-Type") === WASM ? response : null;
  }

  async #contentOf(asset, arrived) {
    const bytes = await this.#fetch(asset, arrived);
    if (!asset.isGzipped) return bytes;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  async #fetch(asset, arrived) {
    const address = new URL(asset.address, this.#base).href;
    const store = await openStore(this.#base);
    const kept = await store?.match(address);
    let bytes = kept && new Uint8Array(await kept.arrayBuffer());
    if (bytes && (await isWhole(bytes, asset))) {
      arrived(bytes.length);
      return bytes;
    }
    // The browser's own cache may hold a cut copy, so the second try goes past it.
    for (const cache of ["default", "reload"]) {
      bytes = await download(address, cache, arrived);
      if (!(await isWhole(bytes, asset))) continue;
      const headers = address.endsWith(".wasm") ? { "Content-Type": WASM } : {};
      await store?.put(address, new Response(bytes, { headers })).catch(() => {}); // it may be full
      return bytes;
    }
    throw new Unfetched();
  }
}
