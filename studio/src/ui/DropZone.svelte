<!-- @component Takes files and folders. Round other content it shows only during a drag. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import type { Snippet } from "svelte";
  import { droppedFiles, named, type DroppedFile } from "./dropped";
  import { toast } from "./toasts.svelte";

  interface Props {
    label: string;
    help?: string;
    accept?: string;
    multiple?: boolean;
    onfiles: (files: DroppedFile[]) => unknown;
    children?: Snippet;
  }
  let { label, help, accept, multiple = true, onfiles, children }: Props = $props();

  let depth = $state(0);
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

  async function ondrop(event: DragEvent) {
    depth = 0;
    if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer);
    if (files[1] && !multiple) toast(`Only one file fits here, so ${files[0]?.path} was taken.`);
    if (files.length) onfiles(multiple ? files : files.slice(0, 1));
  }

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])].map(named);
    currentTarget.value = "";
    if (files.length) onfiles(files);
  }
</script>

<div
  class={["zone", { round: children }]}
  role="presentation"
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={(event) => hasFiles(event) && depth--}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
>
  {#if children}
    {@render children()}
    {#if depth > 0}<div class="target over cover"><Upload /><b>{label}</b></div>{/if}
  {:else}
    <label class={["target", { over: depth > 0 }]}>
      <input class="unseen" type="file" {accept} {multiple} {onchange} />
      <Upload /><b>{label}</b>
      {#if help}<span class="small quiet">{help}</span>{/if}
    </label>
  {/if}
</div>

<style>
  .zone {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .round {
    flex: 1;
    min-height: 0;
  }
  .target {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 18px;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-large);
    text-align: center;
    cursor: pointer;
    transition: background var(--quick);
  }
  .over,
  label:is(:hover, :has(:focus-visible)) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .cover {
    position: absolute;
    z-index: 10;
    inset: 0;
    opacity: 0.94;
    pointer-events: none;
  }
  b {
    font-weight: 500;
  }
</style>
