// Events have an engine of their own in each window. It is never stopped, so cancelling a solve cannot
// cut a write short. Windows share the browser's storage as two programs would share a database.

/** @param {string} address */
const isForEvents = (address) => /^\/(events|e|join)([/?]|$)/.test(address);

/** @type {Engine | undefined} */
let eventsEngine;

/** Tells other windows of a change at once. Where it delivers nothing, their engines soon notice anyway. */
const changes = typeof BroadcastChannel === "undefined" ? undefined : new BroadcastChannel("dicebout-events");

/** Answers the store's requests, which come from the engine's worker. */
function openStoragePort() {
  const { port1: ours, port2: theirs } = new MessageChannel();
  ours.onmessage = async ({ data: { id, request } }) => {
    try {
      ours.postMessage({ id, reply: await diceboutStorage(request) });
      if (request.op === "commit") changes?.postMessage(null);
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      ours.postMessage({ id, failure: { name, message } });
    }
  };
  return theirs;
}

async function getEventsEngine() {
  const module = await compiled;
  if (!eventsEngine || eventsEngine.stopped) eventsEngine = new Engine(module, openStoragePort());
  return eventsEngine;
}

/** What the pages must tell the organiser about where events are kept. */
async function describeStorage() {
  const ROOM_NEEDED = 20e6;
  const local = location.protocol === "file:";
  // Firefox keeps storage for each local file. Other browsers have one for all local files.
  const perFile = navigator.userAgent.includes("Firefox/");
  /* eslint-disable tscompat/tscompat -- each is left out where it is missing */
  const persistent = await navigator.storage?.persisted?.().catch(() => false);
  const space = await navigator.storage?.estimate?.().catch(() => undefined);
  /* eslint-enable tscompat/tscompat */
  return JSON.stringify({
    Locks: "locks" in navigator,
    Persistent: persistent === true,
    NearlyFull: (space?.quota ?? Infinity) - (space?.usage ?? 0) < ROOM_NEEDED,
    SharedWithLocalFiles: local && !perFile,
    TiedToFilePath: local && perFile,
    Origin: local ? "" : location.origin,
  });
}

/** @type {Promise<string> | undefined} Asking can be slow, so it is not done for each result. */
let storageReport;

/**
 * @param {EngineRequest} request
 * @param {AbortSignal} [signal]
 */
async function askEvents(request, signal) {
  const showsStorage = !request.body && /^\/events(\/new|\?|$)|settings/.test(request.address);
  if (!storageReport || showsStorage) storageReport = describeStorage();
  const [engine, storage] = await Promise.all([getEventsEngine(), storageReport]);
  // What has been posted is carried out, even if nobody waits for the answer any more.
  const response = engine.send({ ...request, storage }, request.body ? undefined : signal).then((answer) => {
    // A post that leads on to a desk has made or restored an event, which the browser should keep.
    if (request.body && answer.location.startsWith("/events/")) navigator.storage?.persist?.().catch(() => false);
    return answer;
  });
  return unlessAborted(response, signal);
}

/** Stands in for an EventSource. */
class EngineStream extends EventTarget {
  /** @type {number} */
  readyState = EventSource.OPEN;
  #address;
  #request = new AbortController();
  #restart = () => this.#connect();

  /** @param {string} address */
  constructor(address) {
    super();
    this.#address = address;
    // A stream starts with how things stand, and that is sooner than an open one would notice.
    changes?.addEventListener("message", this.#restart);
    this.#connect();
  }

  async #connect() {
    const RETRY_MS = 1000;
    this.#request.abort();
    const { signal } = (this.#request = new AbortController());
    const [engine, storage] = await Promise.all([getEventsEngine(), storageReport]);
    if (signal.aborted) return;
    const receive = (/** @type {EngineResponse} */ part) => signal.aborted || this.#dispatch(new TextDecoder().decode(part.body));
    await engine.send({ address: this.#address, stream: true, storage }, signal, receive).catch(() => undefined);
    setTimeout(() => signal.aborted || this.#connect(), RETRY_MS);
  }

  /** @param {string} message One server-sent event. */
  #dispatch(message) {
    const [, type = "message", data] = /^(?:event: (\w+)\n)?data: ?([^\n]*)/.exec(message) ?? [];
    if (data !== undefined) this.dispatchEvent(new MessageEvent(type, { data }));
  }

  close() {
    this.readyState = EventSource.CLOSED;
    changes?.removeEventListener("message", this.#restart);
    this.#request.abort();
  }
}
