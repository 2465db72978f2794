import { expect, inject, test } from "vitest";
import type { Refusal, Schemas } from "../src/api";
import { entry } from "../src/catalogue/templates";
import { wordReasons, wordRefusal } from "../src/catalogue/wording";

declare module "vitest" {
  interface ProvidedContext {
    worded: { paragraphs: Schemas["ReasonView"][][]; refusals: Refusal[] };
  }
}

const { paragraphs, refusals } = inject("worded");
const codesIn = (told: { code: string }[]) => new Set(told.map(({ code }) => code)).size;

test("the page words reasons as Python does, from their codes and facts alone", () => {
  expect(codesIn(paragraphs.flat())).toBeGreaterThan(50);
  for (const reasons of paragraphs) {
    const wordless = reasons.map((reason) => ({ ...reason, text: "" }));
    expect(wordReasons(wordless)).toEqual(reasons.map(({ text }) => text));
  }
});

test("and refusals, but for its own way of quoting", () => {
  const unquoted = (sentence: string) => sentence.replace(/["'“].*["'”]/s, "…");
  const shared = refusals.filter(({ code }) => !entry("refusals", `${code}.page`));
  expect(codesIn(shared)).toBeGreaterThan(20);
  for (const refusal of shared) {
    expect(unquoted(wordRefusal({ ...refusal, message: "" }))).toBe(unquoted(refusal.message));
  }
});

test("a page may have words of its own for a refusal", () => {
  const refusal = { code: "stale_action", facts: { number: 4 }, message: "" };
  expect(wordRefusal(refusal)).toBe("The match has moved on. Look at the board, and try again.");
});

test("what the catalogue cannot word is told in the server's words", () => {
  expect(wordRefusal({ code: "house_rule", facts: {}, message: "Not here." })).toBe("Not here.");
  const stored = { code: "shots", facts: {}, choices: null, text: "It leaves a shot." };
  expect(wordReasons([stored])).toEqual([stored.text]);
});
