/** `npm run test:unit -- [FILE]... [--name PATTERN]`. */
import { runUnitTests, selectionOfCommand } from "./node-tests";

runUnitTests(selectionOfCommand());
