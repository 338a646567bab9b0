// Keeps one whole version of the site, and serves it without asking the network.
//
// A new version is fetched in the background, and waits until every window of the old one has closed.
// So an update never interrupts a match, and a desk and its projector always run the same version.

const siteWorker = /** @type {SiteWorker} */ (/** @type {unknown} */ (self));
const siteFolder = siteWorker.registration.scope;
/** Other sites on the same host share the list of caches, so these are named after the folder. */
const cachePrefix = `dicebout ${siteFolder} `;
const cacheName = cachePrefix + Object.values(SITE_FILES).join(" ");

/** A file that is cut short, or left from another version, fails its hash. Then the old version stays. */
async function fetchVersion() {
  const cache = await caches.open(cacheName);
  await Promise.all(Object.entries(SITE_FILES).map(async ([name, integrity]) => {
    const response = await fetch(siteFolder + name, { cache: "reload", integrity });
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    // A copy, because many hosts redirect index.html, and a browser will not open a redirected response.
    await cache.put(siteFolder + name, new Response(await response.blob(), { headers }));
  }));
}

async function deleteOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

siteWorker.addEventListener("install", (event) => event.waitUntil(fetchVersion()));
siteWorker.addEventListener("activate", (event) => event.waitUntil(deleteOtherVersions()));
siteWorker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(siteFolder.length) || "index.html";
  if (!address.startsWith(siteFolder) || !Object.keys(SITE_FILES).includes(name)) return;
  event.respondWith(caches.match(siteFolder + name, { cacheName }).then((kept) => kept ?? fetch(event.request)));
});
