// The play screen's keys, real dice and computer opponent.

const COMPUTER_PAUSE_MS = 1500;
const COUNT_STEP_MS = 700;

/** @param {string} selector */
const allOf = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

let typed = "";

/**
 * Digits fill in real dice one after another, or go to that answer's button.
 * @param {string} digit
 */
function pressDigit(digit) {
  const row = allOf(".faces [role=radiogroup]").find((each) => !each.querySelector(":checked"));
  /** @type {HTMLElement | null | undefined} */ (row?.querySelector(`[value="${digit}"]`))?.click();
  typed = one(`.pad [value="${typed + digit}"]`) ? typed + digit : digit;
  one(`.pad [value="${typed}"]`)?.focus();
}

document.addEventListener("keydown", (event) => {
  const typing = within(event, "input:not([type=radio]), textarea, select");
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  if (event.repeat && [" ", "Enter"].includes(event.key) && within(event, "#go, #dock")) return event.preventDefault();
  if (/^\d$/.test(event.key)) pressDigit(event.key);
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    one(`.replay #controls button:nth-of-type(${event.key === "ArrowLeft" ? 2 : 3})`)?.click();
  }
  if (event.key === " " && one("#go") && !within(event, "button, summary, input")) {
    event.preventDefault();
    if (!event.repeat) one("#go")?.click();
  }
});

// Real dice are taken down as soon as each has a face.
document.addEventListener("click", (event) => {
  // Arrow keys click too, on their way to the face that is wanted; then Enter sends it.
  if (!within(event, ".faces input") || arrowing) return;
  if (allOf(".faces [role=radiogroup]").some((row) => !row.querySelector(":checked"))) return;
  const form = one("#dock");
  if (form instanceof HTMLFormElement) visit(formVisit(form, one("#enter")), "stay");
});

let arrowing = false;
document.addEventListener("keydown", (event) => (arrowing = event.key.startsWith("Arrow")), true);
document.addEventListener("pointerdown", () => (arrowing = false), true);

// After a tap on a side control, Space should still roll.
document.addEventListener("click", (event) => {
  if (event.detail > 0 && within(event, "[data-aside]")) one("#go")?.focus({ preventScroll: true });
});

let computerTimer = 0;

whenShown(() => {
  typed = "";
  clearTimeout(computerTimer);
  if (!one("#dock[data-auto]")) return;
  const counting = allOf(".count span").length * COUNT_STEP_MS;
  computerTimer = setTimeout(() => underWay || one("#dock[data-auto] #go")?.click(), counting + COMPUTER_PAUSE_MS);
});
