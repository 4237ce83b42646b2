<script lang="ts">
  import Languages from "@lucide/svelte/icons/languages";
  import { languageLabel, showLanguage } from "@/game/languages";
  import type { GameSummary } from "@/protocol";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";

  let { summary }: { summary: GameSummary } = $props();

  const entries = $derived(
    [null, ...summary.languages].map((language) => ({
      label: languageLabel(language),
      checked: language === summary.language,
      run: () => showLanguage(language),
    })),
  );
</script>

{#if summary.languages.length}
  <Menu entries={[{ heading: "Show the cards in" }, ...entries]} align="end">
    {#snippet trigger(props)}
      <Button {...props} kind="ghost" icon={Languages}>
        <span class="unseen">Language:</span>
        {languageLabel(summary.language)}
      </Button>
    {/snippet}
  </Menu>
{/if}
