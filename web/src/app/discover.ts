import type { Feature } from "./feature";

export const discovered = Object.values(
  import.meta.glob<Feature>("../features/*/index.{ts,tsx}", { eager: true, import: "default" }),
);
