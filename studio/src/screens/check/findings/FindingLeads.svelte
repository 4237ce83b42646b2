<!-- @component The ways from a finding to where it can be mended. -->
<script lang="ts">
  import FileText from "@lucide/svelte/icons/file-text";
  import PenTool from "@lucide/svelte/icons/pen-tool";
  import Card from "@lucide/svelte/icons/rectangle-vertical";
  import Scale from "@lucide/svelte/icons/scale";
  import Settings from "@lucide/svelte/icons/settings-2";
  import type { Snippet } from "svelte";
  import AddSymbols from "@/game/AddSymbols.svelte";
  import AllowValue from "@/game/AllowValue.svelte";
  import FindingDetail from "@/game/FindingDetail.svelte";
  import { cardHref, elementHref } from "@/game/leads";
  import type { FindingState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import { useCheck } from "../context.svelte";
  import { isText, ruleOf, sectionOf } from "./places";

  let { finding, children }: { finding: FindingState; children?: Snippet } = $props();

  const check = useCheck();
  /** While a file is broken, the rules and settings that are known are those of older lines. */
  const file = $derived(game.summary?.broken ? null : (game.summary?.settingsFile ?? null));
  const card = $derived(game.card(finding.cards[0] ?? ""));
  const field = $derived(game.field(card?.deck, finding.field));
  const rule = $derived(file && ruleOf(finding, check.rules ?? [], file));
  const section = $derived(sectionOf(finding, check.settings.reply?.places ?? [], file));
  const place = $derived(finding.place);
  const hasControl = $derived(Boolean(card || rule || section));
  const at = $derived({
    file: place?.file,
    line: place?.line?.toString(),
    column: place?.column?.toString(),
  });
</script>

{#if card}
  <a class="way" href={cardHref(card.key, finding.field)}>
    <Card />{field ? `Edit the ${field.label} of ${card.title}` : `Open ${card.title}`}
  </a>
{/if}
{#if file}<AllowValue {finding} /><AddSymbols {finding} />{/if}
{#if finding.element}<a class="way" href={elementHref(finding)}>
    <PenTool />Show in the design
  </a>{/if}
{#if rule}<a class="way" href={route.href("check", { tab: "rules", rule: `${rule.line}` })}>
    <Scale />Change the rule
  </a>{/if}
{#if section}<a class="way" href={route.href("check", { tab: "settings", setting: section })}>
    <Settings />Change the setting
  </a>{/if}
{#if !hasControl}{@render inFile("Mend")}{/if}
{@render children?.()}
<FindingDetail {finding}>
  {#if hasControl}{@render inFile("Open")}{/if}
</FindingDetail>

{#snippet inFile(verb: string)}
  {#if place && isText(place.file)}
    <a class="way" href={route.href("check", at)}>
      <FileText />{verb}
      {place.file.split("/").at(-1)}
    </a>
  {:else if place && !hasControl}
    <span class="quiet">{place.shown}</span>
  {/if}
{/snippet}
