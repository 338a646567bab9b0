// These files are joined in order into one script, which stands in for the server.
//
// An engine has one thread, and nothing can interrupt it. So each has a worker of its own: a spare
// answers while another is busy, and work that nobody wants any more is ended with its worker.

/**
 * @typedef {{address: string, form?: string}} Question A form makes it a POST.
 * @typedef {{body: Uint8Array<ArrayBuffer>, type: string, location: string, disposition: string}} Answer
 * @typedef {{worker: Worker, busy: boolean}} Engine
 */

const ENGINES_KEPT = 2;
/** How long unwanted work may run on. If it ends by itself, its engine keeps what it has solved. */
const GRACE_MS = 250;
/** How long the first page has the processor to itself. */
const SPARE_DELAY_MS = 400;

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {string} id */
const reveal = (id) => document.getElementById(id)?.removeAttribute("hidden");

/** @param {string} base64 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The engine comes last in the file, so that the home page does not wait for it. */
async function compileEngine() {
  await new Promise((loaded) => document.addEventListener("DOMContentLoaded", loaded));
  let failure = "DecompressionStream" in window ? "damaged" : "unable";
  try {
    const wasm = await unpack(textOf("engine"));
    document.getElementById("engine")?.remove();
    failure = "unable";
    return await WebAssembly.compile(wasm);
  } catch {
    reveal(failure);
    return undefined;
  }
}

const compiled = compileEngine();
const workerAddress = URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" }));

/** @type {Engine[]} Oldest first, because that one has solved the most. */
let engines = [];
let everAnswered = false;
let spareTimer = 0;

/** @param {WebAssembly.Module} module */
function startEngine(module) {
  const engine = { worker: new Worker(workerAddress), busy: false };
  engine.worker.postMessage(module);
  engines.push(engine);
  return engine;
}

/** @param {Engine} engine */
function stopEngine(engine) {
  engine.worker.terminate();
  engines = engines.filter((other) => other !== engine);
}

/**
 * Starts an engine ahead of need. It draws a match, because its first one is slow.
 * @param {WebAssembly.Module} module
 */
function startSpare(module) {
  spareTimer = 0;
  if (engines.length < ENGINES_KEPT) put(startEngine(module), { address: "/play?seed=1&opens=1&do=throw" }).catch(() => undefined);
}

/**
 * Puts a question to an engine that is free.
 * @param {Engine} engine
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
function put(engine, question, signal) {
  return new Promise((resolve, reject) => {
    let grace = 0;
    const abandon = () => {
      grace = setTimeout(stopEngine, GRACE_MS, engine);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abandon);
    engine.worker.onmessage = ({ data }) => {
      signal?.removeEventListener("abort", abandon);
      clearTimeout(grace);
      engine.busy = false;
      everAnswered = true;
      if (engines.indexOf(engine) >= ENGINES_KEPT) stopEngine(engine);
      resolve(data);
    };
    engine.worker.onerror = (event) => {
      stopEngine(engine);
      if (!everAnswered) reveal("unable");
      reject(new Error(event.message));
    };
    engine.busy = true;
    engine.worker.postMessage(question);
  });
}

/**
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
async function ask(question, signal) {
  const module = await compiled;
  if (!module) throw new Error("there is no engine");
  signal?.throwIfAborted();
  const engine = engines.find((each) => !each.busy) ?? startEngine(module);
  try {
    return await put(engine, question, signal);
  } finally {
    spareTimer ||= setTimeout(startSpare, SPARE_DELAY_MS, module);
  }
}

// On the home page nothing has been asked yet, and the visitor is about to.
compiled.then((module) => setTimeout(() => module && !engines.length && startSpare(module)));
