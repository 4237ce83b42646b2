<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import FolderX from "@lucide/svelte/icons/folder-x";
  import ListX from "@lucide/svelte/icons/list-x";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { cover } from "@/gallery/covers.svelte";
  import CardFace from "@/game/CardFace.svelte";
  import { scaleToFit } from "@/game/faces";
  import { whileNear } from "@/game/nearness";
  import type { ShelfGame } from "@/protocol";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { capitalized, counted } from "@/ui/words";
  import { ago, shortPath } from "./wording";

  interface Props {
    game: ShelfGame;
    onpick: (title: string) => unknown;
    /** Only the designer's own games have it. */
    onforget?: () => unknown;
  }
  let { game, onpick, onforget }: Props = $props();

  let wasNear = $state(false);
  let isOpening = $state(false);
  const found = cover("home.cover", () =>
    wasNear && !game.isMissing ? { path: game.path } : null,
  );
  const shown = $derived(game.isMissing ? undefined : found.value);
  const title = $derived((!shown?.problem && shown?.title) || game.title);
  const facts = $derived(
    [shown && counted(shown.count, "card"), game.opened && ago(game.opened)].filter(Boolean),
  );
  const entries = $derived([
    {
      label: "Show its folder",
      icon: FolderOpen,
      disabled: game.isMissing,
      run: () => call("home.show_folder", { path: game.path }),
    },
    { label: "Take off this list", icon: ListX, run: () => onforget?.() },
  ]);

  async function pick() {
    if (isOpening) return;
    isOpening = true;
    await Promise.resolve(onpick(title)).finally(() => (isOpening = false));
  }
</script>

<li {@attach whileNear((isNear) => (wasNear ||= isNear))}>
  <button class="tile" aria-busy={isOpening} onclick={pick}>
    <span class="fan" data-picture={shown || game.isMissing ? undefined : "waiting"}>
      {#each shown?.cards ?? [] as card, at (at)}
        {const deck = $derived(shown?.decks.find(({ name }) => name === card.deck))}
        {#if deck}
          <span class="card" style:--side={[0, -1, 1][at]} style:z-index={at ? 0 : 1}>
            <CardFace preview {deck} name={card.front} alt="" scale={scaleToFit(deck, 112, 122)} />
          </span>
        {/if}
      {:else}
        {#if game.isMissing}<FolderX />{:else if shown?.problem}<TriangleAlert />{/if}
      {/each}
    </span>
    <b class="clipped" dir="auto">{title}</b>
    {#if game.isMissing}
      <span class="small amiss">Moved or deleted. Click to find it.</span>
    {:else if shown?.problem}
      <span class="small amiss" title={capitalized(shown.problem)}>
        Cannot be read. Click to see why.
      </span>
    {:else}
      <span class="small quiet clipped">{facts.join(" · ") || "\xa0"}</span>
    {/if}
    {#if onforget}
      <span class="small quiet clipped" title={game.place}>{shortPath(game.place, 32)}</span>
    {/if}
  </button>
  {#if onforget}
    <div class="menu">
      <Menu {entries} align="end">
        {#snippet trigger(props)}
          <Button {...props} size="small" icon={Ellipsis} aria-label="More for {title}" />
        {/snippet}
      </Menu>
    </div>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    min-width: 0;
  }
  .tile {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: stretch;
    min-width: 0;
    overflow: hidden;
    padding: 0 12px 11px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    text-align: start;
    transition: border-color var(--quick);
    &:hover {
      --spread: 56px;
      border-color: var(--accent);
    }
    &[aria-busy="true"] {
      cursor: progress;
    }
  }
  .fan {
    display: grid;
    height: 156px;
    margin: 0 -12px 10px;
    place-items: center;
    background: var(--hover);
    color: var(--quiet);
    isolation: isolate;
    & > :global(svg) {
      width: 36px;
      height: 36px;
      stroke-width: 1.3;
    }
  }
  .card {
    grid-area: 1 / 1;
    transform: translateX(calc(var(--side) * var(--spread, 48px))) rotate(calc(var(--side) * 8deg));
    transition: transform var(--quick);
  }
  b {
    padding-right: 24px;
  }

  .menu {
    position: absolute;
    top: 164px;
    right: 6px;
  }
</style>
