<!-- @component A number, or the name of one among the game's params. -->
<script lang="ts">
  import { useCheck } from "../context.svelte";
  import Blank from "./Blank.svelte";

  let {
    value = $bindable(),
    label,
    placeholder,
  }: { value: string; label: string; placeholder?: string } = $props();

  const check = useCheck();
  const offers = $derived([
    ...Object.entries(check.words?.amounts ?? {}).map(([name, now]) => ({
      value: name,
      label: `${name} (now ${now})`,
    })),
    ...(check.words?.mostPlayers ? [{ value: "players", label: "The number of players" }] : []),
  ]);
  const now = $derived(Object.entries(check.words?.amounts ?? {}).find(([name]) => name === value));
</script>

<Blank bind:value {label} {offers} {placeholder} unit={now && `= ${now[1]}`} />
