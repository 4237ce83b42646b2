<!-- @component Choose a card on the left, and then its picture on the right. -->
<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import { untrack } from "svelte";
  import Picture from "@/game/Picture.svelte";
  import { folded, searched } from "@/game/search";
  import { roving } from "@/pickers/roving";
  import type { ImportView, PictureWish } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import SearchInput from "@/ui/SearchInput.svelte";
  import ChooseFiles from "./ChooseFiles.svelte";
  import { sending } from "./sending.svelte";
  import type { ImportSession } from "./session.svelte";

  interface Props {
    session: ImportSession;
    view: ImportView;
    wishes: PictureWish[];
    onclose: () => void;
  }
  let { session, view, wishes, onclose }: Props = $props();

  const MOST_SHOWN = 300;
  /** What lacked a partner comes first, and stays in its place once it has one. */
  const [lacked, wasUsed] = untrack(() => [
    new Set(wishes.filter(({ picture }) => !picture).map(({ name }) => name)),
    new Set(view.pictures.filter(({ isUsed }) => isUsed).map(({ name }) => name)),
  ]);
  const listed = $derived(wishes.toSorted((a, b) => +lacked.has(b.name) - +lacked.has(a.name)));
  let query = $state("");
  let at = $state(0);
  const wish = $derived(listed[at]);
  const pictures = $derived(
    searched(view.pictures, query, ({ name }) => folded(name)).toSorted(
      (a, b) =>
        +(b.name === wish?.near) - +(a.name === wish?.near) ||
        +wasUsed.has(a.name) - +wasUsed.has(b.name),
    ),
  );

  const pictureOf = ({ name, picture }: PictureWish) =>
    new Map(Object.entries(session.choices.pictures ?? {})).get(name) ?? picture;
  const thumbnail = (name: string) =>
    `imports/${session.id}/thumbnail?${new URLSearchParams({ name, at: `${sending.arrivals}` })}`;

  function give(picture: string) {
    if (!wish) return;
    session.choose({ pictures: { ...session.choices.pictures, [wish.name]: picture } });
    const next = listed.findIndex((each, place) => place > at && !pictureOf(each));
    if (next >= 0) at = next;
  }
</script>

<Dialog
  open
  title="Match pictures"
  description="Choose a card, and then click its picture."
  width={860}
  {onclose}
>
  <div class="panes">
    <div class="cards" role="group" aria-label="Cards" {@attach roving}>
      {#each listed as each, place (each.name)}
        {const picture = $derived(pictureOf(each))}
        <button class="option" aria-current={place === at} onclick={() => (at = place)}>
          <span class="thumbnail tiny">
            {#if picture}<Picture address={thumbnail(picture)} alt="" />{:else}<ImageOff />{/if}
          </span>
          <span class="words">
            <span class="clipped" dir="auto">{each.card}</span>
            <span class={["clipped small quiet", { amiss: !picture }]}>
              {picture ?? (each.name === each.card ? "No picture" : `${each.name} is missing`)}
            </span>
          </span>
        </button>
      {/each}
    </div>
    <div class="stack">
      <SearchInput label="Search pictures" bind:value={query} />
      <div class="pictures" role="group" aria-label="Pictures" {@attach roving}>
        {#each pictures.slice(0, MOST_SHOWN) as { name, isUsed } (name)}
          <button
            title={name}
            aria-label={name}
            aria-current={wish && pictureOf(wish) === name}
            onclick={(event) => event.detail < 2 && give(name)}
          >
            <span class="thumbnail"><Picture address={thumbnail(name)} alt="" /></span>
            <span class="clipped small">{name.split("/").at(-1)}</span>
            {#if name === wish?.near}<span class="small">
                Nearly its name
              </span>{:else if !isUsed}<span class="small amiss">On no card</span>{/if}
          </button>
        {/each}
        {#if pictures.length > MOST_SHOWN}<p class="quiet">Search to find the others.</p>{/if}
      </div>
    </div>
  </div>
  {#snippet actions()}
    <ChooseFiles>Add pictures</ChooseFiles>
    <span class="spacer"></span>
    <Button kind="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: 260px minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    gap: 16px;
    height: min(440px, 60vh);
  }
  .cards,
  .pictures {
    overflow-y: auto;
    padding: 3px;
  }
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
    gap: 4px;
    & button {
      display: flex;
      flex-direction: column;
      align-items: stretch;
      min-width: 0;
      padding: 6px;
      border-radius: var(--radius);
      &:hover {
        background: var(--hover);
      }
    }
  }
  .panes button[aria-current="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .thumbnail {
    position: relative;
    display: grid;
    flex: none;
    height: 80px;
    overflow: hidden;
    place-items: center;
    border-radius: var(--radius-small);
    background: var(--sunken);
    color: var(--quiet);
    & :global([data-picture]) {
      position: absolute;
      inset: 0;
    }
    & :global(img) {
      object-fit: contain;
    }
  }
  .tiny {
    width: 36px;
    height: 36px;
  }
  .words {
    display: grid;
  }
</style>
