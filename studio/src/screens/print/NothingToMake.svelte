<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import History from "@lucide/svelte/icons/history";
  import type { PrintPreview } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import { languageName } from "@/ui/words";
  import type { Order } from "./order.svelte";
  import { aboutOf } from "./products";
  import { markPrinted } from "./making.svelte";

  const HOW_TO_CHOOSE: Record<string, string> = {
    decks: "Tick at least one deck.",
    filtered: "No card matches the search and the filters. Change them on the Cards screen.",
    selected: "Select some cards on the Cards screen, and come back.",
  };

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();
  const { icon } = $derived(aboutOf(order.form));
  /** Each language has its own record of what is printed. */
  const inLanguage = $derived(
    game.summary?.language ? ` in ${languageName(game.summary.language)}` : "",
  );
</script>

{#snippet allCards()}
  <Button onclick={() => route.set({ cards: "all" })}>Use all cards</Button>
{/snippet}

{#if order.isEmpty}
  <EmptyState {icon} title="No cards are chosen" text={HOW_TO_CHOOSE[order.scope]}>
    {@render allCards()}
  </EmptyState>
{:else if preview?.trouble}
  <EmptyState icon={CircleAlert} title="This cannot be made yet" text={preview.trouble} />
{:else if order.scope !== "changed"}
  <EmptyState
    {icon}
    title="There are no pages"
    text={preview?.findings.length
      ? "The note above says why."
      : order.product === "box"
        ? "A box is made for cards, and this game has only tokens or boards."
        : "Write some rules, and they appear here."}
  />
{:else if !preview?.changes}
  <EmptyState
    icon={History}
    title="Nothing is marked as printed{inLanguage} yet"
    text="Once you have printed the cards, mark them as printed. From then on, this gives you just the cards that you have changed."
  >
    {@render allCards()}
    <Button kind="primary" onclick={() => markPrinted({ ...order.request, changed: false })}>
      Mark all as printed
    </Button>
  </EmptyState>
{:else if preview.changes.length}
  <EmptyState
    icon={CircleCheck}
    title="Nothing needs printing"
    text="Take out the cards above, and then mark the game as printed."
  />
{:else}
  <EmptyState
    icon={CircleCheck}
    title="Your printed cards are up to date"
    text="Cards that you add or change will appear here."
  >
    {@render allCards()}
  </EmptyState>
{/if}
