<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderUp from "@lucide/svelte/icons/folder-up";
  import type { Snippet } from "svelte";
  import Button from "@/ui/Button.svelte";
  import { named } from "@/ui/dropped";
  import { bringFiles } from "./sending.svelte";

  interface Props {
    folder?: boolean;
    kind?: "plain" | "primary";
    children: Snippet;
  }
  let { folder = false, kind, children }: Props = $props();

  let input: HTMLInputElement;

  function onchange() {
    const files = [...(input.files ?? [])].map(named);
    input.value = "";
    if (files.length) void bringFiles(files);
  }
</script>

<Button {kind} icon={folder ? FolderUp : FilePlus} onclick={() => input.click()}>
  {@render children()}
</Button>
<input bind:this={input} hidden type="file" multiple webkitdirectory={folder} {onchange} />
