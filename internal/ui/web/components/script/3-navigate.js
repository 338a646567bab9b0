// Follows links and sends forms without loading the page afresh.
//
//   data-stay     on a link or form: the page changes in place and the history gains no entry
//   data-single   on a form: a double tap sends it once
//   data-follow   on a form: it is sent whenever a field changes
//   data-confirm  on a form or its button: a question to ask first
//   data-plain    on a link or form: it is left to the browser, as are downloads and new tabs

const DOUBLE_TAP_MS = 350;
const TYPING_PAUSE_MS = 200;
const SLOW_MS = 700;

/** @type {AbortController | undefined} */
let underWay;
let shownAddress = transport.here();
let tapGuard = false;
let typingTimer = 0;

const announcer = document.body.appendChild(document.createElement("div"));
announcer.id = "announcer";
announcer.className = "unseen";
announcer.setAttribute("aria-live", "polite");

const notice = document.body.appendChild(document.createElement("div"));
notice.id = "notice";
notice.setAttribute("role", "alert");

const stopButton = Object.assign(document.createElement("button"), { id: "stop", textContent: "Working it out… Stop" });

function offerStop() {
  document.body.append(stopButton);
  announcer.textContent = "Working it out. Escape stops it.";
}

function stopVisit() {
  underWay?.abort();
  if (!one("#main")) return visit({ address: "/" }, "push");
  transport.record(shownAddress, true);
  notice.textContent = "Stopped. This is still the page from before.";
}
stopButton.addEventListener("click", stopVisit);
document.addEventListener("keydown", (event) => event.key === "Escape" && stopButton.isConnected && stopVisit());

/** Marks the page while it is waiting for an answer, or not yet taking another tap. */
function showState() {
  if (!underWay) stopButton.remove();
  document.documentElement.toggleAttribute("data-loading", Boolean(underWay));
  document.documentElement.toggleAttribute("data-busy", Boolean(underWay || typingTimer) || tapGuard);
}

/**
 * Shows a page. The latest visit wins, and cancels any that is still under way.
 * @param {Visit} wanted
 * @param {"push" | "stay" | "restore"} how
 */
async function visit(wanted, how) {
  underWay?.abort();
  const mine = (underWay = new AbortController());
  showState();
  // What has been posted cannot be taken back.
  const slow = setTimeout(() => wanted.body || mine.signal.aborted || offerStop(), SLOW_MS);
  try {
    const { address, html } = await transport.request(wanted, mine.signal);
    if (!mine.signal.aborted) show(new DOMParser().parseFromString(html, "text/html"), address, wanted, how);
  } catch {
    if (!mine.signal.aborted) notice.textContent = transport.trouble;
  }
  clearTimeout(slow);
  if (underWay === mine) underWay = undefined;
  showState();
}

/**
 * @param {Document} page
 * @param {string} address Where the page came from.
 * @param {Visit} wanted
 * @param {"push" | "stay" | "restore"} how
 */
function show(page, address, wanted, how) {
  const old = one("#app");
  const fresh = page.getElementById("app");
  if (!old || !fresh) {
    notice.textContent = page.body.textContent?.slice(0, 300) ?? "";
    return;
  }
  notice.textContent = "";
  document.title = page.title;
  // The address that a form was posted to may have no page of its own.
  const posted = wanted.body && address === wanted.address;
  address = fresh.dataset.address ?? (posted ? shownAddress : address);
  if (address !== transport.here()) transport.record(address, how !== "push");
  shownAddress = address;
  if (how === "stay") {
    update(old, fresh);
  } else {
    old.replaceWith(fresh);
    (one("#app [autofocus]") ?? one("#main"))?.focus({ preventScroll: true });
    if (how === "push") scrollTo(0, 0);
    announcer.textContent = page.title;
  }
  document.dispatchEvent(new Event("dicebout:shown"));
}

/**
 * What a form would send. Attributes are read as written, so that addresses stay relative to the site.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Visit}
 */
function formVisit(form, button) {
  const data = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) data.append(button.name, button.value);
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? shownAddress;
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if (form.getAttribute("method") !== "post") return { address: `${action.split("?")[0]}?${fields}` };
  return { address: action, body: form.enctype === "multipart/form-data" ? data : fields };
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  if ("single" in form.dataset) {
    if (tapGuard) return;
    tapGuard = true;
    setTimeout(() => {
      tapGuard = false;
      showState();
    }, DOUBLE_TAP_MS);
  }
  stopTyping();
  const stays = "stay" in form.dataset && !event.submitter?.hasAttribute("formaction");
  visit(formVisit(form, event.submitter), stays ? "stay" : "push");
});

function stopTyping() {
  clearTimeout(typingTimer);
  typingTimer = 0;
}

/**
 * Sends a form as it stands, without asking the browser whether its fields are in range: the
 * server's refusal says more.
 * @param {HTMLFormElement} form
 */
function follow(form) {
  stopTyping();
  if (form.isConnected) visit(formVisit(form, null), "stay");
  showState();
}

document.addEventListener("input", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
  const form = field.form;
  if (!form || !("follow" in form.dataset)) return;
  stopTyping();
  typingTimer = setTimeout(follow, ["number", "text"].includes(field.type) ? TYPING_PAUSE_MS : 0, form);
  underWay?.abort();
  showState();
});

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

transport.watch(() => {
  if (transport.here() !== shownAddress || !one("#main")) visit({ address: transport.here() }, "restore");
});
