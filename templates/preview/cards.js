// The grid of cards. Tiles are kept and changed in place, so scrolling and focus survive a save.
import { drawFace, sizeVariables } from "./face.js";
import { chosenCards } from "./filters.js";
import { $, deckOf, game, make, piecesIn, worstOf } from "./shared.js";

const tiles = new Map();
const sections = new Map();
const nothing = make("p", { className: "empty" }, "No card matches.");
let actions;

export function setUpCards(given) {
  actions = given;
  $("cards").addEventListener("keydown", moveFocus);
}

export function drawCards() {
  const chosen = chosenCards();
  const keys = new Set(game.cards.map((card) => card.key));
  for (const key of tiles.keys()) if (!keys.has(key)) tiles.delete(key);
  const shown = game.decks.map((deck) => drawDeck(deck, chosen.filter((card) => card.deck === deck.name))).filter(Boolean);
  arrange($("cards"), shown.length ? shown : [nothing]);
}

function drawDeck(deck, cards) {
  if (!cards.length) return null;
  if (!sections.has(deck.name)) {
    const add = make("button", { onclick: () => actions.add(deck.name) }, "+ Add a card");
    const heading = make("div", { className: "heading" }, make("h2", {}, deck.name), make("span"), add);
    sections.set(deck.name, make("div", { className: "deck" }, heading, make("div", { className: "grid" })));
  }
  const section = sections.get(deck.name);
  const [, totals, add] = section.firstChild.children;
  totals.textContent = `${piecesIn(cards)} · ${cards.length.toLocaleString("en")} different`;
  add.hidden = cards.every((card) => card.locked);
  arrange(section.lastChild, cards.map(drawTile));
  // One tab stop a deck; the arrow keys move within it.
  if (!section.querySelector('.card[tabindex="0"]')) section.querySelector(".card").tabIndex = 0;
  return section;
}

function drawTile(card) {
  if (!tiles.has(card.key)) {
    const parts = ["sides", "label"].map((className) => make("div", { className }));
    const button = make("button", { className: "card", tabIndex: -1, onclick: () => actions.open(card.key) }, ...parts);
    button.dataset.key = card.key;
    tiles.set(card.key, button);
  }
  const tile = tiles.get(card.key);
  const deck = deckOf(card);
  const zoom = Number($("zoom").value);
  const sides = $("backs").checked && card.back ? ["front", "back"] : ["front"];
  const looks = JSON.stringify([sides.map((side) => card[side]), card.title, card.copies, card.findings, zoom, sizeVariables(deck), deck.shape]);
  if (tile.looks === looks) return tile;
  tile.looks = looks;
  for (const [name, value] of Object.entries(sizeVariables(deck))) tile.style.setProperty(name, value);
  const [faces, label] = tile.children;
  arrange(faces, sides.map((side, index) => drawFace(card, side, zoom, faces.children[index])));
  const worst = worstOf(card.findings);
  const parts = [make("span", {}, card.title), card.copies > 1 && make("small", {}, `×${card.copies}`),
    worst && make("b", { className: `badge ${worst}` }, card.findings.find((each) => each.severity === worst).code)];
  label.replaceChildren(...parts.filter(Boolean));
  return tile;
}

export function markOpen(key) {
  $("cards").querySelector("[aria-current]")?.removeAttribute("aria-current");
  tiles.get(key)?.setAttribute("aria-current", "true");
  tiles.get(key)?.scrollIntoView({ block: "nearest" });
}

export const focusTile = (key) => tiles.get(key)?.focus();

/** Like replaceChildren, but leaves alone the children that are already in place. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function moveFocus(event) {
  const tile = event.target.closest(".card");
  if (!tile) return;
  const row = [...tile.parentNode.children];
  const columns = row.findIndex((other) => other.offsetTop > row[0].offsetTop);
  const at = row.indexOf(tile);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - columns, ArrowDown: at + columns, Home: 0, End: row.length - 1 }[event.key];
  if (to === undefined || (columns < 0 && /Up|Down/.test(event.key))) return;
  event.preventDefault();
  if (!row[to]) return;
  for (const other of row) other.tabIndex = -1;
  row[to].tabIndex = 0;
  row[to].focus();
}
