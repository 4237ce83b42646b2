<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import FolderX from "@lucide/svelte/icons/folder-x";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { messageOf } from "@/ui/words";
  import { SCREEN_TABLE } from "./screens";

  const loading = $derived(SCREEN_TABLE[route.screen].load());
  const needsGame = $derived(route.screen !== "home");
</script>

{#snippet failed(error: unknown)}
  <EmptyState
    icon={CircleAlert}
    title="This screen cannot be shown"
    text="Your work is safe. The browser says: {messageOf(error)}"
  >
    <Button kind="primary" onclick={() => location.reload()}>Reload</Button>
  </EmptyState>
{/snippet}

{#if needsGame && game.link === "gone"}
  <EmptyState
    icon={FolderX}
    title="This game is not open"
    text="It was closed, or its folder has moved. You can open it again from the home screen."
  >
    <Button kind="primary" onclick={() => route.open(null)}>Go home</Button>
  </EmptyState>
{:else}
  {#await loading}
    <Spinner label="Loading…" />
  {:then { default: Screen }}
    {#if needsGame && !game.summary}
      <Spinner label="Reading the game…" />
    {:else}
      <svelte:boundary {failed} onerror={(error) => reportError(error)}>
        {#key game.id}<Screen />{/key}
      </svelte:boundary>
    {/if}
  {:catch error}
    {@render failed(error)}
  {/await}
{/if}
