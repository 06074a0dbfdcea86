/** `npm start`, or `npm start firefox`. */
import { build } from "./bundle";
import { run } from "./shell";

const [browser = "chrome"] = process.argv.slice(2);
if (browser !== "chrome" && browser !== "firefox")
  throw new Error(`"${browser}" is not a browser; use chrome or firefox.`);
await build();
run(process.execPath, ["--import", "tsx", "tests/demo.js", browser]);
