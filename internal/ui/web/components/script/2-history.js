// Keeps the address bar up to date. Browsers limit how often it may change: WebKit throws after 100
// changes in 10 s, and others ignore the change. So a burst is slowed, and only its last address is kept.

const BURST = { changes: 60, withinMs: 10_000, thenEveryMs: 300 };

/** @type {number[]} When the address was last changed, oldest first. */
let addressChanges = [];
/** @type {{address: string, replace: boolean} | undefined} */
let pendingAddress;
let addressTimer = 0;

/**
 * @param {string} address
 * @param {boolean} replace Whether it takes the place of the history's current entry.
 */
function recordAddress(address, replace) {
  // An entry that is still to be added must not be lost.
  pendingAddress = { address, replace: replace && pendingAddress?.replace !== false };
  if (!addressTimer) recordPendingAddress();
}

function recordPendingAddress() {
  addressTimer = 0;
  if (!pendingAddress || pendingAddress.address === transport.here()) return forgetPendingAddress();
  const now = performance.now();
  addressChanges = [...addressChanges.filter((time) => now - time < BURST.withinMs), now];
  try {
    transport.record(pendingAddress.address, pendingAddress.replace);
    forgetPendingAddress();
  } catch {
    // It stays pending, and is tried again.
  }
  if (pendingAddress || addressChanges.length >= BURST.changes) addressTimer = setTimeout(recordPendingAddress, BURST.thenEveryMs);
}

function forgetPendingAddress() {
  pendingAddress = undefined;
}
