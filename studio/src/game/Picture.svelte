<!-- @component A picture from the server, loaded when it nears the screen. The old one stays until the new one is there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isLoaded, loadPicture } from "./picture-queue";
  import { whileNear } from "./nearness";

  interface Props {
    /** Null is no picture, and undefined one that is not known yet. */
    address: string | null | undefined;
    alt: string;
    /** It goes before all others: the picture that is being worked on. */
    urgent?: boolean;
  }
  let { address, alt, urgent = false }: Props = $props();

  let element = $state<HTMLElement>();
  let isNear = $state(false);
  let shown = $state(untrack(() => (address && isLoaded(address) ? address : null)));
  let [asked, arrived] = [0, 0];
  const wanted = $derived(address);

  $effect(() => {
    const [now, turn] = [wanted, ++asked];
    if (now === null) [shown, arrived] = [null, turn];
    if (!now || !element || !(isNear || urgent)) return;
    // During typing each picture is overtaken, and is still better than the one on show.
    const show = () => turn > arrived && ([shown, arrived] = [now, turn]);
    if (isLoaded(now)) show();
    else return loadPicture(now, element, urgent, show);
  });
</script>

<span
  bind:this={element}
  data-picture={shown === wanted ? "shown" : "waiting"}
  {@attach whileNear((now) => (isNear = now))}
>
  {#if shown}<img src={shown} {alt} draggable="false" />{/if}
</span>

<style>
  span,
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: var(--fit, fill);
    user-select: none;
  }
</style>
