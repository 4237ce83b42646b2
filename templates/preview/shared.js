// What every part of the page uses. A game's text only ever goes into text nodes.

export const $ = (id) => document.getElementById(id);

/** The game as the server last described it. */
export const game = { revision: 0, decks: [], cards: [], findings: [] };
export const STEP = "\x1f"; // Joins a field to the steps into its lists and mappings.
export const SEVERITIES = ["error", "warning", "note"];

export const deckOf = (card) => game.decks.find((deck) => deck.name === card.deck);
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const copiesIn = (cards) => cards.reduce((sum, card) => sum + card.copies, 0);

/** As in "52 cards and 30 tokens". */
export function piecesIn(cards) {
  const kinds = new Map(game.decks.map((deck) => [deck.name, deck.kind]));
  const counts = ["card", "token", "board"].map((kind) => [copiesIn(cards.filter((card) => kinds.get(card.deck) === kind)), kind]);
  const parts = counts.filter(([count]) => count).map((pair) => counted(...pair));
  return new Intl.ListFormat("en-GB").format(parts) || "0 cards";
}

export const worstOf = (findings) => SEVERITIES.find((level) => findings.some((each) => each.severity === level));

export function make(tag, properties = {}, ...children) {
  const { style = {}, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export async function ask(address, body) {
  const sending = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, sending);
  if (!response.ok) throw new Error((await response.json()).error);
  return response.json();
}

let toastTimer;
export function toast(text, isError = false) {
  Object.assign($("toast"), { textContent: text, className: isError ? "error" : "" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").textContent = ""), isError ? 9000 : 2500);
}

export function findingElement(finding, ...more) {
  return make("div", { className: `finding ${finding.severity}` }, ...more,
    make("p", {}, make("code", {}, finding.code), ` ${finding.message}`),
    make("p", {}, [finding.place, finding.hint].filter(Boolean).join(" · ")));
}
