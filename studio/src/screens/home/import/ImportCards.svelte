<script lang="ts">
  import FileQuestion from "@lucide/svelte/icons/file-question-mark";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import CardFace from "@/game/CardFace.svelte";
  import { scaleToFit } from "@/game/faces";
  import type { ImportSheet, ImportView, ShownCard } from "@/protocol";
  import { call } from "@/state/server";
  import Badge from "@/ui/Badge.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { capitalized, counted, sizeInMm } from "@/ui/words";
  import ImportNotes from "./ImportNotes.svelte";
  import NotesRow from "./NotesRow.svelte";
  import type { ImportSession } from "./session.svelte";

  interface Props {
    session: ImportSession;
    view: ImportView;
    sheet: ImportSheet | undefined;
  }
  let { session, view, sheet }: Props = $props();

  const [AT_ONCE, A_PAGE, WIDTH, HEIGHT] = [12, 48, 190, 266];

  let side = $state<"front" | "back">("front");
  let most = $state(A_PAGE);
  let cards = $state.raw<ShownCard[]>([]);
  let isDrawing = $state(false);
  const deck = $derived(sheet?.deck);
  const scale = $derived(deck ? Math.min(4, scaleToFit(deck.state, WIDTH, HEIGHT)) : 1);

  const sheetId = $derived(sheet?.id);
  $effect.pre(() => {
    void sheetId;
    [cards, most] = [[], A_PAGE];
  });

  $effect(() => {
    if (!deck) return;
    const [name, end] = [deck.state.name, Math.min(most, deck.distinct)];
    let isWanted = true;
    async function draw() {
      for (let start = 0; start < end && isWanted; start += AT_ONCE) {
        const request = { id: session.id, deck: name, start, count: AT_ONCE };
        const drawn = (await call("import.cards", request)).cards;
        if (isWanted) cards = cards.toSpliced(start, AT_ONCE, ...drawn).slice(0, end);
      }
    }
    isDrawing = true;
    // If the server fails, the panel's next reply says why.
    draw().then(
      () => isWanted && (isDrawing = false),
      () => {},
    );
    return () => (isWanted = false);
  });
</script>

{#if deck && sheet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="stack" aria-label="Cards" aria-busy={session.isLoading || isDrawing} tabindex="0">
    <div class="row">
      <h3>{counted(deck.count, "card")}</h3>
      <p class="quiet spacer clipped">
        {deck.count === deck.distinct ? "" : `${deck.distinct} different · `}{sizeInMm(deck.state)}
      </p>
      <Segmented
        label="Side"
        bind:value={side}
        choices={[
          { value: "front", label: "Fronts" },
          { value: "back", label: "Backs" },
        ]}
      />
    </div>
    <NotesRow {session} {sheet} />
    <ImportNotes {session} {view} {sheet} {deck} />
    <ul style:--width="{Math.max(120, deck.state.width * scale)}px">
      {#each cards.slice(0, deck.distinct) as card, at (at)}
        <li>
          <CardFace preview deck={deck.state} name={card[side]} alt={card.title} {scale}>
            {#if !card[side]}<span class="no-back">No back</span>{/if}
          </CardFace>
          <p class="row small">
            <span class="clipped" dir="auto">{card.title}</span>
            {#if card.copies !== 1}<Badge>× {card.copies}</Badge>{/if}
          </p>
          {#if card.problems[0]}
            <p class="small fault" title={card.problems.join("\n")}>
              <TriangleAlert /><span>{capitalized(card.problems[0])}.</span>
            </p>
          {/if}
        </li>
      {/each}
    </ul>
    {#if isDrawing && !cards.length}
      <Spinner label="Drawing your cards…" />
    {:else if deck.distinct > most}
      <div class="more">
        <Button onclick={() => (most += A_PAGE)}>Show more of the {deck.distinct}</Button>
      </div>
    {/if}
  </section>
{:else}
  <section class="stack" aria-label="Cards">
    {#if sheet}<NotesRow {session} {sheet} />{/if}
    <EmptyState
      icon={FileQuestion}
      title={sheet ? `${sheet.title} gives no cards` : "Nothing is ticked"}
      text={sheet
        ? `${sheet.problem} Once you have mended the file, drop it here again.`
        : "Tick the sheets that hold your cards."}
    />
  </section>
{/if}

<style>
  section {
    overflow-y: auto;
    padding: 12px 16px 24px;
    outline-offset: -2px;
  }
  h3 {
    font-size: var(--text-large);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--width));
    justify-content: space-evenly;
    gap: 18px 14px;
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 6px;
    & > p {
      max-width: 100%;
    }
  }

  .fault {
    display: flex;
    gap: 5px;
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  .more {
    align-self: center;
  }
</style>
