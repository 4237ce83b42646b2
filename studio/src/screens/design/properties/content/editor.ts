/** A small editor in which fields are chips among the words. */
import { EditorState, type Range } from "@codemirror/state";
import { Decoration, EditorView, placeholder, WidgetType } from "@codemirror/view";
import { field, FROM_OUTSIDE, prose } from "@/ui/editing";
import { readField } from "../bindings/bindings";
import { expressionIn } from "../bindings/templates";
import { labelOf } from "../fields";
import { elementLabel } from "../labels";
import { codeFor, pairsOf, STAND_IN, standIn, tagIn } from "./tokens";

const STYLES: Record<string, string> = {
  b: "font-weight: 700",
  i: "font-style: italic",
  u: "text-decoration: underline",
  s: "text-decoration: line-through",
};

function lookOf(code: string): [className: string, text: string] {
  const [bound, tag, expression] = [readField(code), tagIn(code), expressionIn(code)];
  if (bound) return ["chip", labelOf(bound.field)];
  if (expression)
    return expression === "game.title" ? ["chip", "Game’s title"] : ["chip code", expression];
  if (!tag) return ["", code.trim() ? "" : " "];
  if (tag.edge !== "whole") return ["edge", tag.edge === "start" ? "‹" : "›"];
  return ["chip plain", /\sname="([^"{]+)"/.exec(code)?.[1] ?? elementLabel(tag.name)];
}

class Chip extends WidgetType {
  constructor(readonly code: string) {
    super();
  }
  eq = (other: Chip) => other.code === this.code;
  ignoreEvent = () => false;
  toDOM() {
    const [className, textContent] = lookOf(this.code);
    const tag = tagIn(this.code);
    const title = tag ? elementLabel(tag.name) : textContent;
    return Object.assign(document.createElement("span"), { className, textContent, title });
  }
}

const decorations = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const found = [...doc.toString().matchAll(STAND_IN)].map(({ 0: sign, index }) => ({
    code: codeFor(sign),
    index,
  }));
  const ranges: Range<Decoration>[] = found.map(({ code, index }) =>
    Decoration.replace({ widget: new Chip(code) }).range(index, index + 2),
  );
  for (const [start, end, name] of pairsOf(found)) {
    const [style, first, last] = [STYLES[name], found[start], found[end]];
    if (style && first && last)
      ranges.push(Decoration.mark({ attributes: { style } }).range(first.index, last.index + 2));
  }
  return Decoration.set(ranges, true);
});

interface Options {
  label: string;
  hint: string;
  isOneLine: boolean;
  ontype: (typed: string) => void;
}

export function wordsEditor(parent: HTMLElement, { label, hint, isOneLine, ontype }: Options) {
  /** Puts the selection, or else all, between those tags, or takes them away. */
  function emphasize(name: string) {
    const [start, end] = [standIn(`<${name}>`), standIn(`</${name}>`)];
    const { doc, selection } = view.state;
    let { from, to } = selection.main.empty ? { from: 0, to: doc.length } : selection.main;
    if (doc.sliceString(from - 2, from) === start && doc.sliceString(to, to + 2) === end)
      [from, to] = [from - 2, to + 2];
    const old = doc.sliceString(from, to);
    const plain = old.replaceAll(start, "").replaceAll(end, "");
    const insert = old === start + plain + end ? plain : start + plain + end;
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from, head: from + insert.length },
    });
    view.focus();
    return true;
  }

  const view: EditorView = new EditorView({
    parent,
    extensions: [
      decorations,
      placeholder(hint),
      field({ "aria-label": label, dir: "auto" }, (text) => ontype(text)),
      prose(
        () => isOneLine || emphasize("b"),
        () => isOneLine || emphasize("i"),
      ),
      EditorState.transactionFilter.of((change) =>
        isOneLine && change.newDoc.lines > 1 ? [] : change,
      ),
      EditorView.clipboardInputFilter.of((text) =>
        isOneLine ? text.replace(/\s*\n/g, " ") : text,
      ),
    ],
  });

  return {
    view,
    emphasize,
    insert(code: string) {
      view.dispatch(view.state.replaceSelection(standIn(code)));
      view.focus();
    },
    show(insert: string) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({
        changes,
        selection: { anchor: insert.length },
        annotations: FROM_OUTSIDE,
      });
    },
  };
}
