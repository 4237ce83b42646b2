<!-- @component The ready-made designs on the deck's own cards. It is made anew each time that it opens. -->
<script lang="ts">
  import DesignGallery from "@/gallery/DesignGallery.svelte";
  import DesignTrial from "@/gallery/DesignTrial.svelte";
  import { designTrials } from "@/gallery/trials.svelte";
  import PictureChooser from "@/pickers/PictureChooser.svelte";
  import type { DeckState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Dialog from "@/ui/Dialog.svelte";
  import Segmented from "@/ui/Segmented.svelte";
  import Switch from "@/ui/Switch.svelte";
  import { listed, sizeInMm } from "@/ui/words";
  import { design } from "../../design.svelte";
  import { theme } from "./theme.svelte";

  const SIDES = [
    { value: "both", label: "Both sides" },
    { value: "front", label: "Front only" },
    { value: "back", label: "Back only" },
  ];

  let { deck, onclose }: { deck: DeckState; onclose: () => void } = $props();

  let chosen = $state("");
  let asksForFrame = $state(false);
  let sides = $state(design.side === "back" ? "back" : "both");
  // The theme is the whole game's, so it stays unless this deck's front is all that has it.
  let takesTheme = $state(design.side === "front" && !game.decks[1]);

  const cards = [design.card?.key ?? ""];

  const warning = $derived.by(() => {
    const { width = deck.width, height = deck.height, notShown = [] } = trials.get(chosen) ?? {};

    const isResized = Math.hypot(width - deck.width, height - deck.height) > 0.1;
    return [
      isResized && `The cards become ${sizeInMm({ width, height })}.`,
      sides !== "back" &&
        notShown[0] &&
        `It has no place for ${listed(notShown)}, which you can add.`,
    ]
      .filter(Boolean)
      .join(" ");
  });

  const keepsSize = $derived(sides === "back");

  const trials = designTrials(() => {
    const request = { game: game.id, cards, takesTheme, keepsSize };
    return (design) => edits.settled().then(() => call("design.try", { ...request, design }));
  });

  function confirm() {
    if (chosen === "own-frame" && sides !== "back") asksForFrame = true;
    else return use();
  }

  async function use(frame: string | null = null) {
    const wanted =
      sides === "both" ? ["front" as const, "back" as const] : [sides as "front" | "back"];
    const change = {
      kind: "change_design" as const,
      deck: deck.name,
      design: chosen,
      takesTheme,
      sides: wanted,
      frame,
    };
    const what = `the change of design for ${deck.name}`;
    const saving = edits.save(what, [change]);
    design.select([]);
    onclose();
    if (await saving)
      edits.offerUndo(what, "The design is changed. The old one’s files are still in the game.");
  }
</script>

<Dialog
  open
  title="Change design"
  description="Each design is shown on {design.card?.title}."
  width={940}
  {onclose}
>
  <DesignGallery bind:value={chosen} onconfirm={confirm} sizeOf={(name) => trials.get(name)}>
    {#snippet picture(name)}<DesignTrial
        {deck}
        trial={trials.get(name)}
        showsBack={sides === "back"}
      />{/snippet}
  </DesignGallery>
  {#snippet actions()}
    <Segmented label="Sides to change" choices={SIDES} bind:value={sides} />
    {#if theme.exists}<Switch bind:checked={takesTheme}>With its own theme</Switch>{/if}
    <p class="spacer small quiet" role="status">{warning}</p>
    <Button kind="primary" disabled={!chosen} onclick={confirm}>Use this design</Button>
  {/snippet}
</Dialog>

{#if asksForFrame}
  <Dialog
    open
    title="Which picture is your frame?"
    description="It fills the card. Afterwards, drag the words to their places on it."
    onclose={() => (asksForFrame = false)}
  >
    <div class="stack"><PictureChooser onpick={use} /></div>
    {#snippet actions()}<Button onclick={() => use()}>Use a sample for now</Button>{/snippet}
  </Dialog>
{/if}
