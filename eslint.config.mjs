import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
// It cannot read TypeScript 7, so package.json has version 6 beside that, under the name that it looks for.
import typescript from "typescript-eslint";

export default defineConfig(
  eslint.configs.recommended,
  {
    files: ["{web,bench}/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "web/tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  { files: ["tests/web/*.ts"], extends: [typescript.configs.recommended] },
  { files: ["**/*.mjs"], languageOptions: { globals: { process: "readonly" } } },
);
