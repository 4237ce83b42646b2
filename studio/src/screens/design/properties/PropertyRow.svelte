<!-- @component One property: its label, its control, and the menu of where its value comes from. -->
<script lang="ts">
  import Zap from "@lucide/svelte/icons/zap";
  import { untrack } from "svelte";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import { hasJinja } from "./bindings/templates";
  import CodeSource from "./CodeSource.svelte";
  import { controlOf, CONTROLS, KEEP_NOTHING, mixesFields } from "./controls";
  import MeasureControl from "./controls/MeasureControl.svelte";
  import FieldSource from "./FieldSource.svelte";
  import { wordingOf } from "./labels";
  import type { Property } from "./property.svelte";
  import SharedSource from "./SharedSource.svelte";
  import { sourceMenu, sourceOf, type Source } from "./sources";
  import TableSource from "./TableSource.svelte";

  const PREFIXES: Record<string, string> = {
    x: "X",
    y: "Y",
    right: "Right",
    bottom: "Bottom",
    width: "W",
    height: "H",
    rotate: "Turn",
    grow: "Grow",
    "min-width": "Min W",
    "max-width": "Max W",
    "min-height": "Min H",
    "max-height": "Max H",
  };

  interface Props {
    property: Property;
    /** It stands for the selected elements. Nothing that was begun for others may stay on show. */
    owner?: string;
  }
  let { property, owner }: Props = $props();

  let chosen = $derived<Source | null>((void owner, null));
  const { name, label, code, kind } = $derived(property);
  const source = $derived(chosen ?? sourceOf(property));
  const prefix = $derived(source === "own" ? PREFIXES[name] : undefined);
  const isWide = $derived(!["own", "field"].includes(source) || mixesFields(property));
  const isBare = $derived(!isWide && label === wordingOf(name).section);
  const Control = $derived(controlOf(property));

  // Once the code is no longer what it was, as after Undo, it decides again.
  $effect(() => {
    void code;
    if (untrack(() => chosen) !== "code") chosen = null;
  });
</script>

<div
  class={["property", { half: prefix, isWide, isBare }]}
  role="group"
  aria-label="{label} setting"
  title={prefix && (wordingOf(name).help ?? label)}
  data-attribute={name}
  data-control={kind.kind in CONTROLS ? kind.kind : undefined}
>
  {#if !prefix && !isBare}<span class="label quiet" title={wordingOf(name).help}>{label}</span>{/if}
  <div class="control">
    {#key source === "own" && (prefix || KEEP_NOTHING.has(Control)) ? "" : owner}
      {#if prefix}
        <MeasureControl {property} {prefix} />
      {:else if source === "own"}
        <Control {property} />
      {:else if source === "field"}
        <FieldSource {property} />
      {:else if source === "table"}
        <TableSource {property} />
      {:else if source === "shared" && property.shared}
        <SharedSource {...property.shared} />
      {:else}
        <CodeSource {property} ondone={() => (chosen = null)} />
      {/if}{/key}
  </div>
  <div class={["menu", { isBound: hasJinja(code) }]}>
    <Menu align="end" entries={sourceMenu(property, source, (now) => (chosen = now))}>
      {#snippet trigger(props)}
        <Button
          {...props}
          size="small"
          icon={Zap}
          aria-label="Where {label} comes from"
          title="Take it from a field or the theme"
        />
      {/snippet}
    </Menu>
  </div>
</div>

<style>
  .property {
    display: grid;
    grid-template: "label control menu" / 74px minmax(0, 1fr) 24px;
    gap: 0 2px;
    align-items: start;
  }
  .half:is([data-attribute="width"], [data-attribute="rotate"], [data-attribute="min-width"]) {
    grid-column: 1;
  }
  .half,
  .isBare {
    grid-template: "control menu" / minmax(0, 1fr) 24px;
  }
  .isWide {
    grid-template: "label menu" "control control" / minmax(0, 1fr) 24px;
    & .control {
      margin-right: 8px;
    }
  }
  .label {
    grid-area: label;
    align-content: center;
    min-height: var(--control);
    line-height: 1.15;
  }
  .control {
    display: grid;
    grid-area: control;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: var(--control);
  }
  .menu {
    grid-area: menu;
    padding-top: 2px;
    stroke-opacity: 0.55;
    &:is(.isBound, .property:is(:hover, :focus-within) *) {
      stroke-opacity: 1;
    }
    & :global(svg.lucide) {
      width: 13px;
    }
    &.isBound :global(svg) {
      color: var(--accent-ink);
      fill: currentColor;
    }
  }
</style>
