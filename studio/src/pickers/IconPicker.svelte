<!-- @component The game's own icons and the bundled ones, to search and pick from. It suits a Popover 340 wide. -->
<script lang="ts">
  import { whileNear } from "@/game/nearness";
  import type { IconChoice } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { call, type ReplyOf } from "@/state/server";
  import SearchInput from "@/ui/SearchInput.svelte";
  import { toastError } from "@/ui/toasts.svelte";
  import IconImage from "./IconImage.svelte";
  import { roving } from "./roving";

  let { value, onpick }: { value?: string; onpick: (name: string) => void } = $props();

  let query = $state("");
  let pointed = $state("");
  let pages = $state.raw<ReplyOf<"icons.search">[]>([]);
  let list = $state<HTMLElement>();
  let loading = Promise.resolve();
  let turn = 0;

  const own = $derived(pages[0]?.own ?? []);
  const bundled = $derived(pages.flatMap((page) => page.bundled));

  async function load(query: string, page: number) {
    const mine = ++turn;
    const reply = await call("icons.search", { game: game.id, query, page }).catch(toastError);
    if (!reply || mine !== turn) return;
    pages = [...pages.slice(0, page), reply];
    if (!page) list?.scrollTo(0, 0);
  }

  $effect(() => void (loading = load(query, 0)));

  async function loadMore() {
    const search = loading;
    await search;
    // A newer search's first page must not be dropped for this.
    if (search === loading) await load(query, pages.length);
  }

  async function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    await loading;
    const first = own[0] ?? bundled[0];
    if (event.key === "ArrowDown") list?.querySelector("button")?.focus();
    else if (first) onpick(first.name);
  }
</script>

{#snippet group(heading: string, icons: IconChoice[])}
  {#if icons.length}
    {#if own.length}<h3 class="small quiet">{heading}</h3>{/if}
    {#each icons as icon (icon.name)}
      <button
        aria-label={icon.name}
        aria-current={icon.name === value}
        onclick={() => onpick(icon.name)}
        onpointerenter={() => (pointed = icon.name)}
        onfocus={() => (pointed = icon.name)}
      >
        <IconImage {icon} />
      </button>
    {/each}
  {/if}
{/snippet}

<SearchInput
  label="Search icons"
  placeholder="Search: sword, coin…"
  maxlength={100}
  bind:value={query}
  {onkeydown}
/>
<div
  class="icons picks"
  bind:this={list}
  {@attach roving}
  role="group"
  aria-label="Icons"
  onpointerleave={() => (pointed = "")}
>
  {@render group("This game’s", own)}
  {@render group("All icons", bundled)}
  {#if pages.length && !own.length && !bundled.length}<p class="quiet">
      No icon is called that. Try another English word.
    </p>{/if}
  {#if pages.at(-1)?.more}
    {#key pages}<p {@attach whileNear((isNear) => isNear && void loadMore())}></p>{/key}
  {/if}
</div>
<p class="clipped small quiet" title={pages[0]?.credit}>
  {pointed || "game-icons.net, CC BY 3.0"}
</p>

<style>
  .icons {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
    height: min(250px, 34vh);
    margin: -4px;
    overflow: auto;
  }
  .icons :is(h3, p) {
    grid-column: 1 / -1;
    padding: 4px 6px;
    font-weight: 500;
  }
  button {
    aspect-ratio: 1;
    padding: 6px;
  }
  [aria-current="true"] {
    color: var(--accent-ink);
  }
</style>
