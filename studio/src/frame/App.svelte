<script lang="ts">
  import Power from "@lucide/svelte/icons/power";
  import { Tooltip } from "bits-ui";
  import { untrack } from "svelte";
  import Drops from "@/growing/Drops.svelte";
  import { edits, HISTORY_KEYS } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { CallFailed, Unreachable } from "@/state/server";
  import { studio } from "@/state/studio.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";
  import { pressed, shortcuts } from "@/ui/keys";
  import QuestionDialog from "@/ui/QuestionDialog.svelte";
  import ToastList from "@/ui/ToastList.svelte";
  import { toastError } from "@/ui/toasts.svelte";
  import { finishTyping } from "@/ui/unfinished.svelte";
  import Banners from "./Banners.svelte";
  import { SCREEN_TABLE } from "./screens";
  import ScreenView from "./ScreenView.svelte";
  import TopBar from "./TopBar.svelte";
  import TroubleDialog from "./TroubleDialog.svelte";

  const ENDINGS = {
    quit: {
      title: "cardgen has stopped",
      text: "Everything is saved in your game’s folder. You can close this tab.",
    },
    restarted: {
      title: "cardgen goes on in a new tab",
      text: "Your latest changes are saved from there. You can close this one.",
    },
  };

  const starting = studio.start();
  const heading = $derived(
    [SCREEN_TABLE[route.screen].label, game.summary?.title].filter(Boolean).join(" · "),
  );

  $effect.pre(() => {
    const id = studio.ending ? null : route.game;
    untrack(() => game.follow(id));
  });
  $effect(() => {
    if (game.connections) untrack(edits.flush);
  });
  $effect(() => {
    document.documentElement.dataset.theme = studio.theme.value;
  });

  const historyKeys = shortcuts(HISTORY_KEYS);

  function onkeydown(event: KeyboardEvent) {
    historyKeys(event);
    if (!pressed(event, "Mod+S")) return;
    event.preventDefault();
    finishTyping();
    edits.flush();
  }

  /** Edits are kept for the next visit, but until then the files lack them. */
  function onbeforeunload(event: BeforeUnloadEvent) {
    finishTyping({ isLeaving: true });
    edits.flush();
    if (edits.waiting.length && (edits.status !== "saving" || !edits.areStored))
      event.preventDefault();
  }

  /** A call that fails needs no handling of its own. Anything else is a bug, and is logged too. */
  function onunhandledrejection(event: PromiseRejectionEvent) {
    toastError(event.reason);
    if (event.reason instanceof CallFailed || event.reason instanceof Unreachable)
      event.preventDefault();
  }
</script>

<svelte:head><title>{heading} · cardgen</title></svelte:head>
<svelte:window {onkeydown} {onbeforeunload} {onunhandledrejection} />

<Tooltip.Provider delayDuration={450} disableHoverableContent ignoreNonKeyboardFocus>
  <div class="app">
    {#if !studio.ending}<TopBar />{/if}
    <main>
      <h1 class="unseen">{heading}</h1>
      {#if studio.ending}
        <EmptyState icon={Power} {...ENDINGS[studio.ending]} />
      {:else}
        <Banners />
        {#await starting then}<ScreenView />{/await}
      {/if}
    </main>
  </div>
  <Drops />
  <TroubleDialog />
  <QuestionDialog />
  <ToastList />
</Tooltip.Provider>

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .app {
    height: 100%;
  }
  main {
    flex: 1;
  }
</style>
