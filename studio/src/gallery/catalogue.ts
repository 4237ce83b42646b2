import type { DesignCatalogue } from "@/protocol";
import { call } from "@/state/server";

let asked: Promise<DesignCatalogue> | undefined;

export const designCatalogue = () =>
  (asked ??= call("gallery.list", {}).catch((error) => {
    asked = undefined;
    throw error;
  }));
