// The play screen's keys, and the computer's turns.

const COMPUTER_PAUSE_MS = 1500;
const COUNT_STEP_MS = 700;

/** The digits typed so far of an answer on the pad. */
let typedAnswer = "";

/** @param {string} digit */
function typeAnswer(digit) {
  typedAnswer = one(`.pad [value="${typedAnswer + digit}"]`) ? typedAnswer + digit : digit;
  one(`.pad [value="${typedAnswer}"]`)?.focus();
}

document.addEventListener("keydown", (event) => {
  const typing = within(event, "input:not([type=radio]), textarea, select");
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  if (event.repeat && [" ", "Enter"].includes(event.key) && within(event, "#go, #dock")) return event.preventDefault();
  if (/^\d$/.test(event.key)) {
    typeFace(event.key);
    typeAnswer(event.key);
  }
  if (typedFace && [" ", "Enter"].includes(event.key)) {
    event.preventDefault();
    return acceptTypedFace();
  }
  if (["Backspace", "Delete"].includes(event.key) && one("#dock")) {
    event.preventDefault(); // some browsers would go back a page
    eraseLastFace();
    typedAnswer = "";
  }
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    one(`.replay #controls button:nth-of-type(${event.key === "ArrowLeft" ? 2 : 3})`)?.click();
  }
  if (event.key === " " && one("#go") && !within(event, "button, summary, input")) {
    event.preventDefault();
    if (!event.repeat) one("#go")?.click();
  }
});

// After a tap on a side control, Space should still roll.
document.addEventListener("click", (event) => {
  if (event.detail > 0 && within(event, "[data-aside]")) one("#go")?.focus({ preventScroll: true });
});

let computerTimer = 0;

function playForComputer() {
  const form = one("#dock[data-auto]");
  if (form instanceof HTMLFormElement && !underWay) visit(formVisit(form, one("#go")), "stay");
}

whenShown(() => {
  typedAnswer = "";
  clearTimeout(computerTimer);
  if (one("#dock[data-auto]")) computerTimer = setTimeout(playForComputer, allOf(".count span").length * COUNT_STEP_MS + COMPUTER_PAUSE_MS);
});
