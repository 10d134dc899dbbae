// Run from the project's root, so that it covers assets/ too.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  // Tests leave copies of the built site there.
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["assets/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["assets/sw*.js"], languageOptions: { globals: globals.serviceworker } },
  // A Playwright fixture that needs no other must still take an object pattern.
  { rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
];
