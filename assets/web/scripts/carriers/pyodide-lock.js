// What Pyodide would read from its own lock file, less the list of packages, since the maker brings its own.

export const LOCK = { info: { abi_version: "2026_0", arch: "wasm32", platform: "emscripten_5_0_3", python: "3.14.2" }, packages: {} };
