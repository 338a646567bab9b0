// The worker that an engine runs in. It follows Go's own script, which defines Go.

/**
 * Passes the store's requests to the page. In WebKit, a worker's IndexedDB is not its page's.
 * @param {MessagePort} port
 */
function forwardStorage(port) {
  /** @type {Map<number, {resolve: (reply: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let lastID = 0;
  port.onmessage = ({ data: { id, reply, failure } }) => {
    if (failure) waiting.get(id)?.reject(Object.assign(new Error(), failure));
    else waiting.get(id)?.resolve(reply);
    waiting.delete(id);
  };
  return (/** @type {unknown} */ request) => new Promise((resolve, reject) => {
    waiting.set(++lastID, { resolve, reject });
    port.postMessage({ id: lastID, request });
  });
}

// The first message is the compiled engine, which then takes the others.
onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data, ports }) => {
  if (ports[0]) Object.assign(globalThis, { diceboutStorage: forwardStorage(ports[0]) });
  const go = new Go();
  // It only ever stops by crashing, and then its page must be told.
  go.exit = (code) => reportError(new Error(`the engine stopped with status ${code}`));
  go.run(new WebAssembly.Instance(data, go.importObject)).catch(reportError);
};
