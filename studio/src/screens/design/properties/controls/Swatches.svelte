<script lang="ts">
  import { roving } from "@/pickers/roving";

  interface Props {
    label: string;
    swatches: { code: string; color: string | undefined; label: string }[];
    chosen: string;
    onpick: (code: string) => void;
  }
  let { label, swatches, chosen, onpick }: Props = $props();
</script>

<div role="group" aria-label={label} {@attach roving}>
  {#each swatches as { code, color, label } (code)}
    <button
      class="prop-swatch"
      style:--paint="linear-gradient({color}, {color})"
      aria-label={label}
      title={label}
      aria-current={code === chosen}
      onclick={() => onpick(code)}
    ></button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  button {
    width: 24px;
    height: 24px;
    &[aria-current="true"] {
      box-shadow:
        0 0 0 2px var(--raised),
        0 0 0 4px var(--accent);
    }
  }
</style>
