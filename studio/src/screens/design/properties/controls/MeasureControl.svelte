<!-- @component A number in the unit that it is written in. Drag its handle, or press Up and Down. -->
<script lang="ts">
  import MoveHorizontal from "@lucide/svelte/icons/move-horizontal";
  import { newGroup } from "@/state/edits.svelte";
  import { codeOf } from "../bindings/templates";
  import type { Property } from "../property.svelte";
  import Entry from "./Entry.svelte";
  import { drag } from "./gestures";
  import { bareUnit, bounded, measureIn, retyped, spelled, stepOf } from "./measures";

  const PIXELS_A_STEP = 4;

  interface Props {
    property: Property;
    prefix?: string;
    /** The usual unit is then left out, to leave room for the number. */
    narrow?: boolean;
  }
  let { property, prefix, narrow = false }: Props = $props();

  const text = $derived(property.value);
  const measure = $derived(measureIn(text));
  const usual = $derived(measureIn(property.usual));
  const unit = $derived((text ? measure : usual)?.unit || bareUnit(property.kind.kind));
  const isImplied = $derived(narrow && unit === bareUnit(property.kind.kind));
  let group = newGroup();

  function stepper(): (steps: number) => string {
    const { number, unit } = measure ?? usual ?? { number: 0, unit: "" };
    const { kind } = property;
    return (steps) => spelled(bounded({ number: number + steps * stepOf(kind, unit), unit }, kind));
  }

  function scrub(start: PointerEvent) {
    const [{ save, preview }, after] = [property, stepper()];
    let code = "";
    function move({ clientX, shiftKey }: PointerEvent) {
      const steps = Math.round((clientX - start.clientX) / PIXELS_A_STEP) * (shiftKey ? 10 : 1);
      if ((steps || code) && after(steps) !== code) preview((code = after(steps)));
    }
    const input = (start.currentTarget as Element).nextElementSibling as HTMLElement;
    drag(start, move, () => (code ? save(code) : input.focus()));
  }

  const committer = $derived.by(() => {
    const [{ save, kind }, old] = [property, text || property.usual];
    return (typed: string) => save(codeOf(retyped(typed, old, kind)));
  });
</script>

<Entry
  aria-label={property.label}
  value={measure ? String(measure.number) : text === "center" ? "Centred" : text}
  placeholder={property.isMixed ? "Mixed" : usual ? String(usual.number) : property.usual || "–"}
  oncommit={committer}
  onstep={(steps) => property.save(stepper()(steps), { group })}
  onfocusin={() => (group = newGroup())}
>
  {#snippet before()}
    <span class="handle quiet" aria-hidden="true" title="Drag to change" onpointerdown={scrub}>
      {#if prefix}{prefix}{:else}<MoveHorizontal />{/if}
    </span>
  {/snippet}
  {#snippet after()}{#if (measure || !text) && !isImplied}<span class="quiet">
        {unit}
      </span>{/if}{/snippet}
</Entry>

<style>
  .handle {
    display: flex;
    flex: none;
    align-items: center;
    align-self: stretch;
    min-width: 19px;
    margin-left: -7px;
    padding-left: 7px;
    cursor: ew-resize;
    touch-action: none;
    & :global(svg.lucide) {
      width: 12px;
      opacity: 0.6;
    }
  }
</style>
