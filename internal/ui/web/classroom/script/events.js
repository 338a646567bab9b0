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

// The class is read as it is pasted, and from whichever of the text and the file was given last.
document.addEventListener("input", (event) => {
  const text = document.getElementById("names");
  const file = document.getElementById("file");
  if (!(text instanceof HTMLTextAreaElement && file instanceof HTMLInputElement)) return;
  if (event.target === file) text.value = "";
  if (event.target !== text) return;
  file.value = "";
  document.getElementById("title")?.dispatchEvent(new Event("input", { bubbles: true }));
}, true);

/** @type {Element | null} */
let openDialog = null;
/** @type {string | undefined} Selects the table that the dialog was opened from. */
let dialogOpener;

/** A dialog has the keyboard to itself, and gives it back to the table that it was about. */
function mindDialog() {
  const dialog = document.querySelector("[data-dialog]");
  document.getElementById("desk")?.toggleAttribute("inert", Boolean(dialog));
  if (dialog === openDialog) return;
  openDialog = dialog;
  const target = dialog ? dialog.querySelector("[role=dialog]") : dialogOpener && document.querySelector(dialogOpener);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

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

document.addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.id === "full-screen") document.documentElement.requestFullscreen?.();
});

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** Keeps the screen lit where the browser can. On plain HTTP it cannot, and the page catches up on waking. */
function stayAwake() {
  const wanted = !document.hidden && document.querySelector("[data-awake]") !== null;
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

for (const work of [mindDialog, stayAwake]) {
  document.addEventListener("dicebout:shown", work);
  work();
}
document.addEventListener("visibilitychange", stayAwake);
