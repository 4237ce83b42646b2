<!-- @component A gradient's stops on a bar. A click on the bar adds one. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { newGroup } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import { kindOf, partOf, type Property } from "../property.svelte";
  import ColorPanel from "./ColorPanel.svelte";
  import { mixed } from "./colors";
  import { arrowOf, drag, shareOf, within } from "./gestures";
  import MeasureControl from "./MeasureControl.svelte";
  import { writeGradient, type Gradient, type Stop } from "./paints";
  import PointFields from "./PointFields.svelte";
  import { gradientShown } from "./shown";

  const CLEAR: Stop = { color: "#00000000", at: 0 };
  const SHAPES = [
    { value: "linear", label: "Straight" },
    { value: "radial", label: "Round" },
  ];

  let { property, gradient }: { property: Property; gradient: Gradient } = $props();

  let bar = $state<HTMLElement>();
  let wanted = $state(0);
  const { stops } = $derived(gradient);
  const chosen = $derived(Math.min(wanted, stops.length - 1));
  const shown = $derived(gradientShown(property.code, property.value)?.stops ?? []);
  const stop = $derived(stops[chosen] ?? CLEAR);
  const group = newGroup();

  const codeWith = (change: Partial<Gradient>) => writeGradient({ ...gradient, ...change });
  const withStop = (change: Partial<Stop>) =>
    codeWith({ stops: stops.with(chosen, { ...stop, ...change }) });
  const movedTo = (at: number) =>
    withStop({
      at: within(Math.round(at), stops[chosen - 1]?.at ?? 0, stops[chosen + 1]?.at ?? 100),
    });
  const placeOf = (event: MouseEvent) =>
    bar ? shareOf(event, bar.getBoundingClientRect())[0] * 100 : 0;

  function grab(start: PointerEvent) {
    let code = "";
    (start.currentTarget as HTMLElement).focus();
    drag(
      start,
      (event) => property.preview((code = movedTo(placeOf(event)))),
      () => code && property.save(code),
    );
  }

  function add(at: number) {
    wanted = stops.filter((each) => each.at <= at).length;
    const [before = shown[0] ?? CLEAR, after = before] = [shown[wanted - 1], shown[wanted]];
    const color = mixed(before.color, after.color, (at - before.at) / (after.at - before.at || 1));
    property.save(codeWith({ stops: stops.toSpliced(wanted, 0, { color, at: Math.round(at) }) }));
  }

  const remove = () => stops[2] && property.save(codeWith({ stops: stops.toSpliced(chosen, 1) }));

  function onkeydown(event: KeyboardEvent) {
    const [by] = arrowOf(event) ?? [];
    if (by) property.save(movedTo(stop.at + by), { group });
    if (event.key === "Delete" || event.key === "Backspace") remove();
  }

  const reversed = () => stops.map(({ color, at }) => ({ color, at: 100 - at })).reverse();
  const midway = () => (stop.at + (stops[chosen + 1] ?? stops[chosen - 1] ?? stop).at) / 2;
</script>

<div class="prop-stack">
  <div class="prop-tight">
    <div
      class="bar"
      bind:this={bar}
      style:--paint={writeGradient({ angle: 90, center: "", stops: shown })}
    >
      <button
        class="prop-swatch"
        tabindex="-1"
        aria-label="Add a stop here"
        onclick={(event) => add(placeOf(event))}
      ></button>
      {#each shown as { color, at }, index (index)}
        <div
          class={{ chosen: index === chosen }}
          style:left="{at}%"
          style:background={color.slice(0, 7)}
          role="slider"
          tabindex="0"
          aria-label="Stop {index + 1}"
          aria-valuenow={at}
          onfocus={() => (wanted = index)}
          onpointerdown={grab}
          {onkeydown}
        ></div>
      {/each}
    </div>
    <Button size="small" icon={Plus} label="Add a stop" onclick={() => add(midway())} />
    <Button
      size="small"
      icon={Minus}
      label="Remove this stop"
      disabled={!stops[2]}
      onclick={remove}
    />
    <Button
      size="small"
      icon={ArrowLeftRight}
      label="Reverse"
      onclick={() => property.save(codeWith({ stops: reversed() }))}
    />
  </div>
  <div class="prop-pair">
    <Segmented
      label="Shape"
      choices={SHAPES}
      value={gradient.angle === null ? "radial" : "linear"}
      onchange={(shape) => property.save(codeWith({ angle: shape === "radial" ? null : 180 }))}
    />
    {#if gradient.angle === null}
      <PointFields
        property={partOf(
          property,
          { label: "Centre", kind: kindOf("point"), code: gradient.center },
          (center) => codeWith({ center }),
        )}
      />
    {:else}
      <MeasureControl
        property={partOf(
          property,
          { label: "Direction", kind: kindOf("angle"), code: `${gradient.angle}` },
          (code) => codeWith({ angle: parseFloat(code) || 0 }),
        )}
      />
    {/if}
  </div>
</div>
<ColorPanel
  property={partOf(
    property,
    {
      label: "Stop",
      kind: kindOf("color"),
      code: stop.color,
      value: shown[chosen]?.color ?? "",
    },
    (color) => withStop({ color }),
  )}
/>

<style>
  .bar {
    position: relative;
    display: flex;
    flex: 1;
    margin: 0 8px;
    & button {
      width: 100%;
      height: 24px;
      cursor: copy;
    }
    & div {
      position: absolute;
      top: -2px;
      width: 14px;
      height: 28px;
      border: 2px solid var(--on-accent);
      border-radius: var(--radius-small);
      box-shadow: 0 0 0 1px var(--scrim);
      translate: -50%;
      cursor: ew-resize;
      touch-action: none;
    }
    & .chosen {
      z-index: 1;
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
</style>
