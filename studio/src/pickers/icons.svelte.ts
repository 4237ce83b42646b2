import { game } from "@/state/game.svelte";
import { latest } from "@/state/latest.svelte";

/** The icon of just that name, if there is one. Use it while a component is set up. */
export function iconCalled(name: () => string) {
  const search = latest("icons.search", () =>
    name() ? { game: game.id, query: name().slice(0, 100) } : null,
  );
  return {
    get icon() {
      const { own = [], bundled = [] } = search.reply ?? {};
      return [...own, ...bundled].find((each) => each.name === name());
    },
  };
}
