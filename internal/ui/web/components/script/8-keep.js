// A form with data-keep outlives a reload. What it holds stays in this tab, and out of the address.

/** @type {HTMLElement | null} */
let keptForm = null;

/** @param {HTMLElement} form */
const keptFields = (form) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("textarea, input:not([type=radio])")]);

function keepForm() {
  const form = one("[data-keep]");
  if (!form) return;
  const arrived = form !== keptForm;
  keptForm = form;
  try {
    const kept = new URLSearchParams(arrived ? (sessionStorage.getItem(form.id) ?? "") : "");
    for (const field of keptFields(form)) {
      field.value = kept.get(field.name) ?? field.value;
      kept.set(field.name, field.value);
    }
    sessionStorage.setItem(form.id, String(kept));
  } catch {
    // With storage blocked or full, the form lasts as long as its page.
  }
}
whenShown(keepForm);
document.addEventListener("input", keepForm);
