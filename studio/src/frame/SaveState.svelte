<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Unplug from "@lucide/svelte/icons/unplug";
  import { edits } from "@/state/edits.svelte";

  const WORDS = { saved: "Saved", saving: "Saving…", offline: "Offline", unsaved: "Not saved" };
</script>

<span
  class="row small {edits.status}"
  role="status"
  aria-label="Saving"
  title="Every change is saved to your game’s files as you make it."
>
  {#if edits.status === "saving"}<Ellipsis />{:else if edits.status === "saved"}<Check
    />{:else if edits.status === "offline"}<Unplug />{:else}<CircleAlert />{/if}
  {WORDS[edits.status]}
</span>

<style>
  span {
    gap: 5px;
    min-width: 78px;
    margin-right: 4px;
    color: var(--quiet);
    white-space: nowrap;
  }
  .offline,
  .unsaved {
    color: var(--warning);
  }
</style>
