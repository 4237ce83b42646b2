/** The page's address, as in `#/GAME/cards?deck=items&q=fire`. */

export const SCREENS = ["home", "design", "cards", "check", "print"] as const;
export type Screen = (typeof SCREENS)[number];
export type Params = Record<string, string>;

export interface Address {
  game: string | null;
  screen: Screen;
  params: Params;
}

export function parseAddress(hash: string): Address {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [game, name] = path.split("/");
  const params = Object.fromEntries(new URLSearchParams(query.join("?")));
  if (!game || game === "home") return { game: null, screen: "home", params };
  return { game, screen: SCREENS.find((screen) => screen === name) ?? "cards", params };
}

export function hashOf({ game, screen, params }: Address): string {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `#/${game ? `${game}/${screen}` : "home"}${query.size ? `?${query}` : ""}`;
}
