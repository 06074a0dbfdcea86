/** `npm run build`. */
import { build } from "./bundle";
import { optionsOfCommand } from "./options";

await build(optionsOfCommand());
