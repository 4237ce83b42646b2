<!-- @component A label, a control and its help. The control takes the `id` that it is given. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    help?: string;
    error?: string;
    /** The label stands beside the control, as in a panel of properties. */
    inline?: boolean;
    /** Shown at the end of the label's line. */
    actions?: Snippet;
    children: Snippet<[string]>;
  }
  let { label, help, error, inline = false, actions, children }: Props = $props();
  const id = $props.id();
</script>

<div class={["field", { inline }]}>
  <div class="row head">
    <label id="{id}-label" for={id} class="clipped">{label}</label>
    {@render actions?.()}
  </div>
  {@render children(id)}
  {#if error}<p class="small wrong" role="alert">{error}</p>{:else if help}<p class="small quiet">
      {help}
    </p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
  }
  .inline {
    grid-template-columns: var(--label-width, 88px) minmax(0, 1fr);
    column-gap: 8px;
    align-items: center;
  }
  .inline p {
    grid-column: 2;
  }
  .head {
    gap: 2px;
  }
  label {
    flex: 1;
    color: var(--quiet);
    font-size: var(--text-small);
    font-weight: 500;
  }
</style>
