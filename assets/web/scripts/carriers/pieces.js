// The maker's larger files: downloaded once, checked against their checksums, and kept for the next visit.

const STALL = 30_000; // ms without a byte before a download is given up

export class Unfetched extends Error {}

// There is none on plain http, or where the browser forbids storage.
export async function openStore(base) {
  try {
    return await caches.open(`penny-drop ${base}`);
  } catch {
    return null;
  }
}

async function isWhole(bytes, { size, sha256 }) {
  if (bytes.length !== size || !crypto.subtle) return bytes.length === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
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

export class Pieces {
  #pieces;
  #base;

  constructor({ pieces, base }) {
    this.#pieces = pieces;
    this.#base = base;
  }

  has(name) {
    return Object.hasOwn(this.#pieces, name);
  }

  isPack(name) {
    return Boolean(this.#pieces[name].isPack);
  }

  // A promise of the bytes, for each name. `report` is told the share of them all that has arrived.
  fetchAll(names, report = () => {}) {
    const total = names.reduce((sum, name) => sum + this.#pieces[name].size, 0);
    let done = 0;
    const arrived = (count) => report(Math.min((done += count) / total, 1));
    const arriving = new Map(names.map((name) => [name, this.#contentOf(this.#pieces[name], arrived)]));
    for (const promise of arriving.values()) promise.catch(() => {}); // the first failure speaks for all
    return arriving;
  }

  async #contentOf(piece, arrived) {
    const bytes = await this.#fetch(piece, arrived);
    if (!piece.isGzipped) return bytes;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  async #fetch(piece, arrived) {
    const address = new URL(piece.address, this.#base).href;
    const store = await openStore(this.#base);
    const kept = await store?.match(address);
    let bytes = kept && new Uint8Array(await kept.arrayBuffer());
    if (bytes && (await isWhole(bytes, piece))) {
      arrived(bytes.length);
      return bytes;
    }
    // The browser's own cache may hold a cut copy, so the second try goes past it.
    for (const cache of ["default", "reload"]) {
      bytes = await download(address, cache, arrived);
      if (!(await isWhole(bytes, piece))) continue;
      await store?.put(address, new Response(bytes)).catch(() => {}); // it may be full
      return bytes;
    }
    throw new Unfetched();
  }
}
