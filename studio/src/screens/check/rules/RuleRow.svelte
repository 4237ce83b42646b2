<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { RuleState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { capitalized } from "@/ui/words";
  import { STATE_WORDS, toneOf } from "./outcomes";

  let { rule, onchange }: { rule: RuleState; onchange: () => void } = $props();

  const tone = $derived(toneOf(rule.outcome, rule.severity));
  const Picture = $derived(TONE_ICONS[tone]);
  const title = $derived(rule.sentence ? rule.sentence.name || rule.words : rule.name || "A rule");

  async function remove() {
    const what = `removing the rule “${title}”`;
    if (await edits.save(what, [{ kind: "remove_rule", was: rule.text }]))
      edits.offerUndo(what, "The rule is removed.");
  }
</script>

<div class="rule" data-tone={tone}>
  <Picture color="var(--tone)" role="img" aria-label={STATE_WORDS[rule.outcome.state]} />
  <div class="words">
    <h3>{title}</h3>
    {#if !rule.sentence}<pre class="quiet">{rule.text.replace(
          /^name: .*\n(?=\S)/,
          "",
        )}</pre>{:else if title !== rule.words}<p class="quiet">{rule.words}</p>{/if}
    <p class="figures">{capitalized(rule.outcome.figures)}</p>
    {#each rule.outcome.doubts as doubt, at (at)}<p class="quiet">{doubt}</p>{/each}
  </div>
  <Button size="small" aria-label="Change the rule: {title}" onclick={onchange}>Change</Button>
  <Button
    size="small"
    icon={Trash}
    label="Remove the rule"
    aria-label="Remove the rule: {title}"
    onclick={remove}
  />
</div>

<style>
  .rule {
    display: flex;
    align-items: start;
    gap: 10px;
    padding: 12px 16px;
  }
  .rule > :global(svg) {
    margin-top: 2px;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  h3 {
    font-weight: 550;
  }
  pre {
    margin: 0;
    font: var(--text-small) / 1.5 var(--mono);
    white-space: pre-wrap;
  }
  .figures {
    color: var(--tone);
  }
</style>
