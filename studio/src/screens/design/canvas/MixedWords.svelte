<!-- @component Words to type in, among which the fields are chips. -->
<script lang="ts">
  import { untrack } from "svelte";
  import "../properties/content/editor.css";
  import { contentOf, tokensTyped, typedFrom, type Token } from "../properties/content/tokens";

  interface Props {
    /** As they are at the start. */
    tokens: Token[];
    oninput: (code: string) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }
  let { tokens, oninput, onkeydown }: Props = $props();

  function mount(holder: HTMLElement) {
    const first = typedFrom(untrack(() => tokens));
    const making = import("../properties/content/editor").then(({ wordsEditor }) => {
      if (!holder.isConnected) return undefined;
      const ontype = (typed: string) => oninput(contentOf(tokensTyped(typed)));
      const editor = wordsEditor(holder, { label: "Words", hint: "", isOneLine: false, ontype });
      editor.show(first);
      editor.view.focus();
      return editor;
    });
    return () => void making.then((editor) => editor?.view.destroy());
  }
</script>

<!-- Enter must be heard before the editor makes a new line of it. -->
<div
  class="input words-editor"
  role="presentation"
  {@attach mount}
  onkeydowncapture={onkeydown}
></div>

<style>
  div {
    --least: 26px;
  }
</style>
