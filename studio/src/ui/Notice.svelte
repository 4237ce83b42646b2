<script lang="ts">
  import type { Snippet } from "svelte";
  import { TONE_ICONS } from "./tones";
  import type { Icon, Tone } from "./types";

  interface Props {
    tone?: Tone;
    icon?: Icon;
    /** It runs from edge to edge, under a toolbar. */
    banner?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  let { tone = "plain", icon, banner = false, actions, children }: Props = $props();
  const Picture = $derived(icon ?? TONE_ICONS[tone]);
</script>

<div
  class={["row notice", { banner }]}
  data-tone={tone}
  role={tone === "error" ? "alert" : undefined}
>
  <Picture color="var(--tone)" />
  <div class="spacer" style:min-width="0">{@render children()}</div>
  {@render actions?.()}
</div>

<style>
  .notice {
    flex: none;
    gap: 10px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    overflow-wrap: anywhere;
  }
  .banner {
    padding-left: 16px;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
  }
</style>
