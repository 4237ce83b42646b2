import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const asHtml = "A game's text is never HTML. Use textContent, or a component.";

export default defineConfig(
  { ignores: ["src/protocol.ts"] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    rules: {
      // TypeScript checks names, and knows a component's generics.
      "no-undef": "off",
      // It cannot tell a map that is built and then only read from one that changes.
      "svelte/prefer-svelte-reactivity": "off",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asHtml,
        })),
      ],
    },
  },
);
