<!-- @component Any colour: a square of shades, a slider for the hue, and its hex digits. -->
<script lang="ts">
  import { newGroup } from "@/state/edits.svelte";
  import { isMainButton } from "@/ui/keys";
  import { toastError } from "@/ui/toasts.svelte";
  import type { Property } from "../property.svelte";
  import { fromHsva, hexOf, hsvaOf, withAlpha, type Hsva } from "./colors";
  import Entry from "./Entry.svelte";
  import { arrowOf, drag, shareOf, within } from "./gestures";
  import Range from "./Range.svelte";

  const HUES = "linear-gradient(to right in hsl longer hue, red, red)";

  let { property, hex }: { property: Property; hex: string } = $props();

  // Grey has no hue, and black no saturation, so those that were chosen are kept.
  let chosen = $state.raw<Hsva>();
  const color = $derived(chosen && fromHsva(chosen) === hex ? chosen : hsvaOf(hex));
  const group = newGroup();

  const codeWith = (change: Partial<Hsva>) =>
    fromHsva((chosen = { ...color, alpha: color.alpha || 1, ...change }));

  function onpointerdown(start: PointerEvent) {
    const area = (start.currentTarget as Element).getBoundingClientRect();
    const { save, preview } = property;
    let code = "";
    function move(event: PointerEvent) {
      const [across, down] = shareOf(event, area);
      preview((code = codeWith({ saturation: across, value: 1 - down })));
    }
    if (isMainButton(start)) move(start);
    drag(start, move, () => save(code));
  }

  function onkeydown(event: KeyboardEvent) {
    const [across, down] = arrowOf(event) ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const [saturation, value] = [
      within(color.saturation + across / 100),
      within(color.value - down / 100),
    ];
    property.save(codeWith({ saturation, value }), { group });
  }

  function oncommit(typed: string) {
    const wanted = hexOf(typed);
    if (wanted) property.save(wanted[7] ? wanted : withAlpha(wanted, color.alpha || 1));
    else
      toastError(`“${typed}” is not a colour. Type one such as #b83a32, or a name such as teal.`);
  }
</script>

<div
  class="square"
  style:--hue={color.hue}
  role="slider"
  tabindex="0"
  aria-label="Shade"
  aria-valuenow={Math.round(color.value * 100)}
  aria-valuetext={hex}
  {onpointerdown}
  {onkeydown}
>
  <span
    style:left="{color.saturation * 100}%"
    style:top="{100 - color.value * 100}%"
    style:background={hex.slice(0, 7)}
  ></span>
</div>
<div class="row">
  <Range
    {property}
    label="Hue"
    value={color.hue}
    max={360}
    track={HUES}
    codeOf={(hue) => codeWith({ hue })}
  />
  <div style:width="76px">
    <Entry aria-label="Hex colour" value={hex.slice(0, 7).toUpperCase()} {oncommit} />
  </div>
</div>

<style>
  .square {
    position: relative;
    flex: none;
    height: 112px;
    border-radius: var(--radius);
    background:
      linear-gradient(transparent, black),
      linear-gradient(to right, white, hsl(var(--hue) 100% 50%));
    cursor: crosshair;
    touch-action: none;
  }
  span {
    position: absolute;
    width: 14px;
    height: 14px;
    border: 2px solid var(--on-accent);
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--scrim);
    translate: -50% -50%;
  }
</style>
