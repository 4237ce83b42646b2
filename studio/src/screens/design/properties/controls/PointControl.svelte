<!-- @component A focal point, set on the picture itself. -->
<script lang="ts">
  import { isMainButton } from "@/ui/keys";
  import { design } from "../../design.svelte";
  import type { Property } from "../property.svelte";
  import { drag, shareOf } from "./gestures";
  import { pointCode, pointIn } from "./measures";
  import { thumbnailOf } from "@/pickers/game-pictures.svelte";
  import PointFields from "./PointFields.svelte";

  let { property, picture }: { property: Property; picture?: string } = $props();

  const thumbnail = thumbnailOf(() => picture ?? design.selected[0]?.values.src ?? "");
  const [x, y] = $derived(pointIn(property.value));

  function onpointerdown(start: PointerEvent) {
    const area = (start.currentTarget as Element).getBoundingClientRect();
    const { save, preview } = property;
    let code = "";
    const move = (event: PointerEvent) =>
      preview((code = pointCode(shareOf(event, area).map((share) => share * 100))));
    if (isMainButton(start)) move(start);
    drag(start, move, () => save(code));
  }
</script>

<div class="prop-stack">
  {#if thumbnail.address}
    <div class="pad" role="presentation" title="Click the part that matters most" {onpointerdown}>
      <img src={thumbnail.address} alt="" draggable="false" />
      <span style:left="{x}%" style:top="{y}%"></span>
    </div>
  {/if}
  <PointFields {property} />
</div>

<style>
  .pad {
    position: relative;
    align-self: center;
    cursor: crosshair;
    touch-action: none;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: 130px;
    border-radius: var(--radius-small);
    background: var(--checkers);
  }
  span {
    position: absolute;
    width: 18px;
    height: 18px;
    border: 3px solid var(--on-accent);
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--scrim);
    translate: -50% -50%;
  }
</style>
