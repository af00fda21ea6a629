// The service worker: keeps one whole version of the site for offline use.
// A new version waits until a page asks for it, or until every tab has closed.
"use strict";

const version = "{{version}}";
/** @type {string[]} */
const files = JSON.parse('{{files}}');

// Other sites on this origin share the list of caches, so ours are named for our path.
const scope = self.registration.scope;
const prefix = `mainmatch ${scope} `;
const ownCache = prefix + version;

/** @param {string} name @returns {boolean} whether the name carries its content's hash */
const stamped = (name) => /^[^/]+-[0-9a-f]{12}\.\w+$/.test(name);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/**
 * A stamped file is the same in whichever version's cache it is found.
 * @param {string} name
 * @returns {Promise<Response | undefined>}
 */
async function kept(name) {
  for (const cacheName of stamped(name) ? await ourCaches() : [ownCache]) {
    const response = await caches.match(scope + name, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  // The HTTP cache may still hold an earlier version's file under a name without a hash.
  const response = await fetch(scope + name, { cache: stamped(name) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  if (name === "" && !(await response.clone().text()).includes(version)) {
    throw new Error("the server is between two versions");
  }
  // A browser refuses to navigate to a response that remembers a redirect.
  return new Response(response.body, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(ownCache);
  await Promise.all(files.map(async (name) => cache.put(scope + name, (await kept(name)) ?? (await download(name)))));
}

/** Deletes the other versions, unless a tab may be running one or one is on its way in. */
async function tidy() {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await ourCaches()) {
    if (name !== ownCache) await caches.delete(name);
  }
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
const answer = async (name, request) => (await kept(name).catch(() => undefined)) ?? fetch(request);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === `running ${version}`) event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length).replace(/^index\.html$/, "");
  if (files.includes(name) || stamped(name)) event.respondWith(answer(name, event.request));
});
