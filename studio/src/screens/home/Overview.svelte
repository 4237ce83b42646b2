<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import type { HomeState, ShelfGame } from "@/protocol";
  import { route } from "@/state/route.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { counted } from "@/ui/words";
  import CopyDialog from "./CopyDialog.svelte";
  import FolderChooser from "./FolderChooser.svelte";
  import GameTile from "./GameTile.svelte";
  import { discardImport } from "./import/sending.svelte";
  import StartTiles from "./StartTiles.svelte";

  let home = $state.raw<HomeState>();
  let copying = $state.raw<{ path: string; title: string }>();
  /** With the game that is being looked for, if it has moved. */
  let opening = $state.raw<{ lost?: ShelfGame }>();

  const refresh = async () => (home = await call("home.state", {}));
  void refresh();

  async function open(path: string) {
    const lost = opening?.lost;
    const { id, path: found } = await call("game.open", { path });
    if (lost && lost.path !== found) await call("home.forget", { path: lost.path });
    route.open(id);
  }

  async function forget({ path, title, isMissing }: ShelfGame) {
    await call("home.forget", { path });
    await refresh();
    toast(`“${title}” is off the list.${isMissing ? "" : " Its folder is still there."}`);
  }
</script>

<svelte:window onfocus={() => refresh().catch(() => {})} />

<div class="page">
  <div class="column">
    {#each home?.imports ?? [] as { id, first, files } (id)}
      <Notice tone="note">
        <p class="clipped">
          You have not finished importing <b>{first}</b>{files > 1
            ? ` and ${counted(files - 1, "other file")}`
            : ""}.
        </p>
        {#snippet actions()}
          <Button size="small" kind="ghost" onclick={() => discardImport(id).then(refresh)}>
            Discard
          </Button>
          <Button size="small" onclick={() => route.go("home", { import: id })}>Continue</Button>
        {/snippet}
      </Notice>
    {/each}

    <section class="stack">
      <div class="row">
        <h2 class="spacer">Start a game</h2>
        <Button icon={FolderOpen} onclick={() => (opening = {})}>Open a game…</Button>
      </div>
      <StartTiles />
    </section>

    {#if home?.recent.length}
      <section class="stack">
        <h2>Your games</h2>
        <ul aria-label="Your games">
          {#each home.recent as game (game.path)}
            <GameTile
              {game}
              onpick={() => (game.isMissing ? (opening = { lost: game }) : open(game.path))}
              onforget={() => forget(game)}
            />
          {/each}
        </ul>
      </section>
    {/if}

    {#if home}
      <section class="stack">
        <div>
          <h2>Start from a finished game</h2>
          <p class="quiet">You get a copy of your own, to print or to take apart.</p>
        </div>
        <ul aria-label="Finished games">
          {#each home.bundled as game (game.path)}
            <GameTile {game} onpick={(title) => (copying = { path: game.path, title })} />
          {/each}
        </ul>
      </section>
    {/if}
  </div>
</div>

{#if copying}<CopyDialog {...copying} onclose={() => (copying = undefined)} />{/if}
{#if opening}
  <FolderChooser
    title={opening.lost ? `Where is “${opening.lost.title}” now?` : "Open a game"}
    wants="game"
    start={opening.lost?.place}
    onpick={open}
    onclose={() => (opening = undefined)}
  />
{/if}

<style>
  .page {
    flex: 1;
    overflow-y: auto;
    padding: 28px 32px 48px;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 28px;
    max-width: 1080px;
    margin: 0 auto;
  }
  .column > :global(.notice + .notice) {
    margin-top: -20px;
  }
  h2 {
    font-size: var(--text-large);
  }
  section:first-of-type h2 {
    font-size: var(--text-title);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 16px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
