import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const inCheckout = ["../.venv/bin/python", "../.venv/Scripts/python.exe"].find(existsSync);
const python = process.env.PYTHON ?? (inCheckout ? resolve(inCheckout) : "python");

/** What a Python module prints, run from the root of the checkout. */
export const printedBy = (module) =>
  execFileSync(python, ["-m", module], { cwd: "..", encoding: "utf8", maxBuffer: 2 ** 26 });
