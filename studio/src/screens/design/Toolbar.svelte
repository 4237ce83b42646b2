<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Code from "@lucide/svelte/icons/code-xml";
  import Layers from "@lucide/svelte/icons/layers";
  import Designs from "@lucide/svelte/icons/layout-template";
  import type { CardState, DeckState } from "@/protocol";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import Menu from "@/ui/Menu.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Select from "@/ui/Select.svelte";
  import type { MenuEntry } from "@/ui/types";
  import CardChoice from "./CardChoice.svelte";
  import { design, type Side } from "./design.svelte";
  import { isGame } from "@/game/own-game";
  import { sure } from "./sure";
  import { ACTUAL, view } from "./view.svelte";

  const SIDES = [
    { value: "front" as Side, label: "Front" },
    { value: "back" as Side, label: "Back" },
  ];

  let { deck, cards }: { deck: DeckState; cards: CardState[] } = $props();

  const firstOf = (name: string) => game.cards.find((card) => card.deck === name);
  const decks = $derived(
    game.decks.map(({ name }) => ({ value: name, label: name, disabled: !firstOf(name) })),
  );
  const toggle = (label: string, choice: { value: boolean }) => ({
    label,
    checked: choice.value,
    run: () => (choice.value = !choice.value),
  });
  const entries: MenuEntry[] = $derived([
    { label: "Zoom in", keys: "Mod+=", run: view.zoomIn },
    { label: "Zoom out", keys: "Mod+-", run: view.zoomOut },
    { label: "Fit the card", keys: "Mod+0", run: view.fit },
    { label: "Zoom to 100%", keys: "Mod+1", run: () => view.zoomTo(ACTUAL) },
    "separator",
    toggle("Bleed, cut and safe zone", view.showsBleed),
    toggle("Rulers and guides", view.showsRulers),
    toggle("Snapping", view.snaps),
    { label: "Remove all guides", run: () => (view.guides = []), disabled: !view.guides.length },
  ]);
  const hasCode = $derived(!!route.get("code"));
</script>

<div class="toolbar">
  {#if decks.length > 1}
    <Select
      compact
      label="Deck"
      icon={Layers}
      choices={decks}
      bind:value={() => deck.name, (name) => design.show(sure(firstOf(name)).key)}
    />
  {/if}
  <Segmented
    label="Side"
    choices={SIDES}
    bind:value={() => design.side, (side) => design.show(sure(design.card).key, side)}
  />
  <CardChoice {cards} />
  <span class="spacer"></span>
  <Menu {entries} align="end">
    {#snippet trigger(props)}
      <Button kind="ghost" label="Zoom and view" {...props}>
        {Math.round((100 * view.scale) / ACTUAL)}%<ChevronDown />
      </Button>
    {/snippet}
  </Menu>
  <Button icon={Designs} onclick={() => (view.showsDesigns = isGame())}>Designs</Button>
  <Button
    icon={Code}
    aria-pressed={hasCode}
    onclick={() => route.set({ code: hasCode ? null : "1" })}
  >
    Code
  </Button>
</div>
