<!-- @component The PDF's pages. The server paints each only when it nears the screen. -->
<script lang="ts">
  import { dpiFor } from "@/game/faces";
  import Picture from "@/game/Picture.svelte";
  import type { PreviewPage } from "@/protocol";
  import { game } from "@/state/game.svelte";

  const GAP = 16;
  const MOST_SCALE = 5;

  interface Props {
    document: string;
    pages: PreviewPage[];
    across: number;
  }
  let { document, pages, across }: Props = $props();

  let room = $state(0);
  const widest = $derived(pages.reduce((most, { width }) => Math.max(most, width), 1));
  const columns = $derived(Math.min(across, pages.length));
  const scale = $derived(Math.min(MOST_SCALE, (room - GAP * (columns - 1)) / columns / widest));
  const hasBacks = $derived(pages.some(({ isBack }) => isBack));
  const nameOf = ({ sheet, isBack }: PreviewPage) =>
    hasBacks ? `Sheet ${sheet}, ${isBack ? "back" : "front"}` : `Page ${sheet}`;
</script>

<div
  class="pages"
  bind:clientWidth={room}
  style:gap="{GAP}px"
  style:grid-template-columns="repeat({columns}, auto)"
>
  {#each room ? pages : [] as page, index (index)}
    <figure>
      <div
        class="paper"
        style:width="{page.width * scale}px"
        style:height="{page.height * scale}px"
      >
        <Picture
          address="games/{game.id}/page/{document}/{index}?dpi={dpiFor(scale)}"
          alt={nameOf(page)}
        />
      </div>
      <figcaption class="small quiet" aria-hidden="true">{nameOf(page)}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .pages {
    display: grid;
    place-items: start center;
    justify-content: center;
  }
  .paper {
    position: relative;
    background: white;
    box-shadow: var(--shadow-card);
    /* Or a page that is on its way would pass for a blank one. */
    &:not(:has(:global(img)))::after {
      content: "Drawing…";
      position: absolute;
      inset: 0;
      display: grid;
      place-items: center;
      color: dimgray;
    }
  }
  figcaption {
    padding-top: 6px;
    text-align: center;
  }
</style>
