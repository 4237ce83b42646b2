<!-- @component The game's pictures, to pick from or add to. It suits a Popover 360 wide. -->
<script lang="ts">
  import Picture from "@/game/Picture.svelte";
  import { folded, searched } from "@/game/search";
  import DropZone from "@/ui/DropZone.svelte";
  import Progress from "@/ui/Progress.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { gamePictures } from "./game-pictures.svelte";
  import { meantBy } from "./picture-names";
  import { addPicture } from "./pictures";
  import { roving } from "./roving";

  const [FEW, MOST_SHOWN] = [8, 300];

  let { value = "", onpick }: { value?: string; onpick: (name: string) => void } = $props();

  const listing = gamePictures();
  let query = $state("");
  let adding = $state("");
  const { all: pictures } = $derived(listing);
  const found = $derived(searched(pictures, query, ({ name }) => folded(name)));
  const chosen = $derived(meantBy(value, pictures));

  async function add(file: File | undefined) {
    if (!file) return;
    adding = file.name;
    const name = await addPicture(file).finally(() => (adding = ""));
    if (name) onpick(name);
  }
</script>

{#if pictures.length > FEW}<SearchInput label="Search pictures" bind:value={query} />{/if}
{#if pictures.length}
  <div class="pictures picks" {@attach roving} role="group" aria-label="Pictures">
    {#each found.slice(0, MOST_SHOWN) as picture (picture.name)}
      <button
        title={picture.name}
        aria-label={picture.name}
        aria-current={picture === chosen}
        onclick={() => onpick(picture.name)}
      >
        <span class="thumbnail"><Picture address={picture.thumbnail} alt="" /></span>
        <span class="clipped small">{picture.name.split("/").at(-1)}</span>
      </button>
    {:else}
      <p class="quiet">No picture is called that.</p>
    {/each}
    {#if found.length > MOST_SHOWN}<p class="quiet">
        Search to find the other {found.length - MOST_SHOWN}.
      </p>{/if}
  </div>
{/if}
{#if adding}
  <Progress label="Adding {adding}" />
{:else}
  <DropZone
    label="Add a picture"
    help="Drop it here, or click to choose one."
    accept="image/*"
    multiple={false}
    onfiles={(files) => add(files[0]?.file)}
  />
{/if}

<style>
  .pictures {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    max-height: min(290px, 36vh);
    margin: -4px;
    overflow: auto;
  }
  p {
    grid-column: 1 / -1;
    padding: 4px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 4px;
  }
  [aria-current="true"] {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .thumbnail {
    --fit: contain;
    height: 76px;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--checkers);
  }
</style>
