<!-- @component A value that only code can say, with what it comes to on this card. -->
<script lang="ts">
  import Button from "@/ui/Button.svelte";
  import CodeEntry from "./CodeEntry.svelte";
  import OnThisCard from "./OnThisCard.svelte";
  import type { Property } from "./property.svelte";
  import { fixedCode, sourceOf } from "./sources";

  let { property, ondone }: { property: Property; ondone: () => void } = $props();

  const isOnlyCode = $derived(sourceOf(property) === "code");

  function replace() {
    if (isOnlyCode) property.save(fixedCode(property));
    ondone();
  }
</script>

<div class="prop-stack">
  <CodeEntry label="Code of {property.label}" code={property.code} oncommit={property.save} />
  <div class="prop-tight">
    <div class="spacer" style:min-width="0"><OnThisCard {property} /></div>
    <Button
      size="small"
      onclick={replace}
      label={isOnlyCode ? "Use this card’s value on every card" : undefined}
    >
      {isOnlyCode ? "Replace" : "Done"}
    </Button>
  </div>
</div>
