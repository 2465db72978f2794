// Writes src/api/schema.d.ts from the server's own description of its API.
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { printedBy } from "./python.mjs";

const schema = printedBy("barpoint.server.openapi");

// openapi-fetch widens a reply's tuples to arrays, so they are declared as arrays to begin with.
function untuple(_, value) {
  if (!value?.prefixItems) return value;
  const { prefixItems, ...array } = value;
  return { ...array, items: { anyOf: prefixItems } };
}

const types = await openapiTS(JSON.parse(schema, untuple), { defaultNonNullable: false });
writeFileSync("src/api/schema.d.ts", astToString(types));
