/**
 * Lists the words that are cut off, or that run out of the box drawn round them. What can be
 * scrolled to is not lost.
 */
function clippedWords() {
  const [SLACK, SHAVING_SLACK] = [2, 0.75];
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

  /** @param {CSSStyleDeclaration} style */
  const isDrawn = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || (parseFloat(style.borderLeftWidth) > 0 && parseFloat(style.borderBottomWidth) > 0);

  /**
   * @param {Element} parent
   * @param {DOMRect} line
   * @returns {Element | undefined} The box that a line of text does not fit.
   */
  function tooSmall(parent, line) {
    // A font's box is taller than its letters.
    const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
    let lifted = false;
    for (let box = /** @type {Element | null} */ (parent); box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath !== "none" || /auto|scroll/.test(style.overflowX + style.overflowY)) return undefined;
      const area = box.getBoundingClientRect();
      const outside = line.left < area.left - SLACK || line.right > area.right + SLACK || top < area.top - SLACK || bottom > area.bottom + SLACK;
      const bounds = style.overflowX !== "visible" || (isDrawn(style) && !lifted);
      if (outside && bounds && style.display !== "inline" && style.display !== "contents") return box;
      lifted ||= style.position === "absolute";
      if (style.position === "fixed") break;
    }
    return line.left < -SLACK || line.right > document.documentElement.clientWidth + SLACK ? document.documentElement : undefined;
  }

  /**
   * Goes by the tallest letters and not by the line's own, since a name or a translation may have any.
   * @param {Element} parent
   * @param {DOMRect} line
   * @returns {Element | undefined} The box that would shave a line's accents or tails.
   */
  function tooShort(parent, line) {
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(parent);
    // eslint-disable-next-line tscompat/tscompat -- this runs only in the tests' own browsers
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const letters = pen.measureText("Égjy");
    // eslint-disable-next-line tscompat/tscompat -- this runs only in the tests' own browsers
    const baseline = line.top + letters.fontBoundingBoxAscent;
    const [top, bottom] = [baseline - letters.actualBoundingBoxAscent, baseline + letters.actualBoundingBoxDescent];
    for (let box = /** @type {Element | null} */ (parent); box && box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath !== "none" || /auto|scroll/.test(style.overflowY)) return undefined;
      if (style.overflowY === "visible" || style.display === "inline") continue;
      const area = box.getBoundingClientRect();
      if (baseline > area.bottom) return undefined; // the line is left out whole
      if (top < area.top - SHAVING_SLACK || bottom > area.bottom + SHAVING_SLACK) return box;
    }
    return undefined;
  }

  /** @param {Element} element */
  const nameOf = ({ localName, id, classList }) => [id ? `${localName}#${id}` : localName, ...classList].join(".");

  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [parent, words] = [text.parentElement, text.textContent?.trim()];
    if (!parent || !words || parent.closest("textarea, details:not([open]) > :not(summary)") || getComputedStyle(parent).visibility === "hidden") continue;
    const range = document.createRange();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    for (const check of /\p{L}/u.test(words) ? [tooSmall, tooShort] : [tooSmall]) {
      const box = lines.map((line) => check(parent, line)).find(Boolean);
      if (box) found.push({ Box: `${nameOf(box.parentElement ?? box)} > ${nameOf(box)}`, Words: words, Shaved: check === tooShort });
    }
  }
  return found;
}
