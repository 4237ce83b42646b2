<script lang="ts">
  import Unplug from "@lucide/svelte/icons/unplug";
  import OwnGameOffer from "@/screens/home/OwnGameOffer.svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { studio } from "@/state/studio.svelte";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import Sentence from "@/ui/Sentence.svelte";
  import { capitalized } from "@/ui/words";

  const error = $derived(game.findings.find((finding) => finding.severity === "error"));
</script>

{#if edits.status === "offline"}
  <Notice banner tone="warning" icon={Unplug}>
    <b>cardgen has stopped.</b> Start it again to go on.
    {#if edits.waiting.length}This browser keeps your latest changes, and saves them then.{/if}
  </Notice>
{:else if game.summary?.broken && route.screen !== "home"}
  <Notice banner tone="error">
    <p class="clipped">
      <b>{error?.place?.shown ?? "A file"} cannot be read.</b>
      {#if game.cards.length}These are the last good cards.{/if}
      {capitalized(error?.message ?? "")}
    </p>
    {#snippet actions()}
      {#if route.screen !== "check"}<Button size="small" onclick={() => route.go("check")}>
          Details
        </Button>{/if}
    {/snippet}
  </Notice>
{/if}
{#if studio.warning}
  <Notice banner tone="warning">
    <Sentence text={studio.warning} />
    {#snippet actions()}<Button size="small" onclick={() => (studio.warning = null)}>
        OK
      </Button>{/snippet}
  </Notice>
{/if}
{#if game.summary && route.screen !== "home"}
  {#key game.id}<OwnGameOffer summary={game.summary} />{/key}
{/if}
