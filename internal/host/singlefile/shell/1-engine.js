// These files are joined in order into one script, the shell, which stands in for the server. This one
// starts engines and passes requests to them. An engine is the Go handler, running in a worker.

/**
 * @typedef {object} EngineRequest
 * @property {string} address
 * @property {Uint8Array} [body] Makes it a POST.
 * @property {string} [type] The body's media type.
 * @property {boolean} [stream] Asks for server-sent events, which come as one response each.
 * @property {string} [storage] What the browser's storage is like, as JSON.
 */

/**
 * @typedef {object} EngineResponse
 * @property {number} id
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {string} type
 * @property {string} location
 * @property {string} disposition
 * @property {string} language The code of a language that has been chosen for the device, or empty.
 * @property {boolean} more Whether more of a stream is to come.
 */

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {"unable" | "damaged"} id */
const showWarning = (id) => document.getElementById(id)?.removeAttribute("hidden");

/** @param {string} base64 */
function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compileEngine() {
  await new Promise((loaded) => document.addEventListener("DOMContentLoaded", loaded));
  /** @type {"unable" | "damaged"} */
  let failure = "DecompressionStream" in window ? "damaged" : "unable";
  try {
    const wasm = await unpack(textOf("engine"));
    document.getElementById("engine")?.remove();
    failure = "unable";
    return await WebAssembly.compile(wasm);
  } catch (error) {
    showWarning(failure);
    throw error;
  }
}

const compiled = compileEngine();
const workerAddress = URL.createObjectURL(new Blob([textOf("worker")], { type: "text/javascript" }));
let everAnswered = false;

class Engine {
  #worker = new Worker(workerAddress);
  /** @type {Map<number, {receive: (response: EngineResponse) => void, fail: (error: Error) => void}>} */
  #pending = new Map();
  #lastID = 0;
  stopped = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {MessagePort} [storage] Leads to the page's storage.
   */
  constructor(module, storage) {
    this.#worker.postMessage(module, storage ? [storage] : []);
    this.#worker.onmessage = (/** @type {MessageEvent<EngineResponse>} */ { data }) => {
      const request = this.#pending.get(data.id);
      if (!data.more) this.#pending.delete(data.id);
      everAnswered = true;
      request?.receive(data);
    };
    this.#worker.onerror = () => {
      if (!everAnswered) showWarning("unable");
      this.stop();
    };
  }

  get busy() {
    return this.#pending.size > 0;
  }

  /**
   * Sends a request, and gives its last response.
   * @param {EngineRequest} request
   * @param {AbortSignal} [signal] Asks the handler to give up. One that is computing does not notice.
   * @param {(response: EngineResponse) => void} [onPart] Takes a stream's earlier responses.
   * @returns {Promise<EngineResponse>}
   */
  send(request, signal, onPart) {
    const id = ++this.#lastID;
    signal?.addEventListener("abort", () => this.#worker.postMessage({ id, cancel: true }));
    return new Promise((resolve, fail) => {
      this.#pending.set(id, { receive: (response) => (response.more ? onPart?.(response) : resolve(response)), fail });
      this.#worker.postMessage({ id, language: deviceLanguage(), ...request });
    });
  }

  stop() {
    this.stopped = true;
    this.#worker.terminate();
    for (const { fail } of this.#pending.values()) fail(new Error("the engine has stopped"));
    this.#pending.clear();
  }
}

/**
 * A promise that also fails as soon as a signal is aborted.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
const unlessAborted = (work, signal) => new Promise((resolve, reject) => {
  signal?.addEventListener("abort", () => reject(new Error("cancelled")));
  work.then(resolve, reject);
});

/** @param {string} address */
const withoutFragment = (address) => address.split("#")[0];

/** The app's addresses follow a "#", which no host ever sees. */
const addressInHash = () => (location.hash.startsWith("#/") ? withoutFragment(location.hash.slice(1)) : "/");
