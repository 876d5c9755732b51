import { lint, TARGETS } from "./lint.mjs";

const faults = lint(TARGETS);
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error("Use something older, or guard each use as docs/screens.md shows.");
  process.exitCode = 1;
}
