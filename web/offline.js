// The page's side of sw.js: installs it, and tells the app when a new version is ready.
"use strict";

const offline = {
  version: /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=version]")).content,

  /** @type {ServiceWorkerRegistration | undefined} */
  registration: undefined,
  onUpdate() {},

  /** The first download of the app, on its way into the cache. */
  keeping: Promise.resolve(),

  /**
   * Puts the app where the service worker will look for it, which spares a first visit a second download.
   * @param {Response} response
   */
  keep(response) {
    try {
      if (!navigator.serviceWorker || navigator.serviceWorker.controller) return;
      const copy = response.clone();
      this.keeping = caches.open(`mainmatch ${new URL(".", location.href)} ${this.version}`)
        .then((cache) => cache.put(response.url, copy))
        .catch(() => {});
    } catch {
      // Site data is blocked; the app runs without an offline copy.
    }
  },

  async start() {
    await this.keeping;
    let registration;
    try {
      registration = this.registration = await navigator.serviceWorker.register("./sw.js");
    } catch {
      return; // Plain HTTP, blocked site data or a private window: the app still runs online.
    }
    const check = () => {
      if (registration.waiting && navigator.serviceWorker.controller) this.onUpdate();
    };
    const watch = () => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
    navigator.serviceWorker.controller?.postMessage(`running ${this.version}`);

    // An installed app can stay open for weeks. Being offline is no error.
    const look = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
  },

  /** Reloads this tab into the new version. Other tabs go on with theirs. */
  update() {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  },
};
