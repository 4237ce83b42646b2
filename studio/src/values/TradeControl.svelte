<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { asText, isSame, type Value } from "@/game/values";
  import Button from "@/ui/Button.svelte";
  import NumberInput from "@/ui/NumberInput.svelte";
  import MapControl from "./MapControl.svelte";
  import type { ControlProps } from "./kinds";
  import { readTrade, withSide, type Amount, type Options, type Trade } from "./trades";
  import TypedText from "./TypedText.svelte";

  const SIDES = [
    ["give", "Give"],
    ["get", "Get"],
  ] as const;
  const BLANK: Amount = { count: 1, good: "" };

  let { id, field, value, onchange }: ControlProps = $props();

  /** As the user has it, with amounts that have no good yet, and what that was written as. */
  let draft = $state.raw<{ trade: Trade; written: Value } | null>(null);
  /** Text that is being mended stays text, even once it reads as a trade. */
  let isMending = $state(false);
  const trade = $derived(
    isMending ? null : draft && isSame(draft.written, value) ? draft.trade : readTrade(value),
  );

  function change(side: keyof Trade, options: Options, isTyped = false) {
    if (!trade) return;
    const now = { ...trade, [side]: options.filter((option) => option.length) };
    const isAsBefore = isSame(withSide(value, now, side), withSide(value, trade, side));
    draft = { trade: now, written: isAsBefore ? value : withSide(value, now, side) };
    onchange([], draft.written, isTyped);
  }
</script>

{#if trade}
  <div class="trade" role="group" aria-labelledby="{id}-label">
    {#each SIDES as [side, label] (side)}
      {const options = $derived(trade?.[side].length ? trade[side] : [[BLANK]])}
      <div class="side" role="group" aria-label={label}>
        {#each options as option, at (at)}
          {#each option as amount, index (index)}
            {const set = (now: Partial<Amount>, isTyped = false) =>
              change(side, options.with(at, option.with(index, { ...amount, ...now })), isTyped)}
            <span class={["small", at || index ? "quiet" : "first"]}>
              {index ? "and" : at ? "or" : label}
            </span>
            <NumberInput
              aria-label="How many"
              whole
              min={1}
              max={999999}
              bind:value={() => amount.count, (count) => set({ count: count ?? 1 })}
            />
            <TypedText
              aria-label="Good"
              placeholder="Good"
              value={amount.good}
              suggestions={field.choices}
              oninput={(good) => set({ good }, true)}
            />
            <Button
              size="small"
              icon={X}
              aria-label="Remove {amount.good || 'this good'}"
              onclick={() => change(side, options.with(at, option.toSpliced(index, 1)))}
            />
          {/each}
        {/each}
        <div class="row more">
          <Button
            size="small"
            kind="ghost"
            icon={Plus}
            onclick={() => change(side, options.with(-1, [...(options.at(-1) ?? []), BLANK]))}
          >
            And
          </Button>
          <Button
            size="small"
            kind="ghost"
            icon={Plus}
            onclick={() => change(side, [...options, [BLANK]])}
          >
            Or
          </Button>
        </div>
      </div>
    {/each}
  </div>
{:else if typeof value === "string"}
  <div onfocusin={() => (isMending = true)} onfocusout={() => (isMending = false)}>
    <TypedText
      {id}
      value={asText(value)}
      placeholder="2 wood / 2 stone = 1 brick"
      oninput={(now) => onchange([], now, true)}
    />
  </div>
{:else}
  <MapControl {id} {field} {value} {onchange} />
{/if}

<style>
  .trade {
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--hover);
  }
  .side {
    display: grid;
    grid-template-columns: 32px 52px minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 6px;
    padding: 8px 6px 4px 10px;
  }
  .side + .side {
    border-top: 1px solid var(--line);
  }
  .first {
    font-weight: 600;
  }
  .more {
    grid-column: 2 / -1;
    gap: 0;
  }
</style>
