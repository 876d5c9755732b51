// These come from the system's packages. Unlike `import`, `require` looks in the folders that NODE_PATH names.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const compatData = require("@mdn/browser-compat-data");
export const cssTree = require("css-tree");
export const ts = require("typescript");
