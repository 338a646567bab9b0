// Keeps a form through a reload. What it holds stays in this tab, and out of the address.
//
//   data-keep     on a form: its fields are kept. If it has a "state", it is sent again after a reload,
//                 with the fields in this attribute added, so that the server can draw the page as it was.
//   data-reveal   on the part of any page that an answer is about, which is scrolled into view

/** @type {HTMLFormElement | null} */
let keptForm = null;

/** @param {HTMLFormElement} form */
const keptFields = (form) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("textarea, input:not([type=radio])")]);

/**
 * Puts the kept values back in a form that has just been shown.
 * @param {HTMLFormElement} form
 */
function restoreForm(form) {
  const kept = new URLSearchParams(sessionStorage.getItem(form.id) ?? "");
  for (const field of keptFields(form)) {
    // What was typed before the script arrived is newer.
    if (field.value === field.defaultValue) field.value = kept.get(field.name) ?? field.value;
  }
  const again = formVisit(form, null);
  for (const [name, value] of new URLSearchParams(form.dataset.keep)) again.body?.append(name, value);
  if (kept.get("state")) visit(again, "stay");
}

function keepForm() {
  const form = one("[data-keep]");
  if (!(form instanceof HTMLFormElement)) return;
  const arrived = form !== keptForm;
  keptForm = form;
  try {
    if (arrived) restoreForm(form);
    sessionStorage.setItem(form.id, String(new URLSearchParams(keptFields(form).map((field) => [field.name, field.value]))));
  } catch {
    // With storage blocked or full, the form lasts as long as its page.
  }
}
whenShown(keepForm);
document.addEventListener("input", keepForm);

document.addEventListener("dicebout:shown", () => {
  const changed = one("[data-keep] .problem") ?? one("[data-reveal]");
  changed?.scrollIntoView({ block: "nearest" });
});
