// Keeping this publication, whole, for when there is no network; and then letting the last one go.

import { openStore, Assets } from "./assets.js";
import { snapshotAddress } from "./snapshot.js";
import { languageFor, publication } from "../shared/publication.js";
import { spokenLanguage } from "../shared/words.js";

const base = new URL(".", location.href).href;
const absolute = (address) => new URL(address, base).href;

async function keepPage(store) {
  const thumbnails = Object.entries(publication.thumbnails).filter(([name]) => name.endsWith(" en"));
  const files = [...publication.pageFiles, ...thumbnails.map(([, address]) => address)].map(absolute);
  await Promise.all(files.map(async (address) => (await store.match(address)) ?? store.add(address)));
  const html = await (await fetch(absolute("index.html"), { cache: "no-cache" })).text();
  if (!html.includes(publication.stamp)) return false; // a newer one is up already
  await store.put(absolute("index.html"), new Response(html, { headers: { "Content-Type": "text/html" } }));
  return true;
}

async function dropOthers(store) {
  const { assets, pageFiles, stamp, thumbnails } = publication;
  const addresses = [...Object.values(assets).map(({ address }) => address), ...pageFiles, ...Object.values(thumbnails)];
  const ours = new Set([...addresses, "index.html", snapshotAddress({ base, stamp })].map(absolute));
  for (const request of await store.keys()) if (!ours.has(request.url)) await store.delete(request);
}

// Some hosts redirect x.html to x, and a browser would refuse to show a response that was redirected. So this is a new one.
async function keepCopy(store, address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (response.ok) await store.put(address, new Response(await response.blob()));
}

// The download pages in the host's language, with their main sheets and the pages to read.
// Another site's worker there is left alone.
async function keepDownloadPages() {
  const folder = absolute("../");
  const script = absolute("../pages-worker.js");
  const existing = await navigator.serviceWorker.getRegistration(folder);
  if (existing && existing.active?.scriptURL !== script) return;
  await navigator.serviceWorker.register(script);
  const { languages } = publication.choices;
  const { tag } = languageFor(spokenLanguage() ?? "en", languages) ?? languages[0];
  const own = [...publication.blanks, ...publication.webPages].filter(({ locale }) => locale === tag);
  const paths = ["index.html", ...(tag === "en" ? [] : [`index-${tag}.html`]), ...own.flatMap(({ path, thumbnail }) => [path, thumbnail])];
  const addresses = paths.filter(Boolean).map((path) => new URL(path, folder).href);
  const store = await openStore(folder);
  await Promise.all(addresses.map((address) => keepCopy(store, address)));
  for (const request of await store.keys()) if (!addresses.includes(request.url)) await store.delete(request);
}

// As the engine starts, so that the machine code which the browser makes of it is kept with this publication.
export async function registerServiceWorker() {
  await navigator.serviceWorker.register(absolute("service-worker.js"));
}

// The page works without any of this, so a failure is left for the next visit to mend.
export async function keepForOffline(idleDelay, makeSnapshot) {
  const store = await openStore(base);
  if (!store || !navigator.serviceWorker) return;
  try {
    await registerServiceWorker();
    if (await keepPage(store)) await dropOthers(store);
    await navigator.serviceWorker.ready;
    await new Promise((resolve) => setTimeout(resolve, idleDelay));
    await Promise.all(new Assets({ ...publication, base }).fetchAll(publication.whenIdle).values());
    await keepDownloadPages().catch(() => {}); // a shop may have uploaded the maker alone
    document.querySelector("#offline-note").hidden = false;
    await makeSnapshot();
  } catch {
    // as above
  }
}
