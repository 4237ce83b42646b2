<!-- @component For a value that its field does not allow, the way to say that it is meant. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { FindingState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";

  let { finding, card = finding.cards[0] ?? "" }: { finding: FindingState; card?: string } =
    $props();

  const field = $derived(game.field(game.card(card)?.deck, finding.field));
  const words = $derived.by(() => {
    if (finding.code === "missing-value") return `Allow an empty ${field?.label}`;
    const isNoNumber = finding.code === "wrong-type" && / number, not /.test(finding.message);
    return (isNoNumber || finding.code === "not-a-choice") && `Allow this ${field?.label}`;
  });
</script>

{#if field && words && game.summary?.settingsFile}
  <Button
    size="small"
    icon={Check}
    onclick={() =>
      edits.save(`the change to what ${field.label} may hold`, [
        { kind: "allow_value", card, field: field.key },
      ])}
  >
    {words}
  </Button>
{/if}
