import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import type { DesignTrial } from "@/protocol";
import { toastError } from "@/ui/toasts.svelte";
import { designCatalogue } from "./catalogue";

/**
 * A card in each ready-made design, by the design's name. They are drawn one at a time, and anew
 * whenever anything that `drawing` reads changes. Use it while a component is set up.
 */
export function designTrials(drawing: () => ((design: string) => Promise<DesignTrial>) | null) {
  const trials = new SvelteMap<string, DesignTrial>();
  $effect(() => {
    const draw = drawing();
    if (!draw) return untrack(() => trials.clear());
    let isWanted = true;
    designCatalogue()
      .then(async ({ designs }) => {
        for (const { name } of designs) {
          const trial = isWanted && (await draw(name));
          if (trial && isWanted) trials.set(name, trial);
        }
      })
      .catch(toastError);
    return () => (isWanted = false);
  });
  return trials;
}
