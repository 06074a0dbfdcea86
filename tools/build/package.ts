/** Writes the stores' zips, the source archive and the npm package into dist/packages. The same sources give the same bytes. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { zipSync } from "fflate";
import manifest from "../../manifest.json";
import { output, run } from "../setup/shell";
import { build, filesIn } from "./bundle";
import { optionsOfCommand } from "./options";

const options = optionsOfCommand();
const { dist } = options;
const OUT = join(dist, "packages");

function zip(name: string, folder: string, files: string[]): void {
  const contents = Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))]));
  // Zip dates are local times, so this one is too.
  const bytes = zipSync(contents, { level: 9, mtime: new Date(2020, 0, 1) });
  const path = join(OUT, `tilewise-${manifest.version}-${name}.zip`);
  writeFileSync(path, bytes);
  console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`);
}

await build(options);
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
for (const browser of ["chrome", "firefox"]) zip(browser, join(dist, browser), filesIn(join(dist, browser)));
// An unpacked source archive is no repository, and has no need to archive itself.
const sources = output("git", ["ls-files", "-z"])
  .split("\0")
  .filter((file) => file && existsSync(file));
if (sources.length) zip("source", ".", sources);
run("npm", ["pack", resolve(dist, "npm"), "--silent", "--pack-destination", OUT]);
