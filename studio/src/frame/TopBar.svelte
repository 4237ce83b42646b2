<script lang="ts">
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { causesOf, worstOf } from "@/game/counts";
  import { SCREENS } from "@/state/address";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Badge from "@/ui/Badge.svelte";
  import Button from "@/ui/Button.svelte";
  import JobsButton from "./JobsButton.svelte";
  import LanguageChoice from "./LanguageChoice.svelte";
  import logo from "./logo.svg";
  import MainMenu from "./MainMenu.svelte";
  import SaveState from "./SaveState.svelte";
  import { SCREEN_TABLE } from "./screens";

  const problems = $derived(
    causesOf(game.findings)
      .map(([first]) => first)
      .filter((finding) => finding.severity !== "note"),
  );
  const undoable = $derived(
    edits.waiting.findLast((edit) => edit.action === "edit" && edit.game === game.id)?.what ??
      game.history.undo,
  );
  const current = (screen: string) => (route.screen === screen ? "page" : undefined);
</script>

<header class="toolbar">
  <div class="row">
    <a
      class="tab home"
      href={route.href("home", { import: null, start: null })}
      aria-current={current("home")}
    >
      <img src={logo} alt="" />{game.summary ? "Home" : "cardgen"}
    </a>
    {#if game.summary}
      <span class="slash" aria-hidden="true">/</span>
      <b class="clipped" title={game.summary.folder} dir="auto">{game.summary.title}</b>
    {/if}
  </div>

  <nav class="row" aria-label="Screens">
    {#each game.summary ? SCREENS.slice(1) : [] as screen (screen)}
      {const { label, icon: Picture } = SCREEN_TABLE[screen]}
      <a class="tab" href={route.href(screen)} aria-current={current(screen)}>
        <Picture />{label}
        {#if screen === "check" && problems.length}
          <Badge tone={worstOf(problems)}>
            {problems.length > 99 ? "99+" : problems.length}<span class="unseen">to mend</span>
          </Badge>
        {/if}
      </a>
    {/each}
  </nav>

  <div class="row end">
    <JobsButton />
    {#if game.summary}
      <SaveState />
      <Button
        icon={Undo}
        label="Undo {undoable ?? ''}"
        keys="Mod+Z"
        disabled={!undoable}
        onclick={edits.undo}
      />
      <Button
        icon={Redo}
        label="Redo {game.history.redo ?? ''}"
        keys="Mod+Shift+Z"
        disabled={!game.history.redo}
        onclick={edits.redo}
      />
      <LanguageChoice summary={game.summary} />
    {/if}
    <MainMenu />
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
    padding: 0 8px;
  }
  nav,
  .end {
    gap: 2px;
  }
  .end {
    justify-content: flex-end;
  }
  .tab {
    display: flex;
    flex: none;
    align-items: center;
    gap: 7px;
    height: 32px;
    padding: 0 12px;
    border-radius: var(--radius);
    color: var(--quiet);
    font-weight: 500;
    text-decoration: none;
    transition: background var(--quick);
    &:hover {
      background: var(--hover);
      color: var(--ink);
    }
    &[aria-current] {
      color: var(--ink);
    }
  }
  nav .tab[aria-current] {
    background: var(--accent-soft);
    color: var(--accent-ink);
  }
  .home {
    margin-right: -6px;
    padding: 0 8px 0 6px;
  }
  img {
    width: 24px;
    height: 24px;
  }
  .slash {
    color: var(--line-strong);
    font-size: 16px;
  }
</style>
