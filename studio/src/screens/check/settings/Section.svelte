<script lang="ts">
  import type { Snippet } from "svelte";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import Notice from "@/ui/Notice.svelte";
  import { capitalized } from "@/ui/words";
  import { sectionOf } from "../findings/places";
  import { useCheck } from "../context.svelte";

  interface Props {
    name: string;
    title: string;
    help?: string;
    children: Snippet;
  }
  let { name, title, help, children }: Props = $props();

  const check = useCheck();
  const isAsked = $derived(route.get("setting") === name);
  const findings = $derived(
    game.findings.filter(
      (finding) =>
        sectionOf(
          finding,
          check.settings.reply?.places ?? [],
          game.summary?.settingsFile ?? null,
        ) === name,
    ),
  );

  function arrive(section: HTMLElement) {
    if (!isAsked) return;
    section.scrollIntoView({ block: "start" });
    section.focus({ preventScroll: true });
  }
</script>

<section id="settings-{name}" class="slab stack" aria-label={title} tabindex="-1" {@attach arrive}>
  <div>
    <h2>{title}</h2>
    {#if help}<p class="quiet">{help}</p>{/if}
  </div>
  {@render children()}
  {#each findings.slice(0, 5) as { severity, message, hint }, at (at)}
    <Notice tone={severity}>{capitalized(message)}. {hint}</Notice>
  {/each}
</section>

<style>
  section.slab.stack {
    padding: 16px;
    scroll-margin: 16px;
    outline: none;
  }
</style>
