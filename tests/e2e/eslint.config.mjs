import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the checkout, where `./build.sh check` runs eslint.
export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Classic scripts that share one scope with miniquad's loader. tsc checks their names.
    files: ["assets/web/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: globals.node } },
  // Parts of these run in the page.
  { files: ["tests/e2e/web/*.mjs"], languageOptions: { globals: globals.browser } },
];
