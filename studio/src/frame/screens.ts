import House from "@lucide/svelte/icons/house";
import LayoutGrid from "@lucide/svelte/icons/layout-grid";
import ListChecks from "@lucide/svelte/icons/list-checks";
import PenTool from "@lucide/svelte/icons/pen-tool";
import Printer from "@lucide/svelte/icons/printer";
import type { Component } from "svelte";
import type { Screen } from "@/state/address";
import type { Icon } from "@/ui/types";

export const SCREEN_TABLE: Record<
  Screen,
  { label: string; icon: Icon; load: () => Promise<{ default: Component }> }
> = {
  home: { label: "Home", icon: House, load: () => import("@/screens/home/Home.svelte") },
  design: {
    label: "Design",
    icon: PenTool,
    load: () => import("@/screens/design/DesignScreen.svelte"),
  },
  cards: { label: "Cards", icon: LayoutGrid, load: () => import("@/screens/cards/Cards.svelte") },
  check: { label: "Check", icon: ListChecks, load: () => import("@/screens/check/Check.svelte") },
  print: { label: "Print", icon: Printer, load: () => import("@/screens/print/Print.svelte") },
};
