/** What each thing is for, and what to do with it. An export that is not named here still appears. */
import Archive from "@lucide/svelte/icons/archive";
import BookOpen from "@lucide/svelte/icons/book-open";
import BookText from "@lucide/svelte/icons/book-text";
import Box from "@lucide/svelte/icons/box";
import Grid from "@lucide/svelte/icons/grid-3x3";
import Images from "@lucide/svelte/icons/images";
import Monitor from "@lucide/svelte/icons/monitor";
import Share from "@lucide/svelte/icons/share";
import Store from "@lucide/svelte/icons/store";
import type { ProductForm } from "@/protocol";
import type { Icon } from "@/ui/types";

export interface About {
  title: string;
  group: string;
  icon: Icon;
  /** What the button downloads. */
  file: string;
  text?: string;
  steps?: string[];
}

const HOME = { group: "Print at home", file: "PDF" };
const SHARE = { group: "Share", file: "zip" };
const ONLINE = { group: "Play online", icon: Monitor, file: "zip" };
const SHOP = { group: "Print shops", icon: Store, file: "zip" };
const UNZIP = "Download the zip, and unpack it.";
const PROOF = "Look at the shop's preview, and order one proof before you order more.";

const ABOUT: Record<string, Omit<About, "title"> & { title?: string }> = {
  sheets: { ...HOME, icon: Grid },
  rulebook: { ...HOME, icon: BookOpen },
  booklet: { ...HOME, icon: BookText },
  box: { ...HOME, icon: Box },
  images: {
    ...SHARE,
    icon: Images,
    text: "A PNG image of each different card, for a web page, a pitch or another program.",
    steps: [UNZIP, "Each image is named after its card, and prints true to size."],
  },
  archive: {
    ...SHARE,
    icon: Archive,
    steps: [
      "Send the zip to your playtesters.",
      "It holds these sheets, the tuck box, any rulebook and booklet, card images and the credits.",
    ],
  },
  tts: {
    ...ONLINE,
    text: "A saved object with every deck, ready to put on the table.",
    steps: [
      "To play with others, give a web address, and upload the images there. Without one, the files are saved in the game's folder, and must stay there.",
      "Copy the .json file into Saves/Saved Objects in Tabletop Simulator's own folder, which is in Documents\\My Games on Windows, and in ~/Library on a Mac.",
      "In the game, open it from Objects > Saved Objects.",
    ],
  },
  vtt: {
    ...ONLINE,
    text: "One file with every deck on a tray, and a hand for each player.",
    steps: [UNZIP, "Open a room at virtualtabletop.io, and add the .vtt file to its games."],
  },
  atlas: {
    ...ONLINE,
    title: "Screentop",
    text: "Each deck as a plain grid of cards, for Screentop and most other virtual tabletops.",
    steps: [UNZIP, "Upload each image, and enter the columns and rows that are listed afterwards."],
  },
  gamecrafter: {
    ...SHOP,
    text: "A folder of images for each deck, at the shop's size and with its bleed.",
    steps: [
      UNZIP,
      "Add a deck for each folder, and upload its images together. Their names carry the number of copies.",
      "An image beside a folder, with [back] in its name, is that whole deck's back.",
      PROOF,
    ],
  },
  mpc: {
    ...SHOP,
    text: "A numbered image of every front and back, at the shop's size and with its bleed.",
    steps: [
      UNZIP,
      "Choose different images for both sides. Place the fronts and then the backs in the order of their numbers.",
      PROOF,
    ],
  },
  drivethru: {
    ...SHOP,
    text: "A PDF in press colours for each deck. Vivid colours come out duller than on screen.",
    steps: [UNZIP, "Upload each PDF as a deck of its own.", PROOF],
  },
};

export const aboutOf = ({ name, title }: ProductForm): About => ({
  title,
  ...(ABOUT[name] ?? { group: "Other", icon: Share, file: "zip", steps: [UNZIP] }),
});

/** These are of the whole game, whichever cards are chosen. */
export const isWhole = (product: string) =>
  ["rulebook", "booklet", "box", "archive"].includes(product);
