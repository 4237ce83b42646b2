const STEPS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["week", 7 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Both are in seconds since 1970. */
export function ago(then: number, now = Date.now() / 1000): string {
  const [unit, length] = STEPS.find(([, seconds]) => now - then >= seconds) ?? [];
  if (!unit) return "just now";
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return words.format(-Math.floor((now - then) / length), unit);
}

/** The end of a path tells the most, so folders are dropped from its start. */
export function shortPath(path: string, most: number): string {
  const parts = path.split(/(?=[/\\])/);
  if (path.length <= most || parts.length < 2) return path;
  while (parts.length > 1 && parts.join("").length >= most) parts.shift();
  return `…${parts.join("")}`;
}
