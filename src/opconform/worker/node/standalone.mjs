// Copies definitions out of our modules, with what they use, so that a reproducer runs the very same code.

import { readFileSync } from "node:fs";

const DEFINITION = /^(?:\/\/.*\n)*(?:export )?(?:async )?(?:function\*?|class|const|let) (\w+).*\n(?:(?:[ )\]}].*)?\n)*/gm;

// The imports of a module, and the source of each named definition and of those that it needs.
export function standalone(url, names) {
  const source = readFileSync(url, "utf8");
  const definitions = new Map([...`${source}\n`.matchAll(DEFINITION)].map(([text, name]) => [name, text]));
  const needed = new Set(names);
  for (const name of needed) {
    for (const [word] of definitions.get(name).matchAll(/(?<!\w|[^.]\.)\w+/g)) {
      if (definitions.has(word)) needed.add(word);
    }
  }
  const bodies = [...definitions].filter(([name]) => needed.has(name));
  const imports = source.match(/^import .*$/gm) ?? [];
  return [imports.join("\n"), ...bodies.map(([, text]) => text.replace(/^export /m, "").trim())].join("\n\n").trim();
}

export function literal(value) {
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${literal(item)}`);
  return `{${fields.join(", ")}}`;
}
