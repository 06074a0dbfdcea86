/** The protocol's types for the npm package, which has none of the constants generated beside them. */
import { readFileSync } from "node:fs";
import ts from "typescript";

const SOURCE = "extension/model/generated.ts";

export function protocolTypes(): string {
  const file = ts.createSourceFile(SOURCE, readFileSync(SOURCE, "utf8"), ts.ScriptTarget.Latest);
  const types = file.statements.filter(ts.isTypeAliasDeclaration);
  return types.map((type) => `${type.getText(file)}\n`).join("");
}
