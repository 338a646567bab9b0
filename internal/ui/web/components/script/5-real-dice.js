// Real dice: a face is tapped or typed for each die, and the throw is sent once each has one.

/** How long a throw may go unanswered before the players are asked to tap it in again. */
const THROW_TIMEOUT_MS = 15_000;
const NEXT_DIGIT_MS = 1000;

const chosenFaces = () => /** @type {HTMLInputElement[]} */ (allOf(".faces input:checked"));
const nextEmptyDie = () => allOf(".faces [role=radiogroup]").find((row) => !row.querySelector(":checked"));

let sendingThrow = false;

/** Undo is off before the first throw, except while there is half a throw for it to clear. */
function updateUndo() {
  const undo = one("#undo");
  if (!(undo instanceof HTMLButtonElement) || !(undo.disabled || "onlyClears" in undo.dataset)) return;
  undo.disabled = chosenFaces().length === 0;
  undo.toggleAttribute("data-only-clears", !undo.disabled);
}
whenShown(updateUndo);

/** @param {HTMLInputElement[]} faces */
function clearFaces(faces) {
  for (const face of faces) face.checked = false;
  updateUndo();
}

/** @param {Element | null | undefined} face */
function chooseFace(face) {
  if (!(face instanceof HTMLInputElement)) return;
  face.checked = true;
  updateUndo();
  if (!nextEmptyDie()) sendThrow();
}

/** Digits that may be the start of a longer face, as 1 is of 12. They wait for another, or for Enter. */
let typedFace = "";
let typedFaceTimer = 0;

function forgetTypedFace() {
  clearTimeout(typedFaceTimer);
  typedFace = "";
}

function acceptTypedFace() {
  const face = nextEmptyDie()?.querySelector(`[value="${typedFace}"]`);
  forgetTypedFace();
  chooseFace(face);
}

/** @param {string} digit */
function typeFace(digit) {
  const facesStarting = (/** @type {string} */ digits) => [...(nextEmptyDie()?.querySelectorAll(`[value^="${digits}"]`) ?? [])];
  if (typedFace && facesStarting(typedFace + digit).length === 0) acceptTypedFace();
  clearTimeout(typedFaceTimer);
  typedFace += digit;
  if (facesStarting(typedFace).every((face) => face.getAttribute("value") === typedFace)) acceptTypedFace();
  else typedFaceTimer = setTimeout(acceptTypedFace, NEXT_DIGIT_MS);
}

function eraseLastFace() {
  if (typedFace) forgetTypedFace();
  else clearFaces(chosenFaces().slice(-1));
}

/** The faces are cleared at once, so that whatever the network does, later taps start a new throw. */
async function sendThrow() {
  const form = one("#dock");
  if (!(form instanceof HTMLFormElement)) return;
  const wanted = formVisit(form, one("#enter"));
  clearFaces(chosenFaces());
  if (sendingThrow) {
    notice.textContent = sentence("throwPending");
    return;
  }
  sendingThrow = prompted = true;
  const faces = one(".faces");
  const answer = visit(wanted, "stay");
  const request = underWay;
  const timer = setTimeout(() => request?.abort(), THROW_TIMEOUT_MS);
  const answered = await answer;
  clearTimeout(timer);
  sendingThrow = false;
  if (faces?.isConnected) {
    if (!answered) notice.textContent = sentence("throwLost");
    return;
  }
  // A face tapped while this throw was on its way belongs to the next.
  for (const { name, value } of /** @type {NodeListOf<HTMLInputElement>} */ (faces?.querySelectorAll(":checked") ?? [])) {
    chooseFace(one(`.faces [name="${name}"][value="${value}"]`));
  }
}

// Arrow keys click each face on their way to the one that is wanted. Then Enter sends the throw.
let usingArrows = false;
document.addEventListener("keydown", (event) => (usingArrows = event.key.startsWith("Arrow")), true);
document.addEventListener("pointerdown", () => {
  usingArrows = false;
  forgetTypedFace();
}, true);

document.addEventListener("click", (event) => {
  const face = within(event, ".faces input");
  if (face && usingArrows) {
    updateUndo();
  } else if (face) {
    if (!nextEmptyDie()) hold(face, HOLD_UNDER_FINGER_MS); // a double tap must not start the next throw
    chooseFace(face);
  } else if (within(event, "#enter") && !nextEmptyDie()) {
    event.preventDefault();
    sendThrow();
  } else if (within(event, "#undo") && chosenFaces().length > 0) {
    event.preventDefault();
    hold(/** @type {HTMLElement} */ (one("#undo")), DOUBLE_TAP_MS); // a double tap must not undo a whole throw too
    clearFaces(chosenFaces());
  }
});
