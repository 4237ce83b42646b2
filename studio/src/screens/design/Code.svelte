<!-- @component The layout's code, and that of the layouts that it draws on. -->
<script lang="ts">
  import CodeXml from "@lucide/svelte/icons/code-xml";
  import FileCode from "@lucide/svelte/icons/file-code";
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Select from "@/ui/Select.svelte";
  import LayoutEditor from "./code/LayoutEditor.svelte";
  import { layoutTexts } from "./code/texts.svelte";
  import { design } from "./design.svelte";

  const texts = layoutTexts();

  let opened = $state("");
  const main = $derived(design.state?.file);
  const selection = $derived(design.keys.join());
  const layout = $derived(texts.layouts.find(({ file }) => file === opened) ?? texts.layouts[0]);
  const choices = $derived(
    texts.layouts.map(({ file }) => ({
      value: file,
      label: file.replace(/^templates\//, ""),
      detail: file === main ? `The ${design.side}` : undefined,
    })),
  );

  $effect(() => {
    void main;
    opened = "";
  });
  $effect(() => {
    void selection;
    untrack(() => (opened = design.selected[0]?.tag?.file ?? opened));
  });
</script>

<header class="row">
  {#if layout}
    <Select
      label="File"
      icon={FileCode}
      {choices}
      value={layout.file}
      onchange={(file) => (opened = file)}
    />
  {:else}<span class="spacer"></span>{/if}
  <Button icon={X} label="Close the code" onclick={() => route.set({ code: null })} />
</header>
{#if layout}
  {#key layout.file}
    <LayoutEditor
      file={layout.file}
      text={layout.text}
      ontype={(old, text) => texts.type(layout.file, old, text)}
      onmove={texts.endStep}
    />
  {/key}
  <p class="small quiet">
    {layout.isBundled
      ? "This layout comes with cardgen. Your first change copies it into the game."
      : "Ctrl+Space suggests what to write. Esc, then Tab, leaves the code."}
  </p>
{:else if design.state && !Object.keys(design.state.layouts).length}
  <EmptyState
    icon={CodeXml}
    title="This side has no layout"
    text="Give it a design, and its code will be here."
  />
{/if}

<style>
  header {
    flex: none;
    height: 44px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--line);
  }
  p {
    flex: none;
    padding: 5px 12px;
    border-top: 1px solid var(--line);
  }
</style>
