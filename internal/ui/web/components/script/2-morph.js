// Changes the page in place, so that focus, scrolling and whatever is unfolded stay as they are.

/**
 * Whether one node can be changed into another. A new data-key makes a new element, which starts
 * its animation again.
 * @param {Node} a
 * @param {Node} b
 */
function alike(a, b) {
  if (!(a instanceof Element && b instanceof Element)) return a.nodeName === b.nodeName;
  return a.nodeName === b.nodeName && ["id", "data-key"].every((key) => a.getAttribute(key) === b.getAttribute(key));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  /** @param {string} name */
  const kept = (name) => name === "open" && old instanceof HTMLDetailsElement;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !kept(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !kept(name)) old.setAttribute(name, value);
  }
}

/**
 * Gives a field its new value, unless the server's has not changed or someone is typing in it.
 * @param {Element} old
 * @param {Element} fresh
 */
function copyValue(old, fresh) {
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    if (old.defaultChecked !== fresh.defaultChecked) old.checked = fresh.defaultChecked;
    const typing = old === document.activeElement;
    if (old.defaultValue !== fresh.defaultValue && !typing) old.value = fresh.defaultValue;
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  copyValue(old, fresh);
  copyAttributes(old, fresh);
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    // What lies before an element that keeps its id has gone.
    const same = child instanceof Element && child.id ? [...old.children].find((c) => c.id === child.id) : null;
    while (same && next && next !== same && next.compareDocumentPosition(same) & Node.DOCUMENT_POSITION_FOLLOWING) {
      next = removeAndStep(next);
    }
    if (next && alike(next, child)) {
      morph(next, child);
      next = next.nextSibling;
    } else {
      old.insertBefore(child, next);
      if (next && !(next instanceof Element && next.id) && next.nodeName === child.nodeName) next = removeAndStep(next);
    }
  }
  while (next) next = removeAndStep(next);
}

/** @param {ChildNode} node */
function removeAndStep(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}

let usingPointer = false;
document.addEventListener("pointerdown", () => (usingPointer = true), true);
document.addEventListener("keydown", () => (usingPointer = false), true);

/**
 * Changes an element in place, and finds a new home for the focus if its own has gone.
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  const focused = document.activeElement;
  const inDock = focused?.closest("#dock");
  morph(old, fresh);
  if (focused?.isConnected) return;
  // To someone who is tapping, a ring round the first face of a die looks as if it had been chosen.
  const firstChoice = usingPointer && one(".faces") ? null : one("#controls :is(input, button)");
  const control = one("#go") ?? firstChoice ?? one("#prompt");
  (inDock ? control : one("#main"))?.focus({ preventScroll: true });
}
