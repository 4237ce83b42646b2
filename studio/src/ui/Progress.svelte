<script lang="ts">
  import Button from "./Button.svelte";

  interface Props {
    label: string;
    done?: number;
    /** Without it, the bar only shows that work goes on. */
    total?: number | null;
    oncancel?: () => unknown;
  }
  let { label, done = 0, total, oncancel }: Props = $props();
  const percent = $derived(total ? Math.round((done / total) * 100) : undefined);
</script>

<div class="row">
  <div class="meter">
    <div class="row small">
      <span class="clipped spacer">{label}</span>{#if total}<span class="quiet">
          {percent}%
        </span>{/if}
    </div>
    <div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div class={{ endless: !total }} style:width="{percent ?? 30}%"></div>
    </div>
  </div>
  {#if oncancel}<Button size="small" onclick={oncancel}>Cancel</Button>{/if}
</div>

<style>
  .meter {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-variant-numeric: tabular-nums;
  }
  .track {
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--pressed);
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 200ms linear;
  }
  .endless {
    animation: pass 1.2s ease-in-out infinite;
  }
  @keyframes pass {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
</style>
