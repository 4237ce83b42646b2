<!-- @component The card's true picture. During a drag, the dragged elements' own picture runs ahead of it. -->
<script lang="ts">
  import { outlineOf } from "@/game/faces";
  import type { DeckState } from "@/protocol";
  import { design } from "../design.svelte";
  import type { Pixels } from "../pixels";
  import { view } from "../view.svelte";
  import { drag } from "./drag.svelte";

  let { deck }: { deck: DeckState } = $props();

  const isAhead = $derived(!!drag.lifted && !!drag.change && !design.isPictured);
  const whole = $derived({
    x: -deck.bleed,
    y: -deck.bleed,
    width: deck.width + 2 * deck.bleed,
    height: deck.height + 2 * deck.bleed,
  });
  const px = (mm: number) =>
    `${Math.round(mm * view.scale * devicePixelRatio) / devicePixelRatio}px`;
  const transform = $derived(
    drag.change && `matrix(${drag.change.map((n, at) => (at < 4 ? n : n * view.scale)).join()})`,
  );
  const clip = $derived(
    view.showsBleed.value
      ? undefined
      : deck.shape === "hex" || deck.shape === "round"
        ? `path("${outlineOf({ ...deck, width: deck.width * view.scale, height: deck.height * view.scale }, 0)}")`
        : `inset(0 round ${px(3)})`,
  );

  const boxOf = ({ x, y, width, height }: typeof whole) =>
    `left: ${px(x)}; top: ${px(y)}; width: ${px(width)}; height: ${px(height)}`;

  const showing =
    ({ image }: Pixels) =>
    (canvas: HTMLCanvasElement) => {
      if (canvas.width !== image.width || canvas.height !== image.height)
        [canvas.width, canvas.height] = [image.width, image.height];
      // So it is not kept on the graphics card, which may lose it when the computer sleeps.
      canvas
        .getContext("2d", { alpha: false, willReadFrequently: true })
        ?.putImageData(image, 0, 0);
    };
</script>

{#snippet layer(png: string, area: typeof whole, hidden = false)}
  <img
    src="data:image/png;base64,{png}"
    alt=""
    class={{ unlit: hidden }}
    draggable="false"
    decoding="sync"
    style={boxOf(area)}
  />
{/snippet}

<div
  class="shadow"
  style:inset={px(view.showsBleed.value ? -deck.bleed : 0)}
  hidden={!!clip && deck.shape !== "rectangle"}
  style:border-radius={clip && px(3)}
></div>
<div
  class={["sheet", { broken: design.state?.kind === "broken" }]}
  style:clip-path={clip}
  data-picture={design.isCurrent ? "shown" : "waiting"}
>
  {#if design.picture}
    <!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role -->
    <canvas
      role="img"
      aria-label="The {design.side} of {design.card?.title}"
      class={{ unlit: isAhead }}
      style={boxOf(whole)}
      {@attach showing(design.picture)}
    ></canvas>
  {/if}
  {#if drag.lifted}
    {const [x, y, width, height] = $derived(drag.lifted.area)}
    {@render layer(drag.lifted.rest, whole, !isAhead)}
    <div class="lifted" style:transform style:visibility={isAhead ? undefined : "hidden"}>
      {@render layer(drag.lifted.own, { x, y, width, height })}
    </div>
  {/if}
</div>

<style>
  div,
  canvas,
  img {
    position: absolute;
    pointer-events: none;
  }
  .shadow {
    background: var(--raised);
    box-shadow: var(--shadow-card);
  }
  .sheet {
    inset: 0;
    will-change: transform;
  }
  /* Each picture is a layer, so that swapping them during a drag draws none of them anew. */
  .sheet > canvas,
  .sheet > img {
    will-change: opacity;
  }
  .unlit {
    opacity: 0;
  }
  .broken {
    opacity: 0.4;
  }
  .lifted {
    transform-origin: 0 0;
    will-change: transform;
  }
</style>
