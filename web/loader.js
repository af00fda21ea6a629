// Downloads and starts the app, and takes over if it dies. It stands in for
// go-app's own page script; app/browser is the other half of `mainmatch`.
"use strict";

/** The app's size before compression, which the build fills in. */
const appBytes = Number("{{app bytes}}");

/** @param {string} id */
const byID = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {Storage | null} null if the browser blocks it */
function realStorage() {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

/**
 * On starting, go-app parses every stored key and deletes some, other sites'
 * too, and it dies if storage is blocked. So it is shown an empty one.
 * @returns {() => void} puts the real one back
 */
function hideStorage() {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage");
  Reflect.defineProperty(window, "localStorage", { configurable: true, value: { length: 0 } });
  return () => void (real ? Reflect.defineProperty(window, "localStorage", real) : Reflect.deleteProperty(window, "localStorage"));
}

/**
 * WebKit counts bytes, and one character beyond Latin-1 makes a whole text take two each. Others count characters.
 * @param {string} text
 * @returns {number}
 */
function storedSize(text) {
  return navigator.vendor.startsWith("Apple") && /[^\0-\xff]/.test(text) ? 2 * text.length : text.length;
}

/** @returns {string[]} every key, by a way that is far quicker than Object.keys */
function storedKeys() {
  const { storage } = mainmatch;
  return Array.from({ length: storage?.length ?? 0 }, (_, i) => storage.key(i));
}

const mainmatch = (window.mainmatch = {
  storage: realStorage(),
  workerURL: "./worker.js",

  /** @type {{name: string, text?: string, key?: string} | null} the match to offer after a crash, or where it is stored */
  rescue: null,

  ready() {
    // Plain links and the hashchange event do the routing, not go-app.
    window.onclick = window.onpopstate = null;
    document.documentElement.dataset.ready = "";
    offline.start();
  },

  /**
   * @param {string} key
   * @param {string} text
   * @returns {string} "stored", or the exception's name, which Go cannot see
   */
  store(key, text) {
    try {
      this.storage.setItem(key, text);
      return "stored";
    } catch (error) {
      return error.name;
    }
  },

  /**
   * Years of saves cross to Go in one text, since each crossing costs more than the reading does.
   * @param {string} prefix
   * @returns {string} for each key with the prefix, a line with its escaped rest, a space, and the first line of its text
   */
  firstLines(prefix) {
    return storedKeys()
      .filter((key) => key.startsWith(prefix))
      .map((key) => `${encodeURIComponent(key.slice(prefix.length))} ${this.storage.getItem(key).split("\n", 1)[0]}\n`)
      .join("");
  },

  /** @returns {number} how much of the quota is taken */
  storageUsed() {
    return storedKeys().reduce((sum, key) => sum + storedSize(key) + storedSize(this.storage.getItem(key)), 0);
  },

  /**
   * @param {string} name
   * @param {string} type
   * @param {BlobPart} data
   * @returns {Promise<"shared" | "downloaded" | "failed">} never rejected; closing the share sheet is "failed"
   */
  async download(name, type, data) {
    try {
      const file = new File([data], name, { type });
      // In an app on the iOS home screen a download may do nothing. One in a Mac's Dock is `standalone` too, but has no touch screen.
      const onHomeScreen = navigator.standalone && navigator.maxTouchPoints > 0;
      if (onHomeScreen && navigator.canShare?.({ files: [file] })) {
        await navigator.share({ files: [file] });
        return "shared";
      }
      const link = document.createElement("a");
      link.href = URL.createObjectURL(file);
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      return onHomeScreen ? "failed" : "downloaded";
    } catch {
      return "failed";
    }
  },

  /** Says that a download failed. It is drawn here so that it can lie over any dialog, and over the crash screen. */
  sayNotSaved() {
    const dialog = document.createElement("dialog");
    dialog.className = "dialog";
    dialog.role = "alertdialog";
    dialog.ariaLabel = "The file was not saved";
    dialog.innerHTML = `
      <div class="dialog-head"><h2>${dialog.ariaLabel}</h2></div>
      <form class="dialog-body stack" method="dialog">
        <p>The share sheet was closed, or the browser did not take the file. Nothing here has changed, so you can try again.</p>
        <div class="actions"><button class="btn btn-primary">OK</button></div>
      </form>`;
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
  },
});

/** @returns {Promise<WebAssembly.Module>} */
async function downloadApp() {
  const response = await fetch("./app.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  offline.keep(response);
  const progress = /** @type {HTMLProgressElement} */ (byID("boot-progress"));
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      progress.value = received / appBytes;
      stream.enqueue(chunk);
    },
  }));
  // A new Response, since not every static server knows the type of a .wasm file.
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

/** @returns {string} all that the app has stored, in the form that app/store restores */
function backup() {
  const prefix = "mainmatch/match/";
  const stored = Object.entries(mainmatch.storage ?? {}).filter(([key]) => key.startsWith("mainmatch/"));
  const saves = stored.filter(([key]) => key.startsWith(prefix)).map(([key, text]) => ({ id: key.slice(prefix.length), text }));
  const others = Object.fromEntries(stored.filter(([key]) => !key.startsWith(prefix)));
  return JSON.stringify({ format: "mainmatch-backup", version: 1, saves, others });
}

/**
 * @param {string} name
 * @param {string} json
 */
async function downloadAfterCrash(name, json) {
  if ((await mainmatch.download(name, "application/json", json)) === "failed") mainmatch.sayNotSaved();
}

/** @param {string} trace */
function showCrash(trace) {
  delete document.documentElement.dataset.ready;
  document.body.replaceChildren(/** @type {HTMLTemplateElement} */ (byID("crash")).content);
  const { rescue } = mainmatch;
  byID("crash-trace").textContent = trace;
  byID("crash-export").hidden = !rescue;
  byID("crash-export").onclick = () => rescue && downloadAfterCrash(rescue.name, rescue.text ?? localStorage[rescue.key]);
  byID("crash-backup").onclick = () => downloadAfterCrash("Main-Match-backup.json", backup());
  byID("crash-home").onclick = () => {
    location.hash = "#/";
    location.reload();
  };
  document.querySelector("h1")?.focus();
}

/**
 * Keeps the start of what the Go runtime writes to standard error, where a panic goes.
 * @returns {() => string}
 */
function recordStandardError() {
  const write = fs.writeSync;
  let text = "";
  fs.writeSync = (/** @type {number} */ file, /** @type {Uint8Array} */ bytes) => {
    if (file === 2 && text.length < 4000) text += new TextDecoder().decode(bytes);
    return write.call(fs, file, bytes);
  };
  return () => text;
}

/** go-app dies on an address with a stray "%", as in a link that was cut short. */
function mendAddress() {
  const mended = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (mended !== location.hash) history.replaceState(null, "", mended);
}

function explainNoWebAssembly() {
  byID("boot-status").textContent =
    "The games need WebAssembly, which is turned off in this browser. On an iPhone, iPad or Mac, Lockdown Mode does that: " +
    "turn it off for this site in Safari's Website Settings. Otherwise try another browser, or ask whoever manages this one.";
  byID("boot-progress").hidden = true;
  byID("boot-retry").hidden = false;
}

async function start() {
  if (!globalThis.WebAssembly) return explainNoWebAssembly();
  let go, instance;
  try {
    mainmatch.offline = offline;
    go = new Go();
    go.env = { GOGC: "300" }; // the heap is small, and each collection holds up a tap
    instance = await WebAssembly.instantiate(await downloadApp(), go.importObject);
  } catch (error) {
    return offerRetry(error.message);
  }

  const trace = recordStandardError();
  mendAddress();
  const showStorage = hideStorage();
  const ended = go.run(instance); // returns once the app waits for input
  showStorage();
  try {
    await ended;
    showCrash(trace());
  } catch (error) {
    showCrash(trace() + error);
  }
}

start();
