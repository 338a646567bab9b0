// Follows links without loading the page afresh.
//
//   data-stay   on a link, form or button: the page changes in place and the history gains no entry
//   data-plain  on a link or form: it is left to the browser, as are downloads and new tabs

const SLOW_MS = 700;

/** @type {AbortController | undefined} */
let underWay;
/** Whether the visit under way will change this page, rather than lead to another. */
let staying = false;
let shownAddress = transport.here();

const announcer = document.body.appendChild(document.createElement("div"));
announcer.id = "announcer";
announcer.className = "unseen";
announcer.setAttribute("aria-live", "polite");

const notice = document.body.appendChild(document.createElement("div"));
notice.id = "notice";
notice.setAttribute("role", "alert");

const stopButton = Object.assign(document.createElement("button"), { id: "stop" });

function offerStop() {
  stopButton.textContent = sentence("stop");
  document.body.append(stopButton);
  announcer.textContent = sentence("working");
}

function stopVisit() {
  underWay?.abort();
  if (!one("#main")) return visit({ address: "/" }, "push");
  recordAddress(shownAddress, true);
  notice.textContent = sentence("stopped");
}
stopButton.addEventListener("click", stopVisit);
document.addEventListener("keydown", (event) => event.key === "Escape" && stopButton.isConnected && stopVisit());

/** Marks the page while it is waiting for an answer, or not yet taking another tap. */
function showState() {
  if (!underWay) stopButton.remove();
  document.documentElement.toggleAttribute("data-loading", Boolean(underWay));
  document.documentElement.toggleAttribute("data-updating", Boolean(underWay) && staying);
  document.documentElement.toggleAttribute("data-held", heldControls.size > 0);
  document.documentElement.toggleAttribute("data-busy", Boolean(underWay || typingTimer || heldControls.size) || justSent);
}

/**
 * Shows a page. The latest visit wins, and cancels any that is still under way.
 * @param {Visit} wanted
 * @param {"push" | "stay" | "restore"} how
 * @returns {Promise<boolean>} Whether an answer came.
 */
async function visit(wanted, how) {
  underWay?.abort();
  const mine = (underWay = new AbortController());
  staying = how === "stay";
  showState();
  // What has been posted cannot be taken back.
  const slow = setTimeout(() => wanted.body || mine.signal.aborted || offerStop(), SLOW_MS);
  const answer = await transport.request(wanted, mine.signal).catch(() => undefined);
  clearTimeout(slow);
  try {
    if (mine.signal.aborted) return false;
    if (answer) show(answer, wanted, how);
    else notice.textContent = transport.failure();
    return Boolean(answer);
  } finally {
    if (underWay === mine) underWay = undefined;
    showState();
  }
}

/**
 * @param {{address: string, html: string}} answer A page, and where it came from.
 * @param {Visit} wanted
 * @param {"push" | "stay" | "restore"} how
 */
function show({ address, html }, wanted, how) {
  const page = new DOMParser().parseFromString(html, "text/html");
  transport.adapt(page);
  const old = one("#app");
  const fresh = page.getElementById("app");
  if (!old || !fresh) {
    notice.textContent = page.body.textContent?.slice(0, 300) ?? "";
    return;
  }
  notice.textContent = "";
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  const words = page.getElementById("script-words");
  if (words) one("#script-words")?.replaceWith(words);
  // The address that a form was posted to may have no page of its own.
  const posted = wanted.body && address === wanted.address;
  address = fresh.dataset.address ?? (posted ? shownAddress : address);
  recordAddress(address, how !== "push");
  shownAddress = address;
  changePage(() => {
    if (how === "stay") return update(old, fresh);
    old.replaceWith(fresh);
    (one("#app [autofocus]") ?? one("#main"))?.focus({ preventScroll: true });
    if (how === "push") scrollTo(0, 0);
    announcer.textContent = page.title;
  });
}

document.addEventListener("click", (event) => {
  const link = within(event, SITE_LINK);
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (link.matches("[download], [target], [data-plain]")) {
    if (transport.leave(link)) event.preventDefault();
  } else if (!(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    visit({ address: addressOf(link) }, "stay" in link.dataset ? "stay" : "push");
  }
});

// The skip link must not touch the address, whose hash may hold the page.
document.addEventListener("click", (event) => {
  if (!within(event, ".skip")) return;
  event.preventDefault();
  one("#main")?.focus();
});

// A language that the device has now saved leaves the address, or going Back would choose it again.
const tidyAddress = one("#app")?.dataset.address;
if (tidyAddress && !location.hash && new URLSearchParams(location.search).has("lang")) {
  shownAddress = tidyAddress;
  transport.record(tidyAddress, true);
}

// A transport may report at once, so it is only asked when the rest of the script has run.
queueMicrotask(() => transport.watch(() => {
  forgetPendingAddress();
  if (transport.here() !== shownAddress || !one("#main")) visit({ address: transport.here() }, "restore");
}));
