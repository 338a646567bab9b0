// Sends forms without loading the page afresh.
//
//   data-single   on a form: a double tap sends it once
//   data-follow   on a form: it is sent whenever a field changes
//   data-confirm  on a form or its button: a question to ask first

const DOUBLE_TAP_MS = 350;
const TYPING_PAUSE_MS = 200;

let justSent = false;
let typingTimer = 0;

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

/**
 * The button that is sending a form, which Safari before 15.4 does not report. Enter in a field
 * clicks the form's first button, so that is seen here too.
 * @type {HTMLButtonElement | null}
 */
let clickedButton = null;
document.addEventListener("click", (event) => {
  const button = within(event, "button");
  clickedButton = button instanceof HTMLButtonElement && button.type === "submit" ? button : null;
}, true);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  const button = clickedButton?.form === form ? clickedButton : null;
  const question = button?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  if ("single" in form.dataset) {
    if (justSent) return;
    justSent = true;
    setTimeout(() => {
      justSent = false;
      showState();
    }, DOUBLE_TAP_MS);
  }
  stopTyping();
  const stays = button?.hasAttribute("data-stay") || ("stay" in form.dataset && !button?.hasAttribute("formaction"));
  visit(formVisit(form, button), stays ? "stay" : "push");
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
