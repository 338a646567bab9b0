import stylelint from "stylelint";
import browserCompat from "stylelint-browser-compat";

const [{ ruleName, rule }] = [browserCompat].flat();

/**
 * A copy of a style sheet without what an old browser can safely skip: a block under `@supports`, and
 * a declaration that follows its own fallback. With var() in it, a declaration is not skipped but
 * cancels the fallback.
 */
function withoutGuarded(root) {
  const copy = root.clone();
  copy.walkAtRules("supports", (block) => void (block.params.startsWith("not ") || block.remove()));
  copy.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (declaration.prev()?.prop === prop && !value.includes("var(")) declaration.remove();
  });
  return copy;
}

const unlessGuarded = (...options) => (root, result) => rule(...options)(withoutGuarded(root), result);

/** Where these are missing, a page looks a little plainer and works the same. */
const cosmetic = [
  "at-rules.media.forced-colors",
  "properties.accent-color",
  "properties.color-scheme",
  "properties.print-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.zoom",
  "selectors.-webkit-inner-spin-button",
];

// The browsers are listed in package.json.
export default {
  plugins: [stylelint.createPlugin(ruleName, Object.assign(unlessGuarded, rule))],
  reportNeedlessDisables: true,
  reportDescriptionlessDisables: true,
  rules: {
    [ruleName]: [true, { allow: { features: cosmetic, partialImplementation: true } }],
    "at-rule-no-unknown": true,
    "color-no-invalid-hex": true,
    "media-feature-name-no-unknown": true,
    "property-no-unknown": true,
    "selector-pseudo-class-no-unknown": true,
    "unit-no-unknown": true,
    // The compatibility rule sees neither nesting nor properties inside @keyframes.
    "max-nesting-depth": 0,
    "property-disallowed-list": [["rotate", "scale", "translate"], { message: "Chrome 90 lacks %s: use transform" }],
  },
};
