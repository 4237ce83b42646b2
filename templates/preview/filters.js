// The search box and the filters by deck, field and finding.
import { $, game, make, STEP } from "./shared.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const haystacks = new WeakMap();

function offer(id, everything, options) {
  const select = $(id);
  const wanted = JSON.stringify(options);
  if (select.dataset.options === wanted) return;
  const chosen = select.value;
  select.dataset.options = wanted;
  select.replaceChildren(...[["", everything], ...options].map(([value, label]) => make("option", { value }, label)));
  select.value = options.some(([value]) => value === chosen) ? chosen : "";
}

const distinct = (values) => [...new Set(values)];

function headingOf(path) {
  const [key, ...steps] = path.split(STEP);
  const decks = game.decks.filter((deck) => !$("deck").value || deck.name === $("deck").value);
  const field = decks.flatMap((deck) => deck.fields).find((each) => each.key === key);
  return [field?.label ?? key, ...steps].join(" › ");
}

export function updateChoices() {
  offer("deck", "All decks", game.decks.map((deck) => [deck.name, deck.name]));
  const cards = game.cards.filter((card) => !$("deck").value || card.deck === $("deck").value);
  const paths = distinct(cards.flatMap((card) => Object.keys(card.values))).filter((path) => !/\x1f\d/.test(path));
  offer("field", "Any field", paths.map((path) => [path, headingOf(path)]));
  const values = distinct(cards.map((card) => card.values[$("field").value]).filter(Boolean));
  values.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  offer("value", "Is filled", values.slice(0, 300).map((value) => [value, value.slice(0, 40)]));
  $("value").hidden = !$("field").value;
  const codes = distinct(game.cards.flatMap((card) => card.findings.map((finding) => finding.code))).sort();
  offer("finding", "Findings or none", [["*", "With any finding"], ...codes.map((code) => [code, code])]);
}

export function chosenCards() {
  const words = folded($("search").value).split(/\s+/).filter(Boolean);
  const [deck, field, value, code] = ["deck", "field", "value", "finding"].map((id) => $(id).value);
  return game.cards.filter((card) => {
    if (!haystacks.has(card)) haystacks.set(card, folded([card.id, ...Object.values(card.values)].join("\n")));
    return (!deck || card.deck === deck)
      && (!field || (value ? card.values[field] === value : card.values[field]))
      && (!code || card.findings.some((finding) => code === "*" || finding.code === code))
      && words.every((word) => haystacks.get(card).includes(word));
  });
}
