/** CodeMirror for a layout. It has no history of its own: Undo is the studio's. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { jinja } from "@codemirror/lang-jinja";
import { xml } from "@codemirror/lang-xml";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { edits } from "@/state/edits.svelte";
import { field, FROM_OUTSIDE } from "@/ui/editing";
import { completeLayout } from "./completion";

const SELECT = StateEffect.define<[number, number][]>();

const COLORS = HighlightStyle.define([
  { tag: [tags.tagName, tags.angleBracket], color: "var(--note)" },
  { tag: tags.attributeName, color: "var(--warning)" },
  { tag: [tags.attributeValue, tags.string, tags.number, tags.bool], color: "var(--good)" },
  { tag: [tags.variableName, tags.propertyName, tags.brace], color: "var(--accent-ink)" },
  { tag: [tags.keyword, tags.operator], color: "var(--error)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

const selectedLine = Decoration.line({ class: "cm-selected-element" });

const selectedLines = StateField.define({
  create: () => Decoration.none,
  update(lines, { effects, changes, state: { doc } }) {
    const spans = effects.find((effect) => effect.is(SELECT))?.value as
      [number, number][] | undefined;
    const numbers = spans?.flatMap(([from, to]) => {
      const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
    return numbers
      ? Decoration.set(
          [...new Set(numbers)].map((number) => selectedLine.range(doc.line(number).from)),
          true,
        )
      : lines.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A wrapped line goes on under its own start, so that the nesting still shows. */
const hangingLines = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ text, from }) => {
      const style = `--hang: ${Math.min(16, text.search(/[^ ]|$/)) + 2}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});

interface Options {
  text: string;
  label: string;
  ontype: (old: string, text: string) => void;
  /** The user has moved the cursor, and not by typing. */
  onmove: () => void;
}

export function layoutEditor(parent: HTMLElement, { text, label, ontype, onmove }: Options) {
  const travel = (go: () => void) => () => (go(), true);
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lintGutter(),
      lineNumbers(),
      jinja({ base: xml() }),
      syntaxHighlighting(COLORS),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [completeLayout], icons: false }),
      search({ top: true }),
      selectedLines,
      hangingLines,
      EditorView.lineWrapping,
      EditorState.tabSize.of(2),
      field({ "aria-label": label }, (typed, old) => ontype(old, typed)),
      keymap.of([
        { key: "Mod-z", run: travel(edits.undo), shift: travel(edits.redo) },
        { key: "Mod-y", run: travel(edits.redo) },
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...searchKeymap,
        ...defaultKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((each) => !each.docChanged && each.isUserEvent("select"))) onmove();
      }),
    ],
  });

  return {
    view,
    /** Changes only what differs, so the cursor keeps its place. */
    show(text: string) {
      const changes = diff(view.state.doc.toString(), text, { scanLimit: 5000 }).map(
        ({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }),
      );
      if (changes.length) view.dispatch({ changes, annotations: FROM_OUTSIDE });
    },
    mark: (spans: [number, number][]) => view.dispatch({ effects: SELECT.of(spans) }),
    goTo(anchor: number) {
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
    },
  };
}
