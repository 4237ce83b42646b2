<!-- @component Two lines under the canvas: what to know about the selection, and what is wrong on this card. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/circle-check";
  import Info from "@lucide/svelte/icons/info";
  import Repeat from "@lucide/svelte/icons/repeat";
  import { SEVERITIES } from "@/game/counts";
  import FindingItem from "@/game/FindingItem.svelte";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import { TONE_ICONS } from "@/ui/tones";
  import { capitalized, counted } from "@/ui/words";
  import { liftOut, toggleLock } from "../actions";
  import { emptyBadge } from "../badges";
  import { design } from "../design.svelte";
  import { flowName } from "../flows";
  import { isHeld, isLinedUp } from "../reshaping";
  import { sharingOf } from "../sharing";
  import { sure } from "../sure";
  import { view } from "../view.svelte";

  const box = $derived(design.selected[0]);
  const file = $derived(design.state?.file ?? "");
  const sharing = $derived(
    design.selected.map((each) => sharingOf(each, design.boxes, file)).find(Boolean),
  );
  const isBundled = $derived(design.state?.layouts[box?.tag?.file ?? file]?.isBundled);
  const isOwnGame = $derived(!!game.summary?.settingsFile);
  const inFlow = $derived(box && isLinedUp(box) && !isHeld(box) && box.state === "placed");
  const badge = $derived(box && !design.selected[1] && !view.isLocked(box) && emptyBadge(box));
  const findings = $derived(
    design.findings.toSorted(
      (a, b) => SEVERITIES.indexOf(a.finding.severity) - SEVERITIES.indexOf(b.finding.severity),
    ),
  );
  const note = $derived.by(() => {
    if (isBundled && !isOwnGame) return "Make a game of these cards to change their design.";
    if (box && view.isLocked(box)) return "This is locked, so it cannot be moved by accident.";
    if (sharing) return sharing;
    if (badge) return `This stays on ${counted(badge.count, "card")} with no ${badge.label}.`;
    if (box?.state === "absent")
      return "This is not shown on this card. Choose a card that has it.";
    if (box?.state === "empty") return "This is empty on this card, so it takes no room.";
    if (inFlow) return `Its ${flowName(sure(box))} lines it up. Drag it to change the order.`;
    if (isBundled)
      return "This design comes with cardgen. Your first change copies it into your game.";
    if (box?.holds === "text") return "Double-click it to change its words.";
    if (box?.children.length) return "Click again to select something inside it.";
    return box
      ? "Drag it, or move it with the arrow keys."
      : "Click anything on the card to change it. The whole deck follows.";
  });
</script>

<section aria-label="About this card" class="small">
  <div class="row">
    {#if sharing}<Repeat color="var(--accent-ink)" />{:else}<Info color="var(--quiet)" />{/if}
    <span class={["note spacer", { quiet: !sharing }]} title={note}>{note}</span>
    {#if box && view.hasLock(box)}
      <Button size="small" onclick={toggleLock}>Unlock</Button>
    {:else if badge && !sharing}
      <Button size="small" onclick={badge.hide}>Hide it there</Button>
    {:else if box && inFlow}
      <Button size="small" onclick={() => liftOut(box)}>Lift out</Button>
    {:else if isBundled && isOwnGame && !box}
      <Button
        size="small"
        onclick={() => edits.save("copying the design", [{ kind: "copy_layout", file }])}
      >
        Copy it now
      </Button>
    {/if}
  </div>
  <div class="row" data-tone={design.error ? "error" : (findings[0]?.finding.severity ?? "good")}>
    {#if design.error}
      <TONE_ICONS.error color="var(--tone)" /><span class="clipped spacer" role="alert">
        {design.error}
      </span>
      <Button size="small" onclick={() => design.redraw()}>Try again</Button>
    {:else if findings[0]}
      {const first = $derived(findings[0].finding)}
      {const Sign = $derived(TONE_ICONS[first.severity])}
      <Sign color="var(--tone)" />
      <span class="clipped spacer">{capitalized(first.message)}</span>
      <Popover label="Findings on this card" side="top" align="end" width={360}>
        {#snippet trigger(props)}
          <Button size="small" {...props}>
            {findings.length > 1 ? `See all ${findings.length}` : "How to mend it"}
          </Button>
        {/snippet}
        {#each findings as { finding }, index (index)}<FindingItem
            {finding}
            on={design.card?.key}
          />{/each}
      </Popover>
    {:else if design.state}
      <Check color="var(--tone)" /><span class="quiet">Nothing is wrong on this side.</span>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template: 32px 26px / minmax(0, 1fr);
    padding: 2px 8px 4px 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .note {
    max-height: 30px;
    overflow: hidden;
    line-height: 15px;
  }
</style>
