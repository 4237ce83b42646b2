<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { PrintPreview } from "@/protocol";
  import { call } from "@/state/server";
  import Button from "@/ui/Button.svelte";
  import Field from "@/ui/Field.svelte";
  import { confirm } from "@/ui/questions.svelte";
  import Select from "@/ui/Select.svelte";
  import Calibration from "./Calibration.svelte";
  import { printers, type Order } from "./order.svelte";

  const NONE = "none";

  let { order, preview }: { order: Order; preview: PrintPreview | undefined } = $props();

  let isMeasuring = $state(false);
  const saved = $derived(order.choices.printers);
  const isForOthers = $derived(order.product === "archive");
  const usual = $derived((!isForOthers && saved.find(({ isUsed }) => isUsed)?.name) || NONE);
  const name = $derived(order.get("printer") || usual);
  const printer = $derived(saved.find((each) => each.name === name));
  const isBroken = $derived(Boolean(preview?.trouble));

  async function forget() {
    const text = "To use it again, you will have to measure it again.";
    if (!(await confirm({ title: `Forget “${name}”?`, text, yes: "Forget", danger: true }))) return;
    await call("printer.forget", { name });
    order.set({ printer: "" });
    printers.turn++;
  }

  /** What was set by hand would win over what has just been measured. */
  function use(paper: string) {
    order.set({ printer: "", flip: "", back_offset: "", ...(order.get("paper") ? { paper } : {}) });
    printers.turn++;
  }
</script>

{#if saved.length || order.get("printer") || isBroken}
  <Field label="Printer" error={preview?.problems.printer}>
    {#snippet children(id)}
      <div class="row">
        <Select
          {id}
          value={order.get("printer") || (isBroken && !saved.length ? "" : usual)}
          choices={[
            ...saved.map((each) => ({ value: each.name, label: each.name })),
            { value: NONE, label: "Any printer, with no correction" },
          ]}
          onchange={(to) => order.set({ printer: to === usual && saved.length ? "" : to })}
        />
        {#if printer}<Button icon={Trash} label="Forget this printer" onclick={forget} />{/if}
      </div>
    {/snippet}
  </Field>
{/if}
{#if !isForOthers}
  <div class="stack">
    <Button icon={Crosshair} onclick={() => (isMeasuring = true)}>
      Line up the backs on your printer…
    </Button>
  </div>
{/if}
<Calibration
  bind:open={isMeasuring}
  paper={preview?.settled.paper ?? "a4"}
  papers={order.choices.papers}
  {printer}
  onsaved={use}
/>
