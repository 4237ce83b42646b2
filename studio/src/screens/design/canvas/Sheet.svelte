<!-- @component The card's true picture. During a drag, the dragged elements' own picture runs ahead of it. -->
<script lang="ts">
  import { outlineOf } from "@/game/faces";
  import type { DeckState } from "@/protocol";
  import { design } from "../design.svelte";
  import { view } from "../view.svelte";
  import { drag } from "./drag.svelte";

  let { deck }: { deck: DeckState } = $props();

  const picture = $derived(design.trial?.picture ?? design.picture);
  const isAhead = $derived(!!drag.lifted && !!drag.change && !design.isCurrent);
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
</script>

{#snippet layer(src: string, alt: string, { x, y, width, height }: typeof whole, hidden = false)}
  <img
    {src}
    {alt}
    class={{ unlit: hidden }}
    draggable="false"
    decoding="sync"
    style:left={px(x)}
    style:top={px(y)}
    style:width={px(width)}
    style:height={px(height)}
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
  {#if picture}{@render layer(
      picture,
      `The ${design.side} of ${design.card?.title}`,
      whole,
      isAhead,
    )}{/if}
  {#if drag.lifted}
    {const [x, y, width, height] = $derived(drag.lifted.area)}
    {@render layer(`data:image/png;base64,${drag.lifted.rest}`, "", whole, !isAhead)}
    <div class="lifted" style:transform style:visibility={isAhead ? undefined : "hidden"}>
      {@render layer(`data:image/png;base64,${drag.lifted.own}`, "", { x, y, width, height })}
    </div>
  {/if}
</div>

<style>
  div,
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
