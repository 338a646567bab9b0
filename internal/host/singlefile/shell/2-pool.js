// The engines for pages that store nothing. An engine has one thread, and nothing can interrupt it. So
// a spare answers while another is busy, and work that nobody wants any more is ended with its engine.

const ENGINES_KEPT = 2;
/** How long unwanted work may run on. If it ends by itself, its engine keeps what it has solved. */
const GRACE_MS = 250;
/** How long the first page has the processor to itself. */
const SPARE_DELAY_MS = 400;

/** @type {Engine[]} Oldest first, because that one has solved the most. */
let pool = [];
let spareTimer = 0;

const runningEngines = () => (pool = pool.filter((engine) => !engine.stopped));

/** @param {WebAssembly.Module} module */
function addEngine(module) {
  const engine = new Engine(module);
  pool.push(engine);
  return engine;
}

/**
 * Starts an engine ahead of need. It draws a match, because its first one is slow.
 * @param {WebAssembly.Module} module
 */
function addSpare(module) {
  spareTimer = 0;
  if (runningEngines().length < ENGINES_KEPT) addEngine(module).send({ address: "/play?seed=1&opens=1&do=throw" }).catch(() => undefined);
}

/**
 * @param {EngineRequest} request
 * @param {AbortSignal} [signal]
 */
async function askPool(request, signal) {
  const module = await compiled;
  if (signal?.aborted) throw new Error("cancelled");
  const engine = runningEngines().find((each) => !each.busy) ?? addEngine(module);
  let finished = false;
  const response = engine.send(request).finally(() => {
    finished = true;
    if (runningEngines().indexOf(engine) >= ENGINES_KEPT) engine.stop();
  });
  signal?.addEventListener("abort", () => setTimeout(() => finished || engine.stop(), GRACE_MS));
  try {
    return await unlessAborted(response, signal);
  } finally {
    spareTimer ||= setTimeout(addSpare, SPARE_DELAY_MS, module);
  }
}

// On the home page nothing has been asked yet, and the visitor is about to.
compiled.then((module) => addressInHash() === "/" && pool.length === 0 && addSpare(module), () => undefined);

// While one engine works out a match's chances, its rolls go to another, which is quicker if it has
// drawn the match once already.
let chancesPending = false;
document.addEventListener("dicebout:shown", () => {
  const QUICK_SOLVE_MS = 150;
  const pending = () => Boolean(document.querySelector("#play [data-later]"));
  const warmUp = () => pending() && askPool({ address: addressInHash() }).catch(() => undefined);
  if (pending() && !chancesPending) setTimeout(warmUp, QUICK_SOLVE_MS);
  chancesPending = pending();
});
