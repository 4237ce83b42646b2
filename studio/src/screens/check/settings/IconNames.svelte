<script lang="ts">
  import { game } from "@/state/game.svelte";
  import { latest } from "@/state/latest.svelte";
  import { call } from "@/state/server";
  import Entries from "./Entries.svelte";
  import IconValue from "./IconValue.svelte";
  import { plainName } from "./values";

  const PLAIN_ICON = "plain-circle";
  const icons = latest("icons.search", () => ({ game: game.id }), { live: true });

  /** A new name starts with the icon that it suggests. A letter or a number suggests none. */
  async function first(name: string) {
    if (/^(\d+|\p{L})$/u.test(name)) return { ground: "silver", label: name };
    const found = await call("icons.search", {
      game: game.id,
      query: name.replaceAll("_", " "),
    }).catch(() => null);
    return found?.bundled[0]?.name ?? PLAIN_ICON;
  }
</script>

<Entries section="icons" noun="icon" example="coin" tidy={plainName} {first}>
  {#snippet children(name, value)}<IconValue
      {name}
      {value}
      picture={icons.reply?.own.find((icon) => icon.name === name)}
    />{/snippet}
</Entries>
