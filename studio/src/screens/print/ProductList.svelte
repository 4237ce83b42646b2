<script lang="ts">
  import type { ProductForm } from "@/protocol";
  import { route } from "@/state/route.svelte";
  import { aboutOf } from "./products";

  let { products, chosen }: { products: ProductForm[]; chosen: string } = $props();

  const groups = $derived(
    Map.groupBy(
      products.map((form) => ({ name: form.name, ...aboutOf(form) })),
      ({ group }) => group,
    ),
  );
</script>

<nav aria-label="What to make">
  {#each groups as [group, own] (group)}
    <h2 class="small quiet">{group}</h2>
    {#each own as { name, title, icon: Icon } (name)}
      <a
        class="row"
        href={route.href("print", { make: name === "sheets" ? null : name })}
        aria-current={name === chosen ? "true" : undefined}
      >
        <Icon /><span class="clipped">{title}</span>
      </a>
    {/each}
  {/each}
</nav>

<style>
  nav {
    padding: 0 8px 12px;
    overflow: auto;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  h2 {
    padding: 16px 8px 4px;
    font-weight: 500;
  }
  a {
    height: var(--control);
    padding: 0 8px;
    border-radius: var(--radius);
    color: var(--ink);
    text-decoration: none;
    &:hover {
      background: var(--hover);
    }
    &[aria-current] {
      background: var(--accent-soft);
      color: var(--accent-ink);
      font-weight: 500;
    }
  }
</style>
