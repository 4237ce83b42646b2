<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { route } from "@/state/route.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { printers, recall } from "./order.svelte";
  import ProductList from "./ProductList.svelte";
  import ProductView from "./ProductView.svelte";

  recall();
  const offered = latest(
    "print.choices",
    () => ({ game: game.id, preset: route.get("preset") || null, turn: printers.turn }),
    { live: true },
  );
  const choices = $derived(offered.reply);
  const form = $derived(
    choices?.products.find(({ name }) => name === route.get("make")) ?? choices?.products[0],
  );
</script>

{#if choices && form}
  {const isWriting = $derived(form.name === "rulebook" && route.get("writing"))}
  <div class={["screen", { isWriting }]}>
    {#if !isWriting}<ProductList products={choices.products} chosen={form.name} />{/if}
    {#key form.name}<ProductView {form} {choices} />{/key}
  </div>
{:else if offered.error}
  <EmptyState icon={CircleAlert} title="Nothing can be printed for now" text={offered.error} />
{:else}
  <Spinner label="Loading…" />
{/if}

<style>
  .screen {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 186px minmax(0, 1fr) 324px;
    min-height: 0;
  }
  .isWriting {
    grid-template-columns: minmax(0, 1fr) 324px;
  }
</style>
