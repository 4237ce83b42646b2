<!-- @component The computer's folders, to pick a game in, or a place for a new one. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import FolderPlus from "@lucide/svelte/icons/folder-plus";
  import { untrack } from "svelte";
  import type { FolderEntry, FolderListing } from "@/protocol";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Notice from "@/ui/Notice.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { messageOf } from "@/ui/words";
  import FolderList from "./FolderList.svelte";

  interface Props {
    title: string;
    wants: "game" | "place";
    start?: string;
    onpick: (path: string) => unknown;
    onclose: () => void;
  }
  let { title, wants, start, onpick, onclose }: Props = $props();

  let listing = $state.raw<FolderListing>();
  let typed = $state("");
  let error = $state("");
  let newName = $state<string>();
  let turn = 0;
  const here = $derived(listing?.trail.at(-1));
  const above = $derived(listing?.trail.at(-2));
  const entries = $derived(
    listing?.entries.filter(({ kind }) => wants === "game" || kind !== "spreadsheet") ?? [],
  );

  async function show(asked: Promise<FolderListing>) {
    const [mine, typedThen, nameThen] = [++turn, typed, newName];
    try {
      const reply = await asked;
      if (mine !== turn) return false;
      [listing, error] = [reply, ""];
      // What was typed while a slow folder was listed stays.
      if (typed === typedThen) typed = reply.trail.at(-1)?.path ?? "";
      if (newName === nameThen) newName = undefined;
      return true;
    } catch (failure) {
      if (mine === turn) error = messageOf(failure);
      return false;
    }
  }
  const go = (path: string | null, orNearest = false) =>
    show(call("folders.list", { path, orNearest }));
  const make = () => here && show(call("folders.make", { path: here.path, name: newName ?? "" }));
  void go(untrack(() => start) ?? null, true);

  async function pick(path: string) {
    try {
      await onpick(path);
      onclose();
    } catch (failure) {
      error = messageOf(failure);
    }
  }

  const enter = ({ kind, path }: FolderEntry) =>
    wants === "game" && (kind === "game" || kind === "spreadsheet") ? pick(path) : go(path);

  /** A path that was typed counts, even without Enter. */
  async function confirm() {
    if ((typed !== here?.path && !(await go(typed))) || !here) return;
    if (wants === "place" || here.kind === "game") return pick(here.path);
    error = "This folder is not a game. Click a game or a spreadsheet in the list.";
  }
</script>

<Dialog open {title} width={720} {onclose}>
  <div class="row">
    <Button
      icon={ArrowUp}
      kind="plain"
      label="Up one folder"
      disabled={!above}
      onclick={() => above && void go(above.path)}
    />
    <TextInput
      aria-label="Folder"
      spellcheck={false}
      bind:value={typed}
      onkeydown={(event) => event.key === "Enter" && go(typed)}
    />
  </div>
  <div class="panes">
    <FolderList
      label="Places"
      entries={listing?.shortcuts ?? []}
      current={here?.path}
      onpick={({ path }) => go(path)}
    />
    <div class="inside">
      <FolderList label="In this folder" {entries} onpick={enter} />
      {#if listing && !entries.length}
        <p class="quiet">There are no {wants === "game" ? "games or " : ""}folders in here.</p>
      {:else if listing?.hasMore}
        <p class="quiet">There are more. Type the path of the one that you want.</p>
      {/if}
    </div>
  </div>
  {#if error}<Notice tone="error">{error}</Notice>{/if}
  {#snippet actions()}
    {#if newName !== undefined}
      <form class="row spacer" onsubmit={(event) => (event.preventDefault(), make())}>
        <TextInput aria-label="Name of the new folder" autofocus bind:value={newName} />
        <Button type="submit" disabled={!here}>Make folder</Button>
      </form>
    {:else if wants === "place"}
      <Button icon={FolderPlus} onclick={() => (newName = "")}>New folder</Button>
    {/if}
    <span class="spacer"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button kind="primary" onclick={confirm}>
      {wants === "game" ? "Open" : "Use this folder"}
    </Button>
  {/snippet}
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template-columns: 170px minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    gap: 12px;
    height: min(340px, 48vh);
  }
  .inside {
    display: flex;
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  p {
    margin: auto;
    padding: 8px;
  }
</style>
