<!-- @component The glossary's keywords, to pick from or add to. -->
<script lang="ts">
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import Button from "@/ui/Button.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { roving } from "./roving";

  let { onpick }: { onpick: (word: string) => void } = $props();

  let word = $state("");
  let meaning = $state("");
  const list = latest("keywords.list", () => ({ game: game.id }));
  const keywords = $derived(list.reply?.keywords ?? []);

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const name = word.trim();
    const isKnown = keywords.some((each) => each.word === name);
    word = "";
    if (
      isKnown ||
      (await edits.save(`adding the keyword ${name}`, [
        { kind: "set_setting", path: ["glossary", name], old: null, value: meaning.trim() },
      ]))
    )
      onpick(name);
  }
</script>

{#if keywords.length}
  <div class="keywords" {@attach roving}>
    {#each keywords as { word, text } (word)}
      <button class="option" onclick={() => onpick(word)}>
        <b>{word}</b><span class="clipped small quiet">{text}</span>
      </button>
    {/each}
  </div>
{:else if list.reply}
  <p class="quiet">A keyword stands out on every card that has it, and is checked for slips.</p>
{/if}
{#if game.summary?.settingsFile}
  <form onsubmit={add}>
    <TextInput aria-label="New keyword" placeholder="New keyword" bind:value={word} />
    <Button type="submit" disabled={!word.trim()}>Add</Button>
    {#if word.trim()}<TextInput
        aria-label="What it means"
        placeholder="What it means"
        bind:value={meaning}
      />{/if}
  </form>
{/if}

<style>
  .keywords {
    max-height: 200px;
    margin: -6px -8px -4px;
    overflow: auto;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
  form > :global(:nth-child(3)) {
    grid-column: 1 / -1;
  }
</style>
