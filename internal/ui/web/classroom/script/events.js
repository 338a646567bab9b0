// What the pages for events add to the app's script.

/** The link that dicebout prints has the organiser's key after its #, where no server's log sees it. */
async function signInFromLink() {
  const key = /^#key=(\w+)$/.exec(location.hash)?.[1];
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  const answer = await fetch("/events/key", { method: "POST", body: new URLSearchParams({ key }) }).catch(() => undefined);
  document.documentElement.dataset.key = answer?.ok ? "accepted" : "refused";
  if (!answer?.ok || location.pathname.startsWith("/events")) location.replace("/events");
}
signInFromLink();
addEventListener("hashchange", signInFromLink);

// The class is read as it is pasted. The app's script follows only one-line fields, so one is nudged.
document.addEventListener("input", (event) => {
  if (event.target instanceof HTMLTextAreaElement && event.target.matches("#setup #names")) {
    document.getElementById("title")?.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

/** A refused field must not be hidden in something that is folded. */
function unfoldProblems() {
  for (const field of document.querySelectorAll(":is(.setup, .desk) [aria-invalid]")) {
    for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  }
}

/** @type {Element | null} */
let openDialog = null;
/** @type {string | undefined} Selects the table that the dialog was opened from. */
let dialogOpener;

/** A dialog has the keyboard to itself, and gives it back to the table that it was about. */
function manageDialog() {
  const dialog = document.querySelector("[data-dialog]");
  if (dialog === openDialog) return;
  openDialog = dialog;
  const target = dialog ? dialog.querySelector("[role=dialog]") : dialogOpener && document.querySelector(dialogOpener);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

// Tab and Shift-Tab go round the dialog's own controls.
document.addEventListener("keydown", (event) => {
  const box = openDialog?.querySelector("[role=dialog]");
  if (event.key !== "Tab" || !box) return;
  const controls = [...box.querySelectorAll("a[href], button:not([tabindex='-1']), input, summary")]
    .filter((control) => control.getClientRects().length > 0 && !control.matches("details:not([open]) > :not(summary) *"));
  const [first, last] = [controls[0], controls[controls.length - 1]];
  const [edge, next] = event.shiftKey ? [first, last] : [last, first];
  const focused = document.activeElement;
  if (next instanceof HTMLElement && (focused === edge || !box.contains(focused) || (focused === box && event.shiftKey))) {
    event.preventDefault();
    next.focus();
  }
});

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const table = event.target.closest(".grid > li");
  if (table) dialogOpener = `#${table.id} .entrant`;
  // The second half of a double tap must not shut what the first half opened.
  if (event.target.matches("[data-dialog]") && event.detail === 1) document.getElementById("cancel")?.click();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.getElementById("cancel")?.click();
});

// The list of the projector's languages folds away once one is picked.
document.addEventListener("click", (event) => {
  const list = event.target instanceof Element && event.target.closest("#projector-language button")?.closest("details");
  if (!list) return;
  list.open = false;
  list.querySelector("summary")?.focus();
});

// Safari has only the prefixed forms before version 16.4.
const root = /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */ (document.documentElement);
document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.id === "full-screen") (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
});
for (const change of ["fullscreenchange", "webkitfullscreenchange"]) {
  document.addEventListener(change, () => {
    const page = /** @type {Document & {webkitFullscreenElement?: Element}} */ (document);
    root.toggleAttribute("data-full-screen", Boolean(page.fullscreenElement ?? page.webkitFullscreenElement));
  });
}

/** The projector's sizes go by the root's font size, which older browsers cannot set from a style sheet alone. */
function markProjector() {
  root.toggleAttribute("data-projector", document.querySelector("main.projector") !== null);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** Keeps the screen lit where the browser can. On plain HTTP it cannot, and the page catches up on waking. */
function stayAwake() {
  const wanted = !document.hidden && document.querySelector("[data-awake]") !== null;
  if (wanted) {
    // eslint-disable-next-line tscompat/tscompat -- where it is missing, the screen may sleep
    wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

for (const work of [manageDialog, unfoldProblems, markProjector, stayAwake]) {
  document.addEventListener("dicebout:shown", work);
  work();
}
document.addEventListener("visibilitychange", stayAwake);
