import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import globals from "globals";

/** Refuses whatever is missing from the browsers that package.json lists under this name. */
const heldTo = (env) => ({ "tscompat/tscompat": ["error", { browserslist: browserslist.loadConfig({ path: ".", env }) }] });

export default [
  js.configs.recommended,
  {
    files: ["internal/**/*.js", "cmd/**/*.js"],
    plugins: { tscompat },
    languageOptions: {
      parser,
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
      sourceType: "script",
      globals: { ...globals.browser, ...globals.worker },
    },
    rules: {
      ...heldTo("production"),
      // Syntax that Safari 15.0 or Chrome 90 cannot read, which would stop the whole script.
      "no-restricted-syntax": ["error", "StaticBlock", "BinaryExpression > PrivateIdentifier", "Literal[regex.pattern=/\\(\\?<[=!]/]", "Literal[regex.flags=/v/]"],
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      // A package's scripts are joined into one, so they share their top level. tsc checks the names.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
    },
  },
  { files: ["internal/host/singlefile/**/*.js"], rules: heldTo("single-file") },
];
