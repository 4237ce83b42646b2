<!-- @component One thing to make: how it will look, and its options. -->
<script lang="ts">
  import type { PrintChoices, ProductForm } from "@/protocol";
  import { latest } from "@/state/latest.svelte";
  import DownloadBar from "./DownloadBar.svelte";
  import OptionsForm from "./OptionsForm.svelte";
  import { Order } from "./order.svelte";
  import Preview from "./Preview.svelte";

  let { form, choices }: { form: ProductForm; choices: PrintChoices } = $props();

  const order = new Order(() => ({ form, choices }));
  const asked = latest("print.preview", () => (order.isEmpty ? null : order.request), {
    live: true,
    overtakes: true,
  });
</script>

<Preview {order} preview={asked.reply} error={asked.error} isLoading={asked.isLoading} />
<aside aria-label="Options">
  <OptionsForm {order} preview={asked.reply} />
  <DownloadBar {order} preview={asked.reply} />
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
