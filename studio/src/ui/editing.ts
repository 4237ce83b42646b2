/** What every CodeMirror editor of the page shares. */
import { insertNewline, standardKeymap } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** For a change that the user did not type. The editor's own Undo passes over it. */
export const FROM_OUTSIDE = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];

export const field = (
  attributes: Record<string, string>,
  ontype: (text: string, old: string) => void,
) => [
  EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
  EditorView.updateListener.of(({ transactions }) => {
    for (const change of transactions)
      if (change.docChanged && !change.annotation(Transaction.remote))
        ontype(change.newDoc.toString(), change.startState.doc.toString());
  }),
];

/** For words, and not code. */
export const prose = (bold: () => boolean, italic: () => boolean) => [
  EditorView.lineWrapping,
  keymap.of([
    { key: "Enter", run: insertNewline, shift: insertNewline },
    { key: "Mod-b", run: bold },
    { key: "Mod-i", run: italic },
    ...standardKeymap,
  ]),
];
