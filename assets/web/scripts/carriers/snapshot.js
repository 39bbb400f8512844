// The memory of a Python that has started and has made a blank sheet, kept on the device for a quicker return.

import { openStore, sha256Of } from "./assets.js";

const CHECKSUM = "X-Checksum";
const TABLE_LENGTH = "X-Table-Length";

// It belongs to one publication, so it is dropped with that.
export function snapshotAddress({ base, stamp }) {
  return new URL(`snapshot-${stamp}`, base).href;
}

// Another version of the browser may lay Python out otherwise, so its name counts in the checksum.
async function checksumOf(memory) {
  return sha256Of(new TextEncoder().encode(navigator.userAgent + (await sha256Of(memory))));
}

export async function hasSnapshot(publication) {
  const store = await openStore(publication.base);
  return (await store.keys(snapshotAddress(publication))).length > 0;
}

// `tableLength` is how many compiled functions Python could point to.
export async function keepSnapshot(publication, { memory, tableLength }) {
  const store = await openStore(publication.base);
  const headers = { [CHECKSUM]: await checksumOf(memory), [TABLE_LENGTH]: tableLength };
  await store.put(snapshotAddress(publication), new Response(memory, { headers }));
}

// Resolves to null if there is none, and rejects if it is damaged.
export async function readSnapshot(publication) {
  const store = await openStore(publication.base);
  const kept = await store?.match(snapshotAddress(publication));
  if (!kept) return null;
  const memory = new Uint8Array(await kept.arrayBuffer());
  if ((await checksumOf(memory)) !== kept.headers.get(CHECKSUM)) throw new Error("The snapshot is damaged.");
  return { memory, tableLength: Number(kept.headers.get(TABLE_LENGTH)) };
}

export async function dropSnapshot(publication) {
  const store = await openStore(publication.base);
  await store?.delete(snapshotAddress(publication)).catch(() => {});
}
