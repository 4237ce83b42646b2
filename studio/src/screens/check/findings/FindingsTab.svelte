<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Printer from "@lucide/svelte/icons/printer";
  import { causesOf, findingsIn } from "@/game/counts";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import CauseRow from "./CauseRow.svelte";
  import SilencedList from "./SilencedList.svelte";

  let shown = $state(40);
  const causes = $derived(causesOf(game.findings));
  const worst = $derived(causes[0]?.[0].severity);
  const MEANINGS = {
    error: "Errors should be mended before you print.",
    warning:
      "You can print the cards as they are. Mend each warning, or silence it if it is meant.",
    note: "You can print the cards as they are.",
  };
</script>

<div class="page">
  {#if worst}
    <div class="row">
      <div class="spacer">
        <h2 aria-live="polite">{findingsIn(causes.map(([first]) => first))}</h2>
        <p class="quiet">{MEANINGS[worst]}</p>
      </div>
      {#if game.isChecking}<span class="small quiet">Checking again…</span>{/if}
    </div>
    <ul class="slab" aria-label="Findings">
      {#each causes.slice(0, shown) as cause (cause[0].cause)}<CauseRow {cause} />{/each}
    </ul>
    {#if causes.length > shown}<div>
        <Button onclick={() => (shown *= 3)}>Show more findings</Button>
      </div>{/if}
  {:else}
    <div class="calm">
      {#if game.isChecking}
        <Spinner label="Checking every card…" />
      {:else}
        <EmptyState
          icon={CircleCheck}
          title="Nothing to mend"
          text="Every card fits and can be read, and every rule holds. Rules let you check the deck’s make-up too."
        >
          <Button onclick={() => route.go("check", { tab: "rules" })}>See the rules</Button>
          <Button kind="primary" icon={Printer} onclick={() => route.go("print")}>
            Go on to print
          </Button>
        </EmptyState>
      {/if}
    </div>
  {/if}
  <SilencedList />
</div>

<style>
  .calm {
    display: flex;
    min-height: 320px;
  }
</style>
