// Tells screen readers what has changed.
//
//   data-say  marks what they are told when it changes

/**
 * An element's words, with pictures read by their labels.
 * @param {Node} node
 * @returns {string}
 */
function spoken(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const label = node.getAttribute("aria-label");
  return label ? `${label}, ` : [...node.childNodes].map(spoken).join("");
}

const wordsOnShow = () => [...document.querySelectorAll("[data-say]")].map(spoken).join(" ").replace(/\s+/g, " ").trim();
let lastSaid = wordsOnShow();

whenShown(() => {
  const words = wordsOnShow();
  const key = words + (one("[data-say][data-key]")?.dataset.key ?? "");
  if (words && key !== lastSaid) announcer.replaceChildren(words);
  lastSaid = key;
});
