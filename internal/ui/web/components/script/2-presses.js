// A press never lands on a control that has only just appeared under the finger. Such a control is
// held: for a moment, it ignores presses.

/** Where the last press was, a second one may be on its way. */
const HOLD_UNDER_FINGER_MS = 700;
/** After a change that nobody here asked for, a press this soon was aimed at what was there before. */
const HOLD_UNPROMPTED_MS = 300;
const CONTROLS = "a[href], button, summary, input[type=radio], input[type=checkbox]";

/** @typedef {{meaning: string, area: DOMRect}} Placed A control as the user saw it. */

/** @type {Map<Element, number>} Each held control, with the timer that releases it. */
const heldControls = new Map();
/** @type {(Placed & {byKey: boolean}) | undefined} */
let lastPress;
/** Whether the user has done anything since the page last changed. */
let prompted = false;

/**
 * What a press on a control is taken to mean. Pressing the same thing again is never held up.
 * @param {Element} control
 */
function meaningOf(control) {
  const action = `${control.getAttribute("name")}=${control.getAttribute("value")}`;
  if (control instanceof HTMLInputElement) return action;
  // Roll is the same button whoever it is labelled for, but not when it is the computer's.
  if (control.matches("[data-single]:not([data-auto]) #go")) return action;
  const label = control.textContent ?? "";
  return control.matches("form[method=post] button") ? `${label} ${action}` : label;
}

/**
 * @param {Element} control
 * @returns {Placed}
 */
const placed = (control) => ({ meaning: meaningOf(control), area: (control.closest("label") ?? control).getBoundingClientRect() });

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * Whether a control lies mostly where it did, so that a finger aimed at it before still means it.
 * @param {DOMRect} before
 * @param {DOMRect} now
 */
function stayedPut(before, now) {
  const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
  return before.left <= x && x <= before.right && before.top <= y && y <= before.bottom;
}

/**
 * @param {Element} control
 * @param {number} ms
 */
function hold(control, ms) {
  clearTimeout(heldControls.get(control));
  heldControls.set(control, setTimeout(() => {
    heldControls.delete(control);
    showState();
  }, ms));
  if (heldControls.size === 1) showState();
}

/**
 * @param {Element} control
 * @param {Placed | undefined} before How it was before the page changed, if it was there.
 */
function holdIfNew(control, before) {
  const now = placed(control);
  const same = before?.meaning === now.meaning;
  if (lastPress) {
    const underFinger = lastPress.byKey ? control === document.activeElement : overlap(now.area, lastPress.area);
    const wasThere = same && (lastPress.byKey || overlap(before.area, lastPress.area));
    // A new field is a new question, such as the next throw, even if its answers are the same.
    const repeat = now.meaning === lastPress.meaning && !(control instanceof HTMLInputElement);
    if (underFinger && !wasThere && !repeat) return hold(control, HOLD_UNDER_FINGER_MS);
  }
  const unmoved = same && stayedPut(before.area, now.area);
  if (!prompted && !unmoved && !heldControls.has(control)) hold(control, HOLD_UNPROMPTED_MS);
}

/**
 * Makes a change to the page's content, holds the controls that it brings, and tells the other scripts.
 * @param {() => void} change
 */
function changePage(change) {
  const before = new Map(allOf(CONTROLS).map((control) => [control, placed(control)]));
  change();
  for (const control of allOf(CONTROLS)) holdIfNew(control, before.get(control));
  prompted = false;
  showState();
  document.dispatchEvent(new Event("dicebout:shown"));
}

addEventListener("click", (event) => {
  const control = within(event, CONTROLS);
  if (!control) return;
  if (heldControls.has(control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  // A tap on a label reaches its field as a click with no count, as a key's does.
  lastPress = { ...placed(control), byKey: event.detail === 0 && !(control instanceof HTMLInputElement) };
  prompted = true;
}, true);

for (const action of ["input", "popstate"]) addEventListener(action, () => (prompted = true), true);
