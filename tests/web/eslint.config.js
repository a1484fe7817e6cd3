// Paths are relative to the repository's root, where tests/web/lint runs eslint.

import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-len": ["error", 100],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Text must never become markup." })),
      ],
    },
  },
  {
    files: ["examples/web/library/**"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  {
    files: ["examples/web/**"],
    ignores: ["examples/web/library/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
