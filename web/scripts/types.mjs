// Writes src/api/schema.d.ts from the server's own description of its API.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const inCheckout = ["../.venv/bin/python", "../.venv/Scripts/python.exe"].find(existsSync);
const python = process.env.PYTHON ?? inCheckout ?? "python";
const schema = execFileSync(python, ["-m", "barpoint.server.openapi"], { encoding: "utf8" });

// openapi-fetch widens a reply's tuples to arrays, so they are declared as arrays to begin with.
function untuple(_, value) {
  if (!value?.prefixItems) return value;
  const { prefixItems, ...array } = value;
  return { ...array, items: { anyOf: prefixItems } };
}

const types = await openapiTS(JSON.parse(schema, untuple), { defaultNonNullable: false });
writeFileSync("src/api/schema.d.ts", astToString(types));
