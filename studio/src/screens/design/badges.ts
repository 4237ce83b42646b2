/** A small shape that is there to show one field, such as a disc under a cost. */

import { design } from "./design.svelte";
import { boundsOnCard, centreOf, holds, surface } from "./geometry";
import { isBare } from "./names";
import { readField } from "./properties/bindings/bindings";
import { readCondition, writeCondition } from "./properties/bindings/conditions";
import { hasJinja } from "./properties/bindings/templates";
import { ownHead, saveHead } from "./properties/blocks";
import { comparingFilter, keyOf, labelOf, valueOnCard } from "./properties/fields";
import { type Box, isInside, lineage } from "./tree";

const MOST_OF_THE_CARD = 0.08;

const codeIn = (text: Box) => design.source(text, text.tag?.content).trim();

/** Its own texts, and those that only lie on it. */
function textsOn(badge: Box): Box[] {
  const liesOn = (box: Box) =>
    box.parent === badge.parent && holds(boundsOnCard(badge), centreOf(boundsOnCard(box)));
  return design.boxes.filter(
    (box) =>
      box.holds === "text" && box.state !== "absent" && (isInside(box, badge) || liesOn(box)),
  );
}

/** The badge that the element is or is part of, if it stays on cards that have nothing to show in it. */
export function emptyBadge(box: Box) {
  const most = MOST_OF_THE_CARD * surface(design.root?.area ?? [0, 0, 0, 0]);
  const badge = lineage(box).findLast((each) => !isBare(each) && surface(each.area) < most);
  if (!badge?.tag || badge.state !== "placed") return null;
  const texts = textsOn(badge);
  const [code = "", other] = new Set(texts.map(codeIn).filter(hasJinja));
  const named = !other && readField(code)?.field;
  if (!named) return null;

  const [field, head] = [keyOf(named), ownHead(badge, "if")];
  const blocks = lineage(badge).flatMap(({ tag }) => tag?.blocks ?? []);
  const isAsked = [head, ...blocks.map((block) => block.head)].some((each) => each.includes(named));
  const condition = head ? readCondition(head) : { joiner: "and" as const, rules: [] };
  const count = design.cards.filter((card) => !valueOnCard(field, card)).length;
  if (isAsked || !count || condition?.joiner !== "and") return null;

  const beside = texts.filter(
    (text) => text.parent === badge.parent && ownHead(text, "if") === head,
  );
  const rules = [...condition.rules, { field, test: "filled" as const, values: [] }];
  const keys = [...new Set([badge, ...beside])].map(({ key }) => key);
  const hide = () =>
    saveHead(keys, "if", writeCondition({ joiner: "and", rules }, comparingFilter));
  return { label: labelOf(field), count, hide };
}
