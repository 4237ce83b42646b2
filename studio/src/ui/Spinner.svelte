<script lang="ts">
  import LoaderCircle from "@lucide/svelte/icons/loader-circle";

  /** With a label, it fills its place, and shows only if the wait is long enough to notice. */
  let { label }: { label?: string } = $props();
</script>

<span class={["row quiet", { alone: label }]} role={label && "status"}>
  <i><LoaderCircle /></i>{label}
</span>

<style>
  i {
    display: flex;
    animation: turn 900ms linear infinite;
  }
  .alone {
    flex: 1;
    justify-content: center;
    padding: 24px;
    animation: wait 300ms step-end;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
