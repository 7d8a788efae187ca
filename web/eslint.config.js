import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default [
  { ignores: ["generated"] },
  js.configs.recommended,
  ...ts.configs.strictTypeChecked.map((config) => ({ ...config, files: ["src/**/*.{ts,tsx}"] })),
  {
    files: ["src/**/*.{ts,tsx}"],
    languageOptions: {
      parserOptions: { project: ["src/page/tsconfig.json", "src/workers/tsconfig.json"] },
    },
    rules: {
      // So that a new screen, row, shape or effect of the core cannot go unhandled.
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the page.
  { files: ["test/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
];
