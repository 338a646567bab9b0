// Only the browser knows how much room a translation takes in its fonts, so it has the last word on the
// size of type. Lines and boxes to write in keep their size.

/** Sets type smaller wherever a page is too tall for its sheet, or a word is too wide for its box. */
function fitPaper() {
  const pages = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main > .page")]);
  for (const page of pages) {
    page.classList.add("fitted");
    page.style.setProperty("zoom", "1"); // a phone shows a page smaller than it prints
    scaleType(page, 1);
  }
  shrinkToFit(pages, isTooTall, scaleType);

  const boxes = pages.flatMap((page) => /** @type {HTMLElement[]} */ ([...page.querySelectorAll("th, td, h2, h3")])).filter(isTooWide);
  const before = new Map(boxes.map((box) => [box, typeOf(box)]));
  const hopeless = shrinkToFit(boxes, isTooWide, (box, scale) => {
    const was = before.get(box) ?? typeOf(box);
    box.style.fontSize = `${was.size * scale}px`;
    scaleType(box, was.scale * scale);
  });
  // A word that only just fits touches the line at its end.
  for (const box of boxes) box.style.letterSpacing = "-0.02em";
  for (const box of hopeless) box.style.overflowWrap = "break-word";
  // Broken words take more lines.
  shrinkToFit(pages.filter((page) => hopeless.some((box) => page.contains(box))), isTooTall, scaleType);

  for (const page of pages) page.style.removeProperty("zoom");
}

/**
 * @param {HTMLElement} element
 * @param {number} scale
 */
function scaleType(element, scale) {
  element.style.setProperty("--type", String(scale));
}

/** @param {HTMLElement} element */
function typeOf(element) {
  const style = getComputedStyle(element);
  return { size: parseFloat(style.fontSize), scale: Number(style.getPropertyValue("--type")) };
}

/** @param {HTMLElement} box */
function isTooWide(box) {
  return box.scrollWidth > box.clientWidth + 1;
}

/** @param {HTMLElement} page */
function isTooTall(page) {
  const { height, minHeight } = getComputedStyle(page);
  return parseFloat(height) > parseFloat(minHeight) + 1.5; // a sheet has a millimetre to spare for rounding
}

/**
 * Searches by halves for the largest scale at which each element fits. All of them take each step
 * together, because a step lays the document out again. Those that fit at no scale that is easy to read
 * are left at full size, and returned.
 * @param {HTMLElement[]} elements
 * @param {(element: HTMLElement) => boolean} isMisfit
 * @param {(element: HTMLElement, scale: number) => void} resize
 */
function shrinkToFit(elements, isMisfit, resize) {
  const tooSmall = 0.6;
  const searches = elements.filter(isMisfit).map((element) => ({ element, fits: tooSmall }));
  for (const step of [0.2, 0.1, 0.05, 0.025]) {
    for (const { element, fits } of searches) resize(element, fits + step);
    for (const search of searches) search.fits += isMisfit(search.element) ? 0 : step;
  }
  for (const { element, fits } of searches) resize(element, fits === tooSmall ? 1 : fits);
  return searches.filter(({ fits }) => fits === tooSmall).map(({ element }) => element);
}
