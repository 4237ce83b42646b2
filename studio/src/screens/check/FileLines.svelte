<!-- @component A file's text, with its findings marked on their lines. -->
<script lang="ts">
  import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
  import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
  import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
  import { onMount, untrack } from "svelte";
  import type { FindingState } from "@/protocol";
  import { field, FROM_OUTSIDE } from "@/ui/editing";
  import { capitalized } from "@/ui/words";
  import { textChange } from "@/ui/text-change";

  interface Props {
    text: string;
    label: string;
    findings: FindingState[];
    /** The cursor goes there whenever this is a new object. */
    target: { line: number; column: number };
    oninput: (text: string) => void;
  }
  let { text, label, findings, target, oninput }: Props = $props();

  let holder: HTMLElement;
  let view = $state.raw<EditorView>();

  onMount(() => {
    view = new EditorView({
      parent: holder,
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        highlightActiveLine(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        field({ "aria-label": label }, (typed) => oninput(typed)),
      ],
    });
    return () => view?.destroy();
  });

  function placeOf({ state: { doc } }: EditorView, line: number, column: number) {
    const { from, to } = doc.line(Math.max(1, Math.min(doc.lines, line)));
    return { from: Math.min(to, from + Math.max(1, column) - 1), to };
  }

  $effect(() => {
    const old = view?.state.doc.toString() ?? text;
    if (old === text) return;
    view?.dispatch({ changes: textChange(old, text), annotations: FROM_OUTSIDE });
  });

  $effect(() => {
    const editor = view;
    if (!editor) return;
    const marks = findings.map(({ place, severity, message }): Diagnostic => ({
      ...placeOf(editor, place?.line ?? 1, place?.column ?? 1),
      severity: severity === "note" ? "info" : severity,
      message: capitalized(message),
    }));
    editor.dispatch(setDiagnostics(editor.state, marks));
  });

  $effect(() => {
    if (!view) return;
    const { from } = placeOf(view, target.line, target.column);
    view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    untrack(() => view?.focus());
  });
</script>

<div bind:this={holder}></div>

<style>
  div {
    flex: 1;
    min-height: 0;
  }
  div :global {
    .cm-editor {
      height: 100%;
      outline: none;
    }
    .cm-editor .cm-scroller {
      font: var(--text-small) / 1.7 var(--mono);
    }
    .cm-editor .cm-content {
      caret-color: var(--ink);
    }
    .cm-editor .cm-gutters {
      border-color: var(--line);
      background: var(--sunken);
      color: var(--quiet);
    }
    .cm-editor .cm-activeLine {
      background: var(--accent-soft);
    }
    .cm-editor .cm-tooltip {
      border-color: var(--line);
      background: var(--raised);
    }
  }
</style>
