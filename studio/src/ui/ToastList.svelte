<script lang="ts">
  import CircleAlert from "@lucide/svelte/icons/circle-alert";
  import X from "@lucide/svelte/icons/x";
  import Button from "./Button.svelte";
  import { dismiss, toasts } from "./toasts.svelte";
</script>

<div class="toasts" role="log" aria-label="Messages">
  {#each toasts.shown as { id, text, isError, action } (id)}
    <div class="row toast" role={isError ? "alert" : undefined}>
      {#if isError}<CircleAlert color="var(--error)" />{/if}
      <p>{text}</p>
      {#if action}
        <Button size="small" onclick={() => (action.run(), dismiss(id))}>{action.label}</Button>
      {/if}
      <Button size="small" icon={X} aria-label="Dismiss" onclick={() => dismiss(id)} />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 60;
    bottom: 20px;
    left: 50%;
    display: grid;
    gap: 8px;
    justify-items: center;
    translate: -50%;
    pointer-events: none;
  }
  .toast {
    max-width: 560px;
    padding: 8px 8px 8px 14px;
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow-float);
    overflow-wrap: anywhere;
    pointer-events: auto;
    animation: appear var(--quick);
  }
</style>
