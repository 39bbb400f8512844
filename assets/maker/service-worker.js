// Lets the maker open offline. The page fills the store, and only with one whole publication.

const PATIENCE = 8000; // ms to wait for a newer page before the kept one is shown
const store = () => caches.open(`penny-drop ${registration.scope}`);

async function newestPage(request) {
  const kept = await (await store()).match("index.html");
  const asked = fetch(request, { cache: "no-cache" });
  if (!kept) return asked;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([asked, tooSlow]).catch(() => null);
  return answer && answer.status < 500 ? answer : kept;
}

// Any other file has its checksum in its address, so a kept one is never out of date.
async function keptFile(request) {
  return (await (await store()).match(request.url)) ?? fetch(request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(registration.scope, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(newestPage(request));
  else if (/^(files\/|page-)/.test(path) && request.cache !== "reload") event.respondWith(keptFile(request));
});
