// Changes that arrive by themselves.
//
//   data-live   is the address of server-sent events. A message is HTML whose top elements replace
//               those with the same id; a "refresh" event fetches the whole page again; a "beat"
//               event shows that a quiet stream is alive.

/** Fetches the page on show again, after any visit that is under way. */
function refresh() {
  if (underWay || typingTimer) setTimeout(refresh, 100);
  else visit({ address: shownAddress }, "stay");
}

/** @type {{address: string, source: Stream} | undefined} */
let live;

/**
 * Messages that came during a visit, whose answer may be older than they are. They are shown again after it.
 * @type {{during: AbortController, html: string}[]}
 */
let overtaking = [];
let silenceTimer = 0;

/** @param {string} html */
function receive(html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  transport.adapt(parsed.content);
  changePage(() => {
    for (const fresh of [...parsed.content.children]) {
      const old = document.getElementById(fresh.id);
      if (old) update(old, fresh);
    }
  });
}

// Lost Wi-Fi can leave a stream open and dead.
function expectMessage() {
  const SILENCE_MS = 35_000;
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(reconnect, SILENCE_MS);
}

function reconnect() {
  live?.source.close();
  connect();
}

// A browser allows only six connections to a host. Windows side by side are all visible, so they tell
// one another when they follow a stream, and all but the latest few only connect now and then.
const MOST_STREAMS = 4;
const POLL_MS = 1500;
const tabID = Math.random();
/** @type {Set<number>} */
const laterTabs = new Set();
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let following = false;

/* eslint-disable tscompat/tscompat -- without BroadcastChannel, each tab keeps its own stream */
/** @param {boolean} now */
function tellOtherTabs(now) {
  if (now === following || typeof BroadcastChannel === "undefined") return;
  following = now;
  laterTabs.clear();
  otherTabs ??= new BroadcastChannel("dicebout-streams");
  otherTabs.postMessage({ tabID, following });
  otherTabs.onmessage = ({ data }) => {
    laterTabs[data.following ? "add" : "delete"](data.tabID);
    yieldStreamIfCrowded();
  };
}
/* eslint-enable tscompat/tscompat */

function yieldStreamIfCrowded() {
  if (!live || laterTabs.size < MOST_STREAMS) return;
  live.source.close();
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(connect, POLL_MS);
}
addEventListener("pagehide", () => tellOtherTabs(false));

// A hidden tab lets its stream go altogether.
function connect() {
  const RETRY_MS = 2000;
  const feed = document.hidden ? undefined : one("[data-live]")?.dataset.live;
  // Updates must be in the language of the page that they go into.
  const address = feed && `${feed}${feed.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;
  if (address === live?.address && live?.source.readyState !== EventSource.CLOSED) return;
  live?.source.close();
  live = undefined;
  overtaking = [];
  clearTimeout(silenceTimer);
  document.documentElement.removeAttribute("data-offline");
  tellOtherTabs(Boolean(address));
  if (!address) return;
  const source = transport.listen(address);
  live = { address, source };
  expectMessage();
  source.addEventListener("message", (event) => {
    const message = /** @type {MessageEvent<string>} */ (event);
    expectMessage();
    const earlier = overtaking.splice(0); // or showing this message would show them again
    receive(message.data);
    if (underWay && live?.source === source) overtaking = [...earlier, { during: underWay, html: message.data }];
    yieldStreamIfCrowded();
  });
  source.addEventListener("beat", expectMessage);
  source.addEventListener("refresh", refresh);
  source.addEventListener("open", () => document.documentElement.removeAttribute("data-offline"));
  source.addEventListener("error", () => {
    document.body.dataset.reconnecting = sentence("reconnecting");
    document.documentElement.setAttribute("data-offline", "");
    if (source.readyState === EventSource.CLOSED) setTimeout(connect, RETRY_MS);
  });
}
whenShown(connect);
whenShown(() => {
  for (const { during, html } of overtaking.splice(0)) {
    if (during === underWay) receive(html);
  }
});
document.addEventListener("visibilitychange", connect);
addEventListener("online", reconnect);
