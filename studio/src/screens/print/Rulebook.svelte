<!-- @component The rulebook's pages with its text beside them, or the offer to start one. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Check from "@lucide/svelte/icons/check";
  import Pencil from "@lucide/svelte/icons/pencil";
  import type { Snippet } from "svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import EmptyState from "@/ui/EmptyState.svelte";

  let { children }: { children: Snippet } = $props();

  const saved = latest("print.rulebook", () => ({ game: game.id }), { live: true });
  const writing = route.param("writing");
  const file = $derived(saved.reply?.file);

  /** What was typed stays on show until the saved text is known to have it. */
  let text = $state<string | null>(null);
  $effect(() => {
    const waiting = edits.unseen.findLast((one) => one.kind === "write_text" && one.file === file);
    if (waiting?.kind === "write_text") text = waiting.text;
    else if (saved.reply && saved.reply.filesRevision >= game.filesRevision)
      text = saved.reply.text;
  });

  // Its start may have been undone.
  $effect(() => {
    if (saved.reply && text === null) writing.value = "";
  });

  function write(what: string, now: string, more: boolean) {
    if (!file) return;
    const change = { kind: "write_text", file, old: text, text: now } as const;
    text = now;
    writing.value = "yes";
    void edits.save(what, [change], more ? { group: `rulebook ${file}`, more } : {});
  }
</script>

{#if saved.reply && text === null && file}
  {const first = $derived(saved.reply.firstText)}
  <EmptyState
    icon={BookOpen}
    title="This game has no rulebook yet"
    text="Start from an outline, and type your rules. They are set in the game's own fonts and colours, under a cover with your cards."
  >
    <Button kind="primary" onclick={() => write("starting the rulebook", first, false)}>
      Start a rulebook
    </Button>
  </EmptyState>
{:else if saved.reply && text === null && !game.summary?.settingsFile}
  <EmptyState
    icon={BookOpen}
    title="A lone spreadsheet has no rulebook"
    text="Press “Make a game” above, and you can then write its rules here."
  />
{:else}
  <div class="both">
    {#if text !== null && writing.value}
      <div class="editor">
        <textarea
          aria-label="The rules"
          dir="auto"
          value={text}
          oninput={({ currentTarget }) => write("writing the rules", currentTarget.value, true)}
          onblur={edits.flush}></textarea>
        <p class="small quiet">
          <code>## Heading</code>, <code>**bold**</code>, <code>- a list</code>,
          <code>&gt; an example</code>. <code>{"{"}components}</code> shows what is in the box.
        </p>
      </div>
    {/if}
    {@render children()}
    {#if text !== null}
      <div class="toggle">
        <Button
          icon={writing.value ? Check : Pencil}
          onclick={() => (writing.value = writing.value ? "" : "yes")}
        >
          {writing.value ? "Done writing" : "Edit the text"}
        </Button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .both {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .toggle {
    position: absolute;
    top: calc((var(--bar) + var(--control)) / -2);
    right: 12px;
  }
  .editor {
    display: flex;
    flex: 0 0 48%;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  textarea {
    flex: 1;
    padding: 14px;
    border: 0;
    outline-offset: -2px;
    background: none;
    line-height: 1.6;
    resize: none;
  }
  p {
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
</style>
