<!-- @component What to do about a side that has no elements to drag. -->
<script lang="ts">
  import { cardHref } from "@/game/leads";
  import type { SideState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import { capitalized } from "@/ui/words";
  import { design } from "./design.svelte";
  import { isGame, makeGame } from "@/game/own-game";
  import { sure } from "./sure";
  import { view } from "./view.svelte";

  let { side }: { side: SideState } = $props();

  const error = $derived(
    side.findings.find(({ finding }) => finding.severity === "error")?.finding,
  );
  const [title, text] = $derived(
    {
      none: [
        "This card has no back",
        "Give the deck one, or leave it bare to print on one side only.",
      ],
      image: [
        `This ${design.side} is a finished picture`,
        "You can lay text, icons and shapes over it.",
      ],
      card: ["This back is another card’s front", "Design the front, and the back follows."],
      broken: [
        "This side cannot be drawn",
        `${capitalized(error?.message ?? "")}. ${error?.hint ?? ""}`,
      ],
      layout: [],
    }[side.kind],
  );

  const needsGame = $derived(!game.summary?.settingsFile && ["none", "image"].includes(side.kind));

  const start = (what: string) =>
    edits.save(what, [{ kind: "start_layout", card: sure(design.card).key, side: design.side }]);
</script>

<div class={["floating stack", side.kind]} role="group" aria-label={title}>
  <h2>{title}</h2>
  <p class="quiet">
    {needsGame
      ? "These cards are opened on their own. Make a game of them to design this side."
      : text}
  </p>
  <div class="row">
    {#if needsGame}
      <Button kind="primary" onclick={makeGame}>Make a game from these cards</Button>
    {:else if side.kind === "none"}
      <Button kind="primary" onclick={() => start("adding a back")}>Give it a back</Button>
    {:else if side.kind === "image"}
      <Button kind="primary" onclick={() => start("designing over the picture")}>
        Design over it
      </Button>
    {:else if side.kind === "card"}
      <Button kind="primary" onclick={() => design.show(sure(design.card).key, "front")}>
        Go to the front
      </Button>
    {:else if error?.field}
      <Button
        kind="primary"
        onclick={() => (location.href = cardHref(sure(design.card).key, error.field))}
      >
        Open the card
      </Button>
    {:else if !route.get("code") && Object.keys(side.layouts).length}
      <Button kind="primary" onclick={() => route.set({ code: "1" })}>Open the code</Button>
    {/if}
    {#if !needsGame && side.kind !== "card" && !(side.kind === "broken" && route.get("code"))}
      <Button onclick={() => (view.showsDesigns = isGame())}>Pick a ready-made design</Button>
    {/if}
  </div>
</div>

<style>
  .floating {
    position: absolute;
    bottom: 84px;
    left: 50%;
    z-index: 4;
    gap: 6px;
    width: min(360px, 92%);
    padding: 14px 16px;
    animation: none;
    translate: -50%;
  }
  .none {
    bottom: 46%;
  }
  .row {
    flex-wrap: wrap;
    margin-top: 6px;
  }
</style>
