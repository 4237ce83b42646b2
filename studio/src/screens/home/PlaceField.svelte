<!-- @component The folder that a new game will get. `place` is "" until another is chosen. -->
<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import { latest } from "@/state/latest.svelte";
  import FolderChooser from "./FolderChooser.svelte";
  import { shortPath } from "./wording";

  interface Props {
    title: string;
    place: string;
    id?: string;
    /** How many characters of the path there is room for. */
    room?: number;
  }
  let { title, place = $bindable(), id, room = 30 }: Props = $props();

  let isChoosing = $state(false);
  const found = latest("home.place", () => ({ title, place: place || null }));
  const folder = $derived(found.reply?.folder ?? "");
</script>

<button {id} type="button" class="input" title={folder} onclick={() => (isChoosing = true)}>
  <Folder /><span class="clipped spacer">{shortPath(folder, room)}</span>
  <span class="opens">Change</span>
</button>

{#if isChoosing}
  <FolderChooser
    title="Where should the game’s folder go?"
    wants="place"
    start={found.reply?.place}
    onpick={(path) => (place = path)}
    onclose={() => (isChoosing = false)}
  />
{/if}
