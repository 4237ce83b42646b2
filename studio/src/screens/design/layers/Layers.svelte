<!-- @component The side's elements as a tree: to select, name, reorder and lock. -->
<script lang="ts" module>
  import { SvelteMap } from "svelte/reactivity";

  const opened = new SvelteMap<string, boolean>();
</script>

<script lang="ts">
  import { tick, untrack } from "svelte";
  import Button from "@/ui/Button.svelte";
  import ContextMenu from "@/ui/ContextMenu.svelte";
  import { hasMod, isTyping } from "@/ui/keys";
  import { chosen, relocate } from "../actions";
  import { editingKeys, enter, menuEntries } from "../commands";
  import { design } from "../design.svelte";
  import { sure } from "../sure";
  import { lineage, type Box } from "../tree";
  import { view } from "../view.svelte";
  import Layer from "./Layer.svelte";
  import { landing, rowsOf, type Landing } from "./rows";

  /** A layout with no more elements than this is shown unfolded. */
  const FEW = 24;

  let list = $state<HTMLElement>();
  let target = $state.raw<Landing | null>(null);
  let isDragging = false;

  const isOpen = (box: Box) =>
    opened.get(box.key) ?? (design.boxes.length <= FEW || sure(box.parent).children.length < 3);
  const rows = $derived(design.root ? rowsOf(design.root, isOpen) : []);
  const isSelected = (box: Box, count: number) =>
    design.selected.some((each) => each === box || (count > 1 && each.tag === box.tag));
  const current = $derived(
    rows.find(({ box }) => box.key === design.keys.at(-1)) ??
      rows.find(({ box, count }) => isSelected(box, count)),
  );

  $effect(() => {
    void design.keys;
    untrack(() => {
      for (const box of design.selected)
        for (const outer of lineage(box).slice(1, -1)) opened.set(outer.key, true);
    });
    void tick().then(() =>
      list?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }),
    );
  });

  function choose(box: Box, event: MouseEvent | KeyboardEvent) {
    const boxes = rows.map((row) => row.box);
    const ends = [boxes.indexOf(design.selected[0] ?? box), boxes.indexOf(box)];
    if (event.shiftKey && sure(ends[0]) >= 0) {
      const range = boxes.slice(Math.min(...ends), Math.max(...ends) + 1);
      design.select(sure(ends[0]) < sure(ends[1]) ? range : range.toReversed());
    } else if (!hasMod(event)) design.select([box]);
    else if (design.selected.includes(box))
      design.select(design.selected.filter((each) => each !== box));
    else design.select([...design.selected, box]);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isTyping(event)) return;
    const at = current ? rows.indexOf(current) : -1;
    const next = {
      ArrowDown: rows[at + 1],
      ArrowUp: rows[at - 1],
      Home: rows[0],
      End: rows.at(-1),
    }[event.key];
    if (next) choose(next.box, event);
    else if (current && (event.key === "ArrowLeft" || event.key === "ArrowRight"))
      opened.set(current.box.key, event.key === "ArrowRight");
    else if (event.key === "Enter") enter();
    else return editingKeys(event);
    event.preventDefault();
  }

  function ondragover(event: DragEvent & { currentTarget: HTMLElement }, box: Box) {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    target = isDragging ? landing(chosen(), box, (event.clientY - top) / height) : null;
    if (target) event.preventDefault();
  }
</script>

<ContextMenu entries={menuEntries()}>
  <div
    bind:this={list}
    class="layers"
    role="tree"
    aria-label="Layers"
    aria-multiselectable="true"
    aria-activedescendant={current && `layer-${current.box.key}`}
    tabindex="0"
    hidden={!rows.length}
    data-edits-elements
    {onkeydown}
    onpointerleave={() => (design.hovered = null)}
  >
    {#each rows as row (row.box.key)}
      {const box = $derived(row.box)}
      <Layer
        {row}
        isOpen={isOpen(box)}
        isSelected={isSelected(box, row.count)}
        edge={target?.anchor === box ? target.edge : undefined}
        onfold={() => opened.set(box.key, !isOpen(box))}
        onnamed={() => list?.focus()}
        onclick={(event) => choose(box, event)}
        oncontextmenu={() => design.selected.includes(box) || design.select([box])}
        ondragstart={(event) => {
          if (!design.selected.includes(box)) design.select([box]);
          event.dataTransfer?.setData("application/x-layer", box.key);
          isDragging = true;
        }}
        ondragover={(event) => ondragover(event, box)}
        ondrop={() => target && relocate(chosen(), target.relation, target.anchor)}
        ondragend={() => ([target, isDragging] = [null, false])}
      />
    {/each}
  </div>
</ContextMenu>
{#if design.root && !rows.length}
  <div class="stack empty">
    <p class="quiet">There is nothing on this side yet.</p>
    <Button onclick={() => (view.panel = "add")}>Add something</Button>
  </div>
{/if}

<style>
  .layers {
    flex: 1;
    min-height: 0;
    padding: 6px;
    overflow: auto;
    outline-offset: -2px;
  }
  .empty {
    padding: 16px 12px;
  }
</style>
