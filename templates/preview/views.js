// The sheets, the charts and the sample hand.
import { drawFace, sizeVariables } from "./face.js";
import { chosenCards } from "./filters.js";
import { $, ask, copiesIn, deckOf, game, make, piecesIn } from "./shared.js";

const MM_A_POINT = 25.4 / 72;
const empty = (text) => make("p", { className: "empty" }, text);
let hand = [];

export async function drawSheets() {
  const query = `paper=${encodeURIComponent($("paper").value)}&revision=${game.revision}`;
  if ($("sheets").dataset.query === query) return;
  $("sheets").dataset.query = query;
  try {
    const { pages } = await ask(`sheets?${query}`);
    if ($("sheets").dataset.query !== query) return;
    $("sheets").replaceChildren(...pages.map(([width, height], index) => {
      const style = { "--w": width * MM_A_POINT, "--h": height * MM_A_POINT };
      const name = `Page ${index + 1} of ${pages.length}`;
      return make("figure", {}, make("img", { loading: "lazy", alt: name, style, src: `sheet/${index}?${query}` }), make("figcaption", {}, name));
    }));
  } catch (error) {
    $("sheets").replaceChildren(empty(error.message));
  }
}

export async function drawStats() {
  const { charts } = await ask("charts");
  const sizes = game.decks.map((deck) => [deck.name, copiesIn(game.cards.filter((card) => card.deck === deck.name))]);
  const groups = game.decks
    .filter((deck) => !$("deck").value || deck.name === $("deck").value)
    .map((deck) => [deck.name, charts.filter((each) => each.deck === deck.name)]);
  if (!$("deck").value) groups.unshift(["The whole game", [{ field: "deck", bars: sizes }]]);
  const shown = groups.filter(([, own]) => own.length);
  $("stats").replaceChildren(...shown.flatMap(([name, own]) => [make("h2", {}, name), make("div", { className: "charts" }, ...own.map(chart))]));
  if (!shown.length) $("stats").append(empty("No field sorts this deck into groups."));
}

function chart({ field, bars, mean }) {
  const most = Math.max(...bars.map(([, count]) => count));
  const rows = bars.map(([value, count]) => make("tr", {},
    make("th", { scope: "row" }, value || "(empty)"),
    make("td", {}, make("span", { className: "bar", style: { width: `${(count / most) * 82}%` } }), count)));
  const note = typeof mean === "number" && make("span", {}, `mean ${Number(mean.toFixed(2))}`);
  return make("div", { className: "chart" }, make("h3", {}, `By ${field}`, note), make("table", {}, ...rows));
}

/** With no deck chosen, a hand comes from the largest, with any deck that it is mixed with. */
function drawPile() {
  const cards = chosenCards();
  const piles = game.decks.map((deck) => cards.filter((card) => deck.mixedWith.includes(card.deck)));
  return piles.reduce((best, pile) => (copiesIn(pile) > copiesIn(best) ? pile : best), []);
}

export function deal() {
  const pile = drawPile().flatMap((card) => Array(card.copies).fill(card.key));
  const size = Math.min(pile.length, 30, Math.max(1, Number($("hand-size").value)));
  hand = Array.from({ length: size }, () => pile.splice(Math.floor(Math.random() * pile.length), 1)[0]);
  drawHand();
}

export function drawHand() {
  const pile = drawPile();
  const cards = hand.map((key) => pile.find((card) => card.key === key));
  if (pile.length && (!cards.length || cards.includes(undefined))) return deal();
  const decks = [...new Set(pile.map((card) => card.deck))].join(" and ");
  $("dealt-from").textContent = pile.length ? `from ${piecesIn(pile)} of ${decks}` : "No card matches.";
  const step = Math.min(3.5, 26 / cards.length);
  $("fan").replaceChildren(...cards.filter(Boolean).map((card, index) => {
    const style = { ...sizeVariables(deckOf(card)), "--turn": `${(index - (cards.length - 1) / 2) * step}deg` };
    return make("div", { style }, drawFace(card, "front", $("zoom").value * 1.25));
  }));
}
