// Starts the worker's program, app/worker. However it fails or ends, the page gets an "error" event.
"use strict";

importScripts("./wasm_exec.js");

/** @param {Go} go @param {RequestCache} cache @returns {Promise<WebAssembly.Instance>} */
async function load(go, cache) {
  const response = await fetch("./worker.wasm", { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // A new Response, since not every static server knows the type of a .wasm file.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(typed, go.importObject)).instance;
}

async function start() {
  const go = new Go();
  // Two workers that start together share one download, and Chromium cuts the second off if its cache can't hold the file.
  const instance = await load(go, "default").catch(() => load(go, "no-store"));
  await go.run(instance);
  throw new Error("the worker crashed");
}

// A rejected promise stays in the worker, but an exception reaches the page.
start().catch((/** @type {unknown} */ error) => setTimeout(() => { throw error; }));
