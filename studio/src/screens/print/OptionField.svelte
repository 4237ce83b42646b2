<!-- @component A control for any declared option. -->
<script lang="ts">
  import type { FormOption, PrintPreview } from "@/protocol";
  import Field from "@/ui/Field.svelte";
  import Select from "@/ui/Select.svelte";
  import Switch from "@/ui/Switch.svelte";
  import TextInput from "@/ui/TextInput.svelte";
  import { choicesOf, wordingOf } from "./options";
  import type { Order } from "./order.svelte";

  const MS_AFTER_TYPING = 500;

  interface Props {
    order: Order;
    option: FormOption;
    preview: PrintPreview | undefined;
  }
  let { order, option, preview }: Props = $props();

  let timer: number | undefined;
  const wording = $derived(wordingOf(order.product, option));
  const value = $derived(order.get(option.name));
  const error = $derived(preview?.problems[option.name]);
  const settled = $derived(preview?.settled[option.name]);

  function set(to: string) {
    clearTimeout(timer);
    order.set({ [option.name]: to });
  }
  const pick = (to: string) => set(to === option.usual ? "" : to);

  function typed(to: string) {
    clearTimeout(timer);
    timer = window.setTimeout(set, MS_AFTER_TYPING, to);
  }
  $effect(() => () => clearTimeout(timer));
</script>

{#if option.kind === "switch"}
  <div>
    <Switch checked={(value || option.usual) === "true"} onchange={(on) => pick(`${on}`)}>
      {wording.label}
    </Switch>
    {#if error}
      <p class="small wrong" role="alert">{error}</p>
    {:else if wording.help}
      <p class="small quiet">{wording.help}</p>
    {/if}
  </div>
{:else}
  <Field label={wording.label} help={wording.help} {error}>
    {#snippet children(id)}
      {#if option.choices.length}
        <Select
          {id}
          value={value || option.usual}
          choices={choicesOf(option, wording)}
          onchange={pick}
        />
      {:else}
        <TextInput
          {id}
          {value}
          placeholder={wording.placeholder ??
            (settled ? `Automatic: ${settled}` : option.usual || "Automatic")}
          aria-invalid={Boolean(error)}
          oninput={typed}
          onchange={set}
        >
          {#if wording.unit}<span class="quiet">{wording.unit}</span>{/if}
        </TextInput>
      {/if}
    {/snippet}
  </Field>
{/if}
