/** `npm start`, or `npm start firefox`. */
import { build } from "../build/bundle";
import { run } from "../setup/shell";

const [browser = "chrome"] = process.argv.slice(2);
if (browser !== "chrome" && browser !== "firefox")
  throw new Error(`"${browser}" is not a browser; use chrome or firefox.`);
await build();
run(process.execPath, ["--import", "tsx", "tools/demo/show.js", browser]);
