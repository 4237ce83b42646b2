<!-- @component For a number or a letter in braces that has no icon, the way to make it a symbol. -->
<script lang="ts">
  import Shapes from "@lucide/svelte/icons/shapes";
  import type { FindingState } from "@/protocol";
  import { edits } from "@/state/edits.svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Button from "@/ui/Button.svelte";
  import { toast } from "@/ui/toasts.svelte";
  import { asText } from "./values";

  let { finding }: { finding: FindingState } = $props();

  const symbol = $derived.by(() => {
    const name = finding.code === "unknown-icon" && /'(\d{1,3}|\p{L}{1,2})'/u.exec(finding.message);
    const value = game.card(finding.cards[0] ?? "")?.values[finding.field ?? ""];
    return name && asText(value).includes(`{${name[1]}}`) && `{${name[1]}}`;
  });

  async function add() {
    if (!(await edits.save("adding the symbols", [{ kind: "add_symbols" }]))) return;
    const run = () => location.assign(route.href("check", { tab: "settings", setting: "icons" }));
    toast("Each number and letter now has a disc.", { action: { label: "Choose icons", run } });
  }
</script>

{#if symbol && game.summary?.settingsFile}
  <Button size="small" icon={Shapes} onclick={add}>Make symbols for {symbol} and the like</Button>
{/if}
