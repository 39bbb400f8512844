// name="generator" content="Penny Drop Printables"
// Lets the download page, which leads to the maker, open offline too. The maker keeps its files; the network comes first.

const store = () => caches.open(`penny-drop ${registration.scope}`);

async function newestOrKept(request, path) {
  try {
    return await fetch(request);
  } catch (error) {
    const kept = await (await store()).match(path || "index.html");
    if (!kept) throw error;
    return kept;
  }
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(registration.scope, "");
  const isOurs = /^(index(-[\w-]+)?\.html|(thumbnails\/)?penny-drop-[^/]+|)$/.test(path);
  if (isOurs && request.method === "GET") event.respondWith(newestOrKept(request, path));
});
