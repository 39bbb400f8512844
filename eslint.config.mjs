// ESLint and its presets are installed by .ci/run, outside the source tree.

import { createRequire } from "node:module";

const tool = createRequire(new URL(".ci/tools/node/", import.meta.url));
const [js, globals] = [tool("@eslint/js"), tool("globals")];

export default [
  { ignores: [".ci/", ".venv/", "output/"] },
  js.configs.recommended,
  { files: ["assets/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/maker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/browser-check.js", "**/folder-address.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
