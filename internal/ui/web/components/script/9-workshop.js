// The workshop's drafts, which are kept on this device as their addresses.
//
//   data-draft         on the editor, once it has been changed: the id that its draft is kept under
//   data-site-address  on a field: it is filled with the address of the site's first page

const DRAFT_KEY = "dicebout-draft-";
const DRAFT_VERSION = 1;

/** @typedef {{version: number, title: string, address: string, time: number}} Draft */

/**
 * Gives nothing for an entry that is missing or damaged. One with no version has the form of version 1.
 * @param {string} key
 * @returns {Draft | undefined}
 */
function readDraft(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    return stored ? { version: 1, ...stored } : undefined;
  } catch {
    return undefined;
  }
}

/** The drafts that this version can open, the latest first. */
function keptDrafts() {
  return Object.keys(localStorage).filter((key) => key.startsWith(DRAFT_KEY)).flatMap((key) => {
    const draft = readDraft(key);
    // Other local files can write to the same storage, so an address must be one of ours.
    return draft?.version === DRAFT_VERSION && String(draft.address).startsWith("/workshop/") ? [{ ...draft, key }] : [];
  }).sort((a, b) => b.time - a.time);
}

/**
 * Reports whether the draft was kept. What a newer version wrote is never written over.
 * @param {HTMLElement} editor
 */
function keepDraft(editor) {
  const key = DRAFT_KEY + editor.dataset.draft;
  const title = /** @type {HTMLInputElement} */ (one("#title")).value;
  if ((readDraft(key)?.version ?? 0) > DRAFT_VERSION) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ version: DRAFT_VERSION, title, address: shownAddress, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLElement} section */
function listDrafts(section) {
  const [list, blank] = [section.querySelector("ul"), section.querySelector("template")?.content.firstElementChild];
  if (!list || !blank) return;
  try {
    list.replaceChildren(...keptDrafts().map((draft) => {
      const item = /** @type {HTMLElement} */ (blank.cloneNode(true));
      const [link, when, remove] = item.children;
      link.textContent = draft.title || link.textContent;
      link.setAttribute("href", draft.address);
      when.textContent = new Date(draft.time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
      remove.addEventListener("click", () => {
        if (!confirm(remove.getAttribute("data-ask") ?? "")) return;
        localStorage.removeItem(draft.key);
        item.remove();
      });
      return item;
    }));
    transport.adapt(list);
  } catch {
    one("#not-kept")?.removeAttribute("hidden");
  }
}

whenShown(() => {
  const [editor, drafts] = [one("[data-draft]"), one("#drafts")];
  if (editor) one("#not-kept")?.toggleAttribute("hidden", keepDraft(editor));
  if (drafts) listDrafts(drafts);
  one("[data-site-address]")?.setAttribute("value", transport.share("/"));
  // A list that has changed is drawn afresh, and says where the focus should go.
  const next = one("#workshop [autofocus]");
  next?.focus();
  next?.removeAttribute("autofocus");
});

// A touch does not always move the focus, and a field that has it keeps its text against the page's.
document.addEventListener("input", (event) => within(event, ".picker input")?.focus());
