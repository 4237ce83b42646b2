<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import FolderX from "@lucide/svelte/icons/folder-x";
  import type { Component } from "svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import Spinner from "@/ui/Spinner.svelte";
  import { messageOf } from "@/ui/words";
  import { SCREEN_TABLE } from "./screens";

  /** Not an await block, which set a screen up a second time and so took its focus away. */
  const loaded = $state<Record<string, { View?: Component; error?: unknown }>>({});
  const { View, error } = $derived(loaded[route.screen] ?? {});

  $effect(() => {
    const { screen } = route;
    SCREEN_TABLE[screen].load().then(
      ({ default: View }) => (loaded[screen] = { View }),
      (error) => (loaded[screen] = { error }),
    );
  });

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
{:else if error}
  {@render failed(error)}
{:else if !View}
  <Spinner label="Loading…" />
{:else if needsGame && !game.summary}
  <Spinner label="Reading the game…" />
{:else}
  {#key `${game.id} ${route.screen}`}
    <svelte:boundary {failed} onerror={(error) => reportError(error)}><View /></svelte:boundary>
  {/key}
{/if}
