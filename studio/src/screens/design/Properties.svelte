<!-- @component The selected elements' properties, or with none selected the card's and the theme. -->
<script lang="ts">
  import LayoutTemplate from "@lucide/svelte/icons/layout-template";
  import { untrack } from "svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import { counted, sizeInMm } from "@/ui/words";
  import { design } from "./design.svelte";
  import { kindOfBox } from "./names";
  import Attributes from "./properties/Attributes.svelte";
  import { elementLabel } from "./properties/labels";
  import { forgetDrawn } from "./properties/property.svelte";
  import ChangeDesign from "./properties/theme/ChangeDesign.svelte";
  import { theme } from "./properties/theme/theme.svelte";
  import ThemeEditor from "./properties/theme/ThemeEditor.svelte";
  import { view } from "./view.svelte";
  import "./properties/panel.css";

  theme.follow();
  $effect(() => {
    if (design.isCurrent) untrack(forgetDrawn);
  });

  const chosen = $derived(design.selected.filter((box) => box !== design.root));
  const boxes = $derived(
    (chosen.length ? chosen : design.boxes.slice(0, 1)).filter((box) => box.tag),
  );
  const isBroken = $derived(design.state?.kind === "broken");

  const selection = $derived(chosen.map((box) => box.key).join());

  function toTop(panel: HTMLElement) {
    void selection;
    panel.scrollTo(0, 0);
  }
</script>

<header class="row">
  {#if chosen[1]}
    <h2>{counted(chosen.length, "element")}</h2>
  {:else if chosen[0]}
    {const label = $derived(
      ["box", "polygon"].includes(chosen[0].name)
        ? kindOfBox(chosen[0]).label
        : elementLabel(chosen[0].name),
    )}
    <h2 class="clipped">{chosen[0].values.id || label}</h2>
    {#if chosen[0].values.id && chosen[0].values.id !== label}<span class="quiet small">
        {label}
      </span>{/if}
  {:else}
    <h2>Card</h2>
    <a
      class="small"
      title="Change the size"
      href={route.href("check", { tab: "settings", setting: "sizes" })}
    >
      {design.deck && sizeInMm(design.deck)}
    </a>
  {/if}
</header>
<div class="props" {@attach toTop}>
  {#if !chosen.length && design.deck && game.summary?.settingsFile}
    <div class="prop-stack change">
      <Button icon={LayoutTemplate} onclick={() => (view.showsDesigns = true)}>
        Change design
      </Button>
    </div>
  {/if}
  {#if !chosen.length && theme.exists}<ThemeEditor />{/if}
  {#if isBroken}
    <p class="quiet">
      The layout has a mistake. Mend it in the code, or undo the last change, and its settings will
      be back.
    </p>
  {:else if boxes.length}
    <Attributes {boxes} />
  {:else if chosen.length}
    <p class="quiet">This comes from the card’s own text. Change it in Cards.</p>
  {/if}
  {#if !chosen.length && !theme.exists}<ThemeEditor />{/if}
</div>
{#if view.showsDesigns && design.deck}
  <ChangeDesign deck={design.deck} onclose={() => (view.showsDesigns = false)} />
{/if}

<style>
  header {
    flex: none;
    height: 44px;
    padding: 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .props {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  .change {
    border-bottom: 1px solid var(--line);
  }
  .change,
  p {
    padding: 12px;
  }
</style>
