<!-- @component A param's value: a number or a word, yes or no, a list, or a table of these. -->
<script lang="ts">
  import { asText, isMapping, type Value } from "@/game/values";
  import { game } from "@/state/game.svelte";
  import { route } from "@/state/route.svelte";
  import SettingText from "@/ui/SettingText.svelte";
  import Switch from "@/ui/Switch.svelte";
  import { useCheck } from "../context.svelte";
  import ParamValue from "./ParamValue.svelte";
  import { listIn } from "./values";

  let { path, value }: { path: string[]; value: Value } = $props();

  const { settings } = useCheck();
  const name = $derived(path.join(" "));
  const line = $derived(settings.reply?.places.find((place) => place.path[0] === "params")?.line);
  const set = (now: Value) => settings.set(`the change to ${name}`, ["params", ...path], now);
  const isPlainList = (list: Value[]) =>
    list.every((item) => typeof item === "string" && !item.includes(","));
</script>

{#if value === "true" || value === "false"}
  <div class="value row">
    <Switch aria-label={name} bind:checked={() => value === "true", (now) => set(`${now}`)} />
    <span class="quiet">{value === "true" ? "Yes" : "No"}</span>
  </div>
{:else if typeof value === "string"}
  <div class="value">
    <SettingText
      aria-label={name}
      multiline={value.includes("\n")}
      {value}
      onchange={(now) => now && set(now)}
    />
  </div>
{:else if isMapping(value)}
  <div class="table">
    {#each Object.entries(value) as [key, inner] (key)}
      <span class="clipped quiet">{key}</span>
      <ParamValue path={[...path, key]} value={inner} />
    {/each}
  </div>
{:else if isPlainList(value)}
  <div class="value">
    <SettingText aria-label={name} value={asText(value)} onchange={(now) => set(listIn(now))} />
  </div>
{:else}
  <a href={route.href("check", { file: game.summary?.settingsFile, line: `${line}` })}>
    Edit this list as text
  </a>
{/if}

<style>
  .value {
    flex: none;
    align-self: start;
    width: 200px;
    min-height: var(--control);
    max-width: 100%;
  }
  .table {
    display: grid;
    flex: none;
    grid-template-columns: auto auto;
    align-items: center;
    gap: 6px 8px;
  }
</style>
