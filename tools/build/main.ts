import { build } from "./bundle";

await build();
