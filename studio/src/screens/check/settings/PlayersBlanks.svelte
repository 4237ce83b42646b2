<script lang="ts">
  import { asText } from "@/game/values";
  import NumberInput from "@/ui/NumberInput.svelte";
  import { useCheck } from "../context.svelte";

  const MOST_PLAYERS = 100;
  const { settings } = useCheck();
  const counts = $derived(
    asText(settings.at(["players"]))
      .match(/\d+/g)
      ?.map(Number) ?? [],
  );
  const [fewest, most] = $derived([counts[0] ?? null, counts.at(-1) ?? null]);

  function set(from: number | null, to: number | null) {
    void settings.set(
      "the change to the players",
      ["players"],
      from && to ? (from === to ? `${from}` : `${from}-${to}`) : null,
    );
  }
  const limits = { whole: true, optional: true, min: 1, max: MOST_PLAYERS };
</script>

<div class="row">
  <span>The game is for</span>
  <div>
    <NumberInput
      aria-label="Fewest players"
      {...limits}
      bind:value={() => fewest, (now) => set(now, Math.max(now ?? 0, most ?? 0))}
    />
  </div>
  <span>to</span>
  <div>
    <NumberInput
      aria-label="Most players"
      {...limits}
      bind:value={() => most, (now) => set(Math.min(now ?? 0, fewest ?? Infinity), now)}
    />
  </div>
  <span>players</span>
</div>

<style>
  .row > div {
    width: 52px;
  }
</style>
