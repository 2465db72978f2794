import { signal } from "@preact/signals";

function read() {
  const [path = "", search = ""] = location.hash.slice(1).split(/\?(.*)/);
  return { path: path.startsWith("/") ? path : "/", query: new URLSearchParams(search) };
}

/** The part of the address after the `#`. */
export const address = signal(read());

addEventListener("hashchange", () => {
  address.value = read();
});

/** The `href` of a page: `link("/editor", { id })`. */
export function link(path: string, query: Record<string, string | number> = {}): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return pairs.length ? `#${path}?${new URLSearchParams(pairs)}` : `#${path}`;
}

export function navigate(path: string, { replace = false } = {}): void {
  const hash = path.startsWith("#") ? path : `#${path}`;
  if (replace) location.replace(hash);
  else location.hash = hash;
}

/** The values of a pattern's `:names` in a path, or null if the path does not fit. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const [wanted, given] = [pattern.split("/"), path.split("/")];
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? "";
    if (part.startsWith(":") && value) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}
