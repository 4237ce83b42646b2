/** What the editor offers: from the table of elements, the deck, the theme and the game's files. */
import {
  snippetCompletion,
  startCompletion,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { pictureList } from "@/pickers/pictures";
import { game } from "@/state/game.svelte";
import { call } from "@/state/server";
import { stepCode } from "../properties/bindings/expressions";
import { codeOf } from "../properties/bindings/templates";
import { SHADES, writeThemePart } from "../properties/bindings/theme-parts";
import { fieldChoices } from "../properties/fields";
import { elementLabel, wordingOf } from "../properties/labels";
import { themeParts } from "../properties/sources";
import { theme } from "../properties/theme/theme.svelte";
import { vocabulary } from "../properties/vocabulary.svelte";
import { contextAt, type Context } from "./context";

const offered = (words: string | string[]): Completion[] =>
  (Array.isArray(words) ? words : words.split(" ")).map((label) => ({ label }));

const STATEMENTS =
  "if elif else endif for endfor set import include extends block endblock macro endmacro";
const MEMBERS: Record<string, string> = {
  theme: "fonts weights colors palette types emblems",
  game: "title name players params language glossary",
  deck: "name count distinct width height fields roles cards",
  loop: "index index0 first last length",
};

/** A name that cannot follow a dot takes the dot's place, in brackets. */
const member = (label: string, detail?: string): Completion => ({
  label,
  detail,
  apply(view, _, from, to) {
    const insert = stepCode(label);
    view.dispatch({
      changes: { from: from - 1, to, insert },
      selection: { anchor: from - 1 + insert.length },
      userEvent: "input.complete",
    });
  },
});

function members(owner: string): Completion[] {
  const [, group] = /^theme\.(fonts|weights|colors)$/.exec(owner) ?? [];
  if (owner === "card" || owner === "deck.fields")
    return fieldChoices().map(({ value, detail }) => member(value, detail));
  if (group) return Object.keys(theme.state?.[group as "fonts"] ?? {}).map((name) => member(name));
  if (/^theme\.(colors\.[^.]+|(types|palette)\[.*)$/.test(owner)) return offered(SHADES);
  return Object.hasOwn(MEMBERS, owner) ? offered(MEMBERS[owner] ?? []) : [];
}

async function values(element: string, attribute: string, typed: string): Promise<Completion[]> {
  const kind = vocabulary()?.elements[element]?.attributes[attribute];
  const request = { game: game.id };
  const named: Record<string, () => Promise<string[]> | string[]> = {
    flag: () => ["true", "false"],
    card: () => game.cards.map(({ id }) => id),
    font: async () => (await call("fonts.list", request)).fonts.map(({ family }) => family),
    picture: async () => (await pictureList()).pictures.map(({ name }) => name),
    async icon() {
      const { own, bundled } = await call("icons.search", {
        ...request,
        query: typed.slice(0, 100),
      });
      return [...own, ...bundled].map(({ name }) => name);
    },
  };
  if (!kind) return [];
  const names = await Promise.resolve(named[kind.kind]?.()).catch(() => []);
  const own = [...kind.choices, ...(names ?? [])].map((label) => ({ label, apply: codeOf(label) }));
  return [...own, ...offered(themeParts(kind.kind).map(writeThemePart))];
}

function attribute(name: string): Completion {
  const { label, help } = wordingOf(name);
  const completion = snippetCompletion(`${name}="\${}"`, {
    label: name,
    detail: label,
    info: help,
  });
  const write = completion.apply as Exclude<Completion["apply"], string | undefined>;
  return { ...completion, apply: (view, ...rest) => (write(view, ...rest), startCompletion(view)) };
}

function offers(context: Context, text: string): Completion[] | Promise<Completion[]> {
  const { elements = {}, filters = [] } = vocabulary() ?? {};
  switch (context.kind) {
    case "element": {
      const holds = elements[context.parent ?? ""]?.holds;
      const fitting = Object.entries(elements).filter(
        ([, { standsIn }]) => !holds || standsIn.includes(holds),
      );
      return fitting.map(([label]) => ({ label, detail: elementLabel(label) }));
    }
    case "end-tag":
      return context.parent ? [{ label: context.parent, apply: `${context.parent}>` }] : [];
    case "attribute":
      return Object.keys(elements[context.element]?.attributes ?? {})
        .filter((name) => !context.written.includes(name))
        .map(attribute);
    case "value":
      return values(context.element, context.attribute, context.typed);
    case "member":
      return members(context.owner);
    case "filter":
      return offered(filters);
    case "test":
      return offered("filled number defined odd even");
    case "statement":
      return offered(STATEMENTS);
    case "name": {
      const own = [...text.matchAll(/\b(?:set|for|as|macro)\s+(\w+)/g)].map(
        ([, name = ""]) => name,
      );
      return offered([
        ...new Set([
          "card",
          "deck",
          "game",
          "params",
          "number",
          "range",
          ...(theme.exists ? ["theme"] : []),
          ...own,
        ]),
      ]);
    }
  }
}

export const completeLayout: CompletionSource = async ({ state, pos, explicit }) => {
  const context = contextAt(state.sliceDoc(0, pos));
  const waits = context?.kind === "name" || context?.kind === "attribute";
  if (!context || (waits && !context.typed && !explicit)) return null;
  return { from: pos - context.typed.length, options: await offers(context, state.doc.toString()) };
};
