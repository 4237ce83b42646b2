import type { LucideIcon } from "@lucide/svelte";

export type Icon = LucideIcon;
export type Tone = "error" | "warning" | "note" | "good" | "plain";

export interface Choice<T extends string = string> {
  value: T;
  label: string;
  icon?: Icon;
  /** Quiet words after the label, such as a count. */
  detail?: string;
  disabled?: boolean;
}

export interface MenuAction {
  label: string;
  run: () => unknown;
  icon?: Icon;
  /** As in "Mod+D". */
  keys?: string;
  checked?: boolean;
  danger?: boolean;
  disabled?: boolean;
}

export type MenuEntry = MenuAction | { heading: string } | "separator";
