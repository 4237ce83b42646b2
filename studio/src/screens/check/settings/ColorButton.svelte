<script lang="ts">
  import { newGroup } from "@/state/edits.svelte";
  import Button from "@/ui/Button.svelte";
  import Popover from "@/ui/Popover.svelte";
  import SettingText from "@/ui/SettingText.svelte";

  interface Props {
    label: string;
    value: string;
    /** Whether it cannot be left empty. */
    needed?: boolean;
    /** The changes of one visit to the picker have one group. */
    onchange: (value: string, group?: string) => unknown;
  }
  let { label, value, needed = false, onchange }: Props = $props();
  let group = newGroup();
</script>

<Popover {label} width={230} align="end">
  {#snippet trigger(props)}
    <Button {...props} {label} aria-label={label}>
      <span
        style:background={CSS.supports("color", value) ? value : "var(--ink)"}
        class={{ none: !value }}
      ></span>
    </Button>
  {/snippet}
  <div class="row">
    <input
      type="color"
      aria-label="Pick a colour"
      value={/^#\w{6}$/.test(value) ? value : "#000000"}
      oninput={(event) => onchange(event.currentTarget.value, group)}
      onchange={() => (group = newGroup())}
    />
    <SettingText
      aria-label="Colour"
      placeholder="green or #c0392b"
      {value}
      onchange={(now) => (now || !needed) && onchange(now)}
    />
  </div>
  {#if !needed}
    <Button disabled={!value} onclick={() => void onchange("")}>Use the text’s colour</Button>
  {/if}
</Popover>

<style>
  span {
    width: 14px;
    height: 14px;
    margin: 0 -4px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  .none {
    opacity: 0.25;
  }
  input {
    flex: none;
    width: 36px;
    height: var(--control);
    padding: 0;
    border: 0;
    background: none;
  }
</style>
