// name="generator" content="Penny Drop Printables"
// Lets the download page, which leads to the maker, open offline too. The maker keeps its files; the network comes first.

const store = () => caches.open(`penny-drop ${registration.scope}`);

async function newestOrKept(request, path) {
  try {
    return await fetch(request);
  } catch (error) {
    const files = await store();
    const kept = (await files.match(path || "index.html")) ?? (await files.match(`${path}.html`)); // some hosts drop the ending
    if (!kept) throw error;
    return kept;
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(registration.scope, "");
  const isOurs = /^((index|rules|strategy)(-[\w-]+)?(\.html)?|(thumbnails\/)?penny-drop-[^/]+|)$/.test(path);
  if (isOurs && request.method === "GET") event.respondWith(newestOrKept(request, path));
});
