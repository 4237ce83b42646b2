<!-- @component One layout's text, in step with the card, the selection and the findings. -->
<script lang="ts">
  import { setDiagnostics } from "@codemirror/lint";
  import { untrack } from "svelte";
  import { route } from "@/state/route.svelte";
  import { design } from "../design.svelte";
  import { layoutEditor } from "./editor";
  import "./editor.css";
  import { boxAt, diagnosticOf, findingsIn, offsetOf, placeIn } from "./places";

  interface Props {
    file: string;
    text: string;
    ontype: (old: string, text: string) => void;
    onmove: () => void;
  }
  let { file, text, ontype, onmove }: Props = $props();

  let editor = $state.raw<ReturnType<typeof layoutEditor>>();
  /** The selection that the cursor has been taken to, or that came from it. */
  let followed = "";
  /** The cursor has moved, and the selection has yet to follow it. */
  let hasMoved = $state(false);

  const isDrawn = $derived(design.state?.layouts[file]?.text === text);
  const hasBoxes = $derived(isDrawn && design.state?.kind === "layout");
  const findings = $derived(findingsIn(file));
  const mistake = $derived(
    design.state?.kind === "broken" && findings.find(({ severity }) => severity === "error"),
  );

  function mount(holder: HTMLElement) {
    const moved = () => (onmove(), (hasMoved = true));
    const typed = (old: string, text: string) => ((hasMoved = true), ontype(old, text));
    const made = untrack(() =>
      layoutEditor(holder, { text, label: `Code of ${file}`, ontype: typed, onmove: moved }),
    );
    editor = made;
    return () => made.view.destroy();
  }

  function goToLine(place: Parameters<typeof offsetOf>[1]) {
    editor?.goTo(offsetOf(editor.view.state.doc, place));
    editor?.view.focus();
  }

  $effect(() => editor?.show(text));

  $effect(() => {
    if (!editor || !hasMoved || !hasBoxes) return;
    const box = editor.view.hasFocus && boxAt(file, editor.view.state.selection.main.head);
    if (box) design.select(box === design.root ? [] : [box]);
    [followed, hasMoved] = [untrack(() => design.keys.join()), false];
  });

  $effect(() => {
    if (!editor || !hasBoxes) return;
    const tags = design.selected.flatMap(({ tag }) => (tag?.file === file ? [tag] : []));
    editor.mark(tags.map((tag) => tag.startTag));
    if (followed !== design.keys.join() && tags[0] && !editor.view.hasFocus)
      editor.goTo(tags[0].startTag[0]);
    followed = design.keys.join();
  });

  $effect(() => {
    // Until the typed text has been drawn, the marks move along with it.
    if (!editor || (!isDrawn && design.state?.layouts[file])) return;
    const { state } = editor.view;
    editor.view.dispatch(
      setDiagnostics(
        state,
        findings.map((each) => diagnosticOf(each, file, state.doc)),
      ),
    );
  });

  $effect(() => {
    const line = Number(route.get("line"));
    if (editor && line && route.get("file").endsWith(file))
      untrack(() => goToLine({ line, column: null }));
  });
</script>

<div class="layout-editor" {@attach mount}></div>
{#if mistake}
  {const place = $derived(placeIn(mistake, file))}
  <button class="mistake small" onclick={() => goToLine(place)}>
    <b>Line {place.line}:</b>
    {mistake.message}. {mistake.hint}
  </button>
{/if}

<style>
  .mistake {
    flex: none;
    max-height: 30%;
    padding: 8px 12px;
    overflow: auto;
    background: var(--error-soft);
    text-align: start;
    & b {
      color: var(--error);
    }
  }
</style>
