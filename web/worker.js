// Starts the worker's program, app/worker. However it fails or ends, the page gets an "error" event.
"use strict";

importScripts("./wasm_exec.js");

async function start() {
  const response = await fetch("./worker.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const go = new Go();
  // A new Response, since not every static server knows the type of a .wasm file.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(typed, go.importObject);
  await go.run(instance);
  throw new Error("the worker crashed");
}

// A rejected promise stays in the worker, but an exception reaches the page.
start().catch((/** @type {unknown} */ error) => setTimeout(() => { throw error; }));
