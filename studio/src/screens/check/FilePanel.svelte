<!-- @component The lines at fault, to be mended in place. It works while the game cannot be read. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import X from "@lucide/svelte/icons/x";
  import { edits, newGroup } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import FileLines from "./FileLines.svelte";
  import { mirrored } from "./mirrored.svelte";

  let { file }: { file: string } = $props();

  const group = newGroup();
  const text = mirrored(async () => (await call("check.file", { game: game.id, file })).text);
  const findings = $derived(
    game.findings.filter(({ place }) => place?.file === file && place.line),
  );
  const line = $derived(Number(route.get("line")) || 1);
  const column = $derived(Number(route.get("column")) || 1);
  const target = $derived({ line, column });

  function oninput(now: string) {
    const change = { kind: "write_text", file, old: text.value ?? "", text: now } as const;
    void text.change(now, edits.save(`the change to ${file}`, [change], { group, more: true }));
  }

  const close = () => route.set({ file: null, line: null, column: null });
</script>

<aside class="side-panel" aria-label={file}>
  <div class="toolbar">
    <FileText />
    <h2 class="clipped">{file}</h2>
    <span class="spacer clipped small quiet">Saved as you type</span>
    <Button icon={X} label="Close the file" onclick={close} />
  </div>
  {#if text.error}<Notice banner tone="error">{text.error}</Notice>{/if}
  {#if text.value !== undefined}
    <FileLines text={text.value} label="The text of {file}" {findings} {target} {oninput} />
  {:else if !text.error}
    <Spinner label="Reading…" />
  {/if}
</aside>

<style>
  aside {
    min-width: 0;
    width: min(46%, 640px);
  }
  .toolbar {
    min-height: 41px;
  }
</style>
