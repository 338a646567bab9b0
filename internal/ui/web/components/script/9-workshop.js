// The workshop's drafts, which are kept on this device as their addresses.
//
//   data-draft         on the editor, once it has been changed: the id that its draft is kept under
//   data-site-address  on a field: it is filled with the address of the site's first page

const DRAFT_KEY = "dicebout-draft-";

/** @typedef {{key: string, title: string, address: string, time: number}} Draft */

/** @returns {Draft[]} The latest first. */
function keptDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(DRAFT_KEY));
  /** @type {Draft[]} */
  const drafts = keys.map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? "{}"), key }));
  return drafts.filter((draft) => draft.address?.startsWith("/workshop/")).sort((a, b) => b.time - a.time);
}

/** @param {HTMLElement} editor */
function keepDraft(editor) {
  const title = /** @type {HTMLInputElement} */ (one("#title")).value;
  try {
    localStorage.setItem(DRAFT_KEY + editor.dataset.draft, JSON.stringify({ title, address: shownAddress, time: Date.now() }));
    one("#not-kept")?.setAttribute("hidden", "");
  } catch {
    one("#not-kept")?.removeAttribute("hidden");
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
      // Where there is no server, addresses follow a "#".
      link.setAttribute("href", (one("#blank")?.getAttribute("href")?.startsWith("#") ? "#" : "") + draft.address);
      when.textContent = new Date(draft.time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
      remove.addEventListener("click", () => {
        if (!confirm(remove.getAttribute("data-ask") ?? "")) return;
        localStorage.removeItem(draft.key);
        item.remove();
      });
      return item;
    }));
  } catch {
    one("#not-kept")?.removeAttribute("hidden");
  }
}

whenShown(() => {
  const [editor, drafts] = [one("[data-draft]"), one("#drafts")];
  if (editor) keepDraft(editor);
  if (drafts) listDrafts(drafts);
  one("[data-site-address]")?.setAttribute("value", transport.share("/"));
  // A list that has changed is drawn afresh, and says where the focus should go.
  const next = one("#workshop [autofocus]");
  next?.focus();
  next?.removeAttribute("autofocus");
});

// A touch does not always move the focus, and a field that has it keeps its text against the page's.
document.addEventListener("input", (event) => within(event, ".picker input")?.focus());
