import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreRegExpLiterals: true }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Text from players must stay text." },
      ],
    },
  },
  { ignores: ["server/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["package/**", "page/**"], languageOptions: { globals: globals.node } },
];
