<script lang="ts">
  import Chevron from "@lucide/svelte/icons/chevron-right";
  import Hidden from "@lucide/svelte/icons/eye-off";
  import Lock from "@lucide/svelte/icons/lock";
  import Unlocked from "@lucide/svelte/icons/lock-open";
  import type { HTMLAttributes } from "svelte/elements";
  import { onFinishTyping } from "@/ui/unfinished.svelte";
  import { design } from "../design.svelte";
  import { kindOfBox, nameOf } from "../names";
  import { set } from "../operations";
  import { view } from "../view.svelte";
  import type { Landing, Row } from "./rows";

  interface Props extends HTMLAttributes<HTMLElement> {
    row: Row;
    isOpen: boolean;
    isSelected: boolean;
    edge?: Landing["edge"];
    onfold: () => void;
    onnamed: () => void;
  }
  let { row, isOpen, isSelected, edge, onfold, onnamed, ...rest }: Props = $props();

  let input = $state<HTMLInputElement>();
  const box = $derived(row.box);
  const kind = $derived(kindOfBox(box));
  const hasLock = $derived(view.hasLock(box));
  const isNamed = $derived(view.naming === box.key);

  function name(wanted: string) {
    if (!isNamed) return;
    view.naming = null;
    if (wanted !== nameOf(box))
      void design.edit(`naming ${wanted || "a layer"}`, [set(box, "id", wanted || null)]);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "Escape") view.naming = null;
    if (event.key === "Escape" || event.key === "Enter") onnamed();
  }

  onFinishTyping(() => input && name(input.value.trim()));

  const only = (action: () => void) => (event: Event) => (event.stopPropagation(), action());
  const focused = (field: HTMLInputElement) =>
    void setTimeout(() => (field.focus(), field.select()));
</script>

<div
  id="layer-{box.key}"
  class={["layer", edge, { quiet: box.state !== "placed", hovered: design.hovered === box.key }]}
  role="treeitem"
  aria-label={row.count > 1 ? `${nameOf(box)} ×${row.count}` : nameOf(box)}
  aria-describedby="about-{box.key}"
  aria-level={row.depth + 1}
  aria-selected={isSelected}
  aria-expanded={row.hasChildren ? isOpen : undefined}
  draggable={!isNamed}
  style:padding-left="{Math.min(row.depth, 7) * 12}px"
  onpointerenter={() => (design.hovered = box.key)}
  ondblclick={() => (view.naming = view.isLocked(box) ? null : box.key)}
  {...rest}
>
  <span
    class={["fold", { isOpen }]}
    role="presentation"
    onclick={only(onfold)}
    ondblclick={only(() => {})}
  >
    {#if row.hasChildren}<Chevron />{/if}
  </span>
  <kind.icon />
  <span id="about-{box.key}" hidden>
    {kind.label}{hasLock ? ", locked" : ""}{box.state === "absent" ? ", not on this card" : ""}
  </span>
  {#if isNamed}
    <input
      bind:this={input}
      aria-label="Name"
      value={nameOf(box)}
      onblur={(event) => name(event.currentTarget.value.trim())}
      {onkeydown}
      {@attach focused}
    />
  {:else}
    <span class="clipped spacer">{nameOf(box)}</span>
    {#if row.count > 1}<span class="quiet small" title="Repeated">×{row.count}</span>{/if}
    {#if box.state === "absent"}<span title="Not shown on this card"><Hidden /></span>{/if}
    <span
      class={["lock", { hasLock }]}
      role="presentation"
      title={hasLock ? "Unlock" : "Lock"}
      onclick={only(() => view.lock([box], !hasLock))}
      ondblclick={only(() => {})}
    >
      {#if hasLock}<Lock />{:else}<Unlocked />{/if}
    </span>
  {/if}
</div>

<style>
  .layer {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 28px;
    padding-right: 4px;
    border-radius: var(--radius-small);
    cursor: default;
    user-select: none;
    &.hovered {
      background: var(--hover);
    }
    &[aria-selected="true"] {
      background: var(--accent-soft);
    }
    & :global(svg.lucide) {
      display: block;
      width: 14px;
      height: 14px;
      color: var(--quiet);
    }
  }
  .above {
    box-shadow: 0 -2px 0 var(--accent);
  }
  .below {
    box-shadow: 0 2px 0 var(--accent);
  }
  .inside {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .fold,
  .lock {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 100%;
    cursor: pointer;
  }
  .fold {
    margin-right: -5px;
  }
  .isOpen :global(svg) {
    rotate: 90deg;
  }
  .layer:not(:hover) .lock:not(.hasLock) {
    display: none;
  }
  input {
    width: 100%;
    min-width: 0;
    padding: 1px 3px;
    border: 0;
    border-radius: 3px;
    background: var(--panel);
  }
</style>
