import { pathToFileURL } from "node:url";

/** Loads the test files that `TEST_FILES` lists into this process, so that they share one browser. */
export async function runTogether(browser) {
  process.env.BROWSERS = browser;
  const imports = process.env.TEST_FILES.split(",").map((file) => `import "${pathToFileURL(file)}";`);
  // As one module, they all declare their tests before the first runs; Node ends the run when it has none waiting.
  await import(`data:text/javascript,${encodeURIComponent(imports.join(""))}`);
}
