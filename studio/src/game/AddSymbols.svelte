<!-- @component For a name on a card that has no icon, the way to give it one, or a symbol if it is short. -->
<script lang="ts">
  import Shapes from "@lucide/svelte/icons/shapes";
  import type { FindingState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import NameIcon from "./NameIcon.svelte";
  import { asText } from "./values";

  let { finding }: { finding: FindingState } = $props();

  const name = $derived(
    (finding.code === "unknown-icon" && /'([\p{L}\d_-]+)'/u.exec(finding.message)?.[1]) || "",
  );
  const text = $derived(asText(game.card(finding.cards[0] ?? "")?.values[finding.field ?? ""]));
  const isShort = $derived(/^(\d+|\p{L}{1,2})$/u.test(name));
  const symbol = $derived(isShort && name.length <= 3 && text.includes(`{${name}}`) && `{${name}}`);
  const isWord = $derived(name && !isShort && (text === name || text.includes(`{${name}`)));

  async function add() {
    if (!(await edits.save("adding the symbols", [{ kind: "add_symbols" }]))) return;
    const run = () => location.assign(route.href("check", { tab: "settings", setting: "icons" }));
    toast("Each number and letter now has a disc.", { action: { label: "Choose icons", run } });
  }
</script>

{#if symbol && game.summary?.settingsFile}
  <Button size="small" icon={Shapes} onclick={add}>Make symbols for {symbol} and the like</Button>
{:else if isWord && game.summary?.settingsFile}
  <NameIcon {name} />
{/if}
