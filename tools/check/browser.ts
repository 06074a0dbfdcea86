/** `npm run test:browser -- [FILE]... [--name PATTERN]`: bundles afresh around the engine that was built last. */
import { run } from "../setup/shell";
import { runBrowserTests, selectionOfCommand } from "./node-tests";

const selection = selectionOfCommand();
const { files = [] } = selection;
const needsPackages = !files.length || files.some((file) => file.includes("packages"));
run(process.execPath, ["--import", "tsx", `tools/build/${needsPackages ? "package" : "main"}.ts`, "--keep-engine"]);
runBrowserTests(selection);
