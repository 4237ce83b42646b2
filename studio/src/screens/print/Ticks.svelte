<!-- @component Any of a few named things. -->
<script lang="ts">
  interface Props {
    label: string;
    names: string[];
    ticked: string[];
    nameOf?: (name: string) => string;
    error?: string;
    /** With the ticked ones, parted by commas. */
    onchange: (list: string) => void;
  }
  let { label, names, ticked, nameOf = String, error, onchange }: Props = $props();

  const toggle = (name: string) =>
    onchange(names.filter((each) => ticked.includes(each) !== (each === name)).join());
</script>

<fieldset>
  <legend class="small quiet">{label}</legend>
  {#each names as name (name)}
    <label class="row">
      <input type="checkbox" checked={ticked.includes(name)} onchange={() => toggle(name)} />
      <span class="clipped">{nameOf(name)}</span>
    </label>
  {/each}
  {#if error}<p class="small wrong" role="alert">{error}</p>{/if}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 2px;
    font-weight: 500;
  }
  label {
    gap: 6px;
    min-height: var(--control-small);
    cursor: pointer;
  }
</style>
