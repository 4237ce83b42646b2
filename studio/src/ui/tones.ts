import CircleAlert from "@lucide/svelte/icons/circle-alert";
import CircleCheck from "@lucide/svelte/icons/circle-check";
import Info from "@lucide/svelte/icons/info";
import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
import type { Icon, Tone } from "./types";

export const TONE_ICONS: Record<Tone, Icon> = {
  error: CircleAlert,
  warning: TriangleAlert,
  note: Info,
  good: CircleCheck,
  plain: Info,
};
