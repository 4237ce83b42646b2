<!-- @component An outline or a curve: a ready-made one, or path data pasted from a drawing program. -->
<script lang="ts">
  import Spline from "@lucide/svelte/icons/spline";
  import { design } from "../../design.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Chooser from "./Chooser.svelte";
  import Entry from "./Entry.svelte";
  import { CURVES, fitted, OUTLINES, POLYGONS, pointsOf } from "./shapes";

  let { property }: { property: Property } = $props();

  const isPolygon = $derived(property.kind.kind === "points");
  const isCurve = $derived(design.selected[0]?.holds === "text");
  const shapes = $derived(isPolygon ? POLYGONS : isCurve ? CURVES : OUTLINES);

  function codeFor(path: string): string {
    const box = design.selected[0];
    const frame = box?.values["view-box"]?.split(/[\s,]+/).map(Number);
    return isPolygon
      ? pointsOf(path)
      : fitted(path, frame ?? [0, 0, box?.area[2] || 30, box?.area[3] || 10]);
  }

  const chosen = $derived(
    Object.entries(shapes).find(([, path]) => codeFor(path) === property.code)?.[0],
  );
  const pasted = (text: string) => /\s(?:d|points)="([^"]*)"/.exec(text)?.[1] ?? text;
</script>

<Chooser {property} text={chosen ?? "Your own"} canRemove>
  {#snippet before()}<Spline />{/snippet}
  <div class="shapes">
    {#each Object.entries(shapes) as [name, path] (name)}
      <button
        class="option"
        aria-label={name}
        title={name}
        aria-current={name === chosen}
        onclick={() => property.save(codeFor(path))}
      >
        <svg viewBox="-5 -5 110 110"><path d={path} class={{ isCurve }} /></svg>
      </button>
    {/each}
  </div>
  <Entry
    aria-label={isPolygon ? "Corners’ places" : "Path data"}
    value={property.value}
    oncommit={(text) => property.save(codeOf(pasted(text)))}
  />
  <p class="quiet">
    {isPolygon
      ? "Or type each corner as across,down: 0,0 100%,0 50%,100%"
      : "Or paste a path that you copied as SVG from a drawing program."}
  </p>
</Chooser>

<style>
  .shapes {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
  button {
    padding: 10px;
    &[aria-current="true"] {
      background: var(--accent-soft);
    }
  }
  path {
    fill: currentColor;
  }
  .isCurve {
    fill: none;
    stroke: currentColor;
    stroke-width: 6;
  }
</style>
