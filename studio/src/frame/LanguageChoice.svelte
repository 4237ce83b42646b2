<script lang="ts">
  import Languages from "@lucide/svelte/icons/languages";
  import type { GameSummary } from "@/protocol";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { languageName } from "@/ui/words";

  let { summary }: { summary: GameSummary } = $props();

  const nameOf = (language: string | null) =>
    languageName(language ?? summary.sourceLanguage ?? "") || "Original";
  const entries = $derived(
    [null, ...summary.languages].map((language) => ({
      label: nameOf(language),
      checked: language === summary.language,
      run: () => call("game.set_language", { game: summary.id, language }),
    })),
  );
</script>

{#if summary.languages.length}
  <Menu entries={[{ heading: "Show the cards in" }, ...entries]} align="end">
    {#snippet trigger(props)}
      <Button {...props} kind="ghost" icon={Languages}>
        <span class="unseen">Language:</span>
        {nameOf(summary.language)}
      </Button>
    {/snippet}
  </Menu>
{/if}
