// The side panel: a card's fields, redrawn as they are typed.
import { focusTile, markOpen } from "./cards.js";
import { drawFace } from "./face.js";
import { $, ask, deckOf, findingElement, game, make, STEP, toast } from "./shared.js";

const PICTURE_PX = { width: 330, height: 320 };
let card = null; // As it was on disk when its fields were filled in.
let typed = {};
let drafting = false;
let refresh;

export const hasUnsavedText = () => Object.keys(typed).length > 0;

export function setUpEditor(reload) {
  refresh = reload;
  $("fields").addEventListener("input", onInput);
  $("fields").addEventListener("submit", (event) => (event.preventDefault(), save()));
  $("close").onclick = close;
  $("revert").onclick = () => ((typed = {}), open(card.key));
  $("duplicate").onclick = () => mayLeave() && act("duplicate", card, "Duplicated.");
  $("remove").onclick = () => act("remove", card, `Removed ${card.title}. Undo brings it back.`);
}

const mayLeave = () => !hasUnsavedText() || confirm(`Drop your unsaved changes to ${card.title}?`);

export function open(key, takeFocus = true) {
  if (key !== card?.key && !mayLeave()) return;
  const found = game.cards.find((each) => each.key === key);
  if (found && key === card?.key && hasUnsavedText()) return;
  [card, typed] = [found ?? null, {}];
  $("editor").hidden = !card;
  markOpen(key);
  if (!card) return;
  $("editor-title").textContent = card.title;
  $("place").textContent = card.place;
  Object.assign($("locked"), { hidden: !card.locked, textContent: card.locked });
  $("editor-actions").hidden = Boolean(card.locked);
  const focused = $("fields").contains(document.activeElement) && document.activeElement.name;
  $("fields").replaceChildren(...deckOf(card).fields.flatMap(fieldElements));
  show(card);
  const inputs = [...$("fields").elements];
  const target = inputs.find((input) => input.name === focused) ?? (takeFocus && (inputs.find((input) => !input.readOnly) ?? $("close")));
  if (target) target.focus({ preventScroll: true });
}

export function close() {
  if (!card || !mayLeave()) return;
  const { key } = card;
  typed = {};
  open(null);
  focusTile(key);
}

/** After the files were read again. Typing is kept; saving it is refused if this card changed too. */
export function followDisk() {
  if (!card) return;
  const now = game.cards.find((each) => each.key === card.key);
  if (!now || JSON.stringify(now.values) !== JSON.stringify(card.values)) {
    if (!hasUnsavedText()) open(card.key, false);
    return;
  }
  card = now;
  if (hasUnsavedText()) draft();
  else show(card);
}

export function addTo(deck) {
  const last = game.cards.findLast((each) => each.deck === deck && !each.locked);
  if (mayLeave()) act("add", last, "Added a card.");
}

export const save = () => hasUnsavedText() && act("save", card, "Saved.", typed);

async function act(action, target, done, values = {}) {
  try {
    const { key } = await ask(action, { key: target.key, version: target.version, values });
    typed = {};
    await refresh();
    open(key, action !== "save");
    toast(done);
  } catch (error) {
    toast(error.message, true);
  }
}

function fieldElements(field, index) {
  const paths = Object.keys(card.values).filter((path) => path.split(STEP)[0] === field.key);
  return (paths.length ? paths : [field.key]).flatMap((path, part) => {
    const id = `field-${index}-${part}`;
    const value = card.values[path] ?? "";
    const offersChoices = field.choices && !value.includes("\n");
    const input = offersChoices ? make("input") : make("textarea", { rows: 1, onkeydown: saveOnEnter });
    Object.assign(input, { id, name: path, value, readOnly: Boolean(card.locked) || field.computed, dir: "auto" });
    if (field.key === deckOf(card).copiesField) input.placeholder = "1";
    const label = make("label", { htmlFor: id }, [field.label, ...path.split(STEP).slice(1)].join(" › "));
    if (!offersChoices) return [label, input];
    input.setAttribute("list", `${id}-choices`);
    return [label, input, make("datalist", { id: `${id}-choices` }, ...field.choices.map((value) => make("option", { value })))];
  });
}

function saveOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  save();
}

function onInput({ target }) {
  const isChanged = target.value !== (card.values[target.name] ?? "");
  if (isChanged) typed[target.name] = target.value;
  else delete typed[target.name];
  target.classList.toggle("changed", isChanged);
  $("save").disabled = $("revert").disabled = !hasUnsavedText();
  draft();
}

/** One request at a time, and always a last one for the last keystroke. */
async function draft() {
  if (drafting) return;
  drafting = true;
  const request = () => card && JSON.stringify({ key: card.key, values: typed });
  try {
    for (let sent; card && sent !== request(); ) {
      sent = request();
      const drawn = await ask("draft", JSON.parse(sent));
      if (drawn.key === card?.key) show(hasUnsavedText() ? drawn : card);
    }
  } catch (error) {
    toast(error.message, true);
  } finally {
    drafting = false;
  }
}

function show(version) {
  const deck = deckOf(card);
  const scale = Math.min(PICTURE_PX.width / deck.width, PICTURE_PX.height / deck.height, 6);
  $("editor-face").style.setProperty("--mm", `${scale}px`);
  if (!version.failed || !$("editor-face").firstChild || version === card) {
    const face = drawFace(version, "front", scale, $("editor-face").firstChild ?? undefined);
    if (!face.parentNode) $("editor-face").append(face);
  }
  $("editor-findings").replaceChildren(...version.findings.map((finding) => findingElement(finding)));
  $("save").disabled = $("revert").disabled = !hasUnsavedText();
}
