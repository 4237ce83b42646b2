// Follows the server, and ties the controls to the views.
import { drawCards, setUpCards } from "./cards.js";
import { addTo, close, followDisk, hasUnsavedText, open, save, setUpEditor } from "./editor.js";
import { updateChoices } from "./filters.js";
import { $, ask, counted, findingElement, game, make, piecesIn, SEVERITIES, toast, worstOf } from "./shared.js";
import { deal, drawHand, drawSheets, drawStats } from "./views.js";

const VIEWS = { cards: drawCards, sheets: drawSheets, stats: drawStats, hand: drawHand };
const MOST_FINDINGS_LISTED = 200;
let view = "cards";

function draw() {
  updateChoices();
  const root = document.documentElement.style;
  root.setProperty("--zoom", $("zoom").value);
  root.setProperty("--mm", `${$("zoom").value}px`);
  root.setProperty("--vision", $("vision").value ? `url(#${$("vision").value})` : "none");
  $("workspace").classList.toggle("guides", $("guides").checked);
  const hasErrors = worstOf(game.findings) === "error";
  Object.assign($("download"), {
    href: `cards.pdf?paper=${encodeURIComponent($("paper").value)}${hasErrors ? "&force=1" : ""}`,
    textContent: hasErrors ? "Download anyway" : "Download PDF",
  });
  VIEWS[view]();
}

function showView(name) {
  view = name;
  for (const button of $("views").children) {
    button.setAttribute("aria-pressed", button.dataset.view === name);
    $(button.dataset.view).hidden = button.dataset.view !== name;
  }
  $("scroller").scrollTop = 0;
  draw();
}

function drawFindings() {
  const counts = SEVERITIES.map((level) => [game.findings.filter((each) => each.severity === level).length, level]);
  $("health").textContent = counts.filter(([count]) => count).map((pair) => counted(...pair)).join(", ") || "No problems";
  $("health").className = worstOf(game.findings) ?? "";
  const listed = SEVERITIES.flatMap((level) => game.findings.filter((each) => each.severity === level));
  const heading = game.stale ? "A file cannot be read. These are the last good cards." : $("health").textContent;
  $("problems").replaceChildren(make("h2", {}, heading), ...listed.slice(0, MOST_FINDINGS_LISTED).map((finding) => {
    const show = () => (listFindings(false), open(`${finding.deck}/${finding.card}`));
    return findingElement(finding, finding.card && !game.stale && make("button", { onclick: show }, `Show ${finding.card}`));
  }));
}

function listFindings(shown) {
  $("problems").hidden = !shown;
  $("health").setAttribute("aria-expanded", shown);
}

function choosePaper(value) {
  if (![...$("paper").options].some((option) => option.value === value)) {
    $("paper").append(make("option", { value }, value[0].toUpperCase() + value.slice(1)));
  }
  $("paper").value = value;
}

function take(state) {
  const wasStale = game.stale;
  if (state.cards) {
    if (state.paper !== game.paper) choosePaper(state.paper.toLowerCase());
    Object.assign(game, state);
    document.title = `${game.title} · cardgen`;
    $("title").textContent = game.title;
    $("totals").textContent = piecesIn(game.cards);
    Object.assign($("undo"), { disabled: !game.undo, title: game.undo ? `Undo ${game.undo}` : "" });
    drawFindings();
    if (game.stale || wasStale) listFindings(game.stale);
    draw();
    followDisk();
  }
  game.revision = state.revision;
}

const refresh = async () => take(await ask("state"));

async function follow() {
  for (;;) {
    let state;
    try {
      state = await ask(`state?after=${game.revision}`);
    } catch {
      toast("cardgen has stopped. Run `cardgen preview` again, and open its new address.", true);
      await new Promise((wake) => setTimeout(wake, 3000));
    }
    if (state?.revision >= game.revision) take(state);
  }
}

async function undo() {
  const what = game.undo;
  try {
    await ask("undo", {});
    await refresh();
    toast(`Undid ${what}.`);
  } catch (error) {
    toast(error.message, true);
  }
}

function onKey(event) {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox], [type=range])");
  const command = (event.ctrlKey || event.metaKey) && event.key;
  if (event.key === "Escape") $("problems").hidden ? close() : listFindings(false);
  else if (command === "s") save();
  else if (command === "z" && !isTyping) undo();
  else if (event.key === "/" && !isTyping) $("search").focus();
  else return;
  if (event.key !== "Escape") event.preventDefault();
}

async function addVisionFilters() {
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, rows] of Object.entries(await ask("vision"))) {
    const matrix = svg("feColorMatrix");
    matrix.setAttribute("values", [...rows.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" "));
    $("filters").appendChild(Object.assign(svg("filter"), { id: name })).append(matrix);
  }
}

setUpCards({ open, add: addTo });
setUpEditor(refresh);
$("tools").addEventListener("input", draw);
$("paper").onchange = draw;
$("views").onclick = ({ target }) => target.dataset.view && showView(target.dataset.view);
$("health").onclick = () => listFindings($("problems").hidden);
$("undo").onclick = undo;
$("deal").onclick = $("hand-size").oninput = deal;
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => hasUnsavedText() && event.preventDefault());
addVisionFilters();
follow();
