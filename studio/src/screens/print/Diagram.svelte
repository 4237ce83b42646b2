<!-- @component A small picture of a choice. -->
<script lang="ts">
  interface Drawing {
    paper?: string;
    front?: string;
    back?: string;
    line?: string;
    dashed?: string;
  }

  const box = (x: number, y: number, width: number, height: number) =>
    `M${x} ${y}h${width}v${height}h${-width}z`;
  const four = (x: number) =>
    [0, 8].flatMap((right) => [5, 16].map((y) => box(x + 3 + right, y, 6, 9))).join("");
  const sheet = (x: number) => box(x, 2, 20, 26);
  const CARD = box(17, 6, 14, 18);
  const TWO = box(13, 8, 9, 14) + box(26, 8, 9, 14);
  const ticks = (xs: number[], ys: number[]) =>
    xs.map((x) => `M${x} 1v4M${x} 25v4`).join("") + ys.map((y) => `M6 ${y}h4M38 ${y}h4`).join("");
  const INK = { front: CARD, line: "M20 18h8M20 21h5" };

  const DRAWINGS: Record<string, Drawing> = {
    a4: { paper: box(14.5, 1.5, 19, 27) },
    letter: { paper: box(14, 3.5, 20, 25) },
    other: { paper: box(21, 13.5, 11, 15), dashed: box(12.5, 1.5, 24, 27) },
    duplex: { paper: sheet(2) + sheet(26), front: four(2), back: four(26) },
    fronts: { paper: sheet(14), front: four(14) },
    backs: { paper: sheet(14), back: four(14) },
    fold: {
      paper: box(10, 2, 28, 26),
      front: box(14, 5, 7, 9) + box(14, 16, 7, 9),
      back: box(27, 5, 7, 9) + box(27, 16, 7, 9),
      dashed: "M24 0v30",
    },
    corners: { front: TWO, line: `${ticks([13, 22, 26, 35], [8, 22])}M23 8h2M23 22h2` },
    edges: { front: box(13, 8, 22, 14), line: ticks([13, 35], [8, 22]) },
    lines: { front: TWO, line: "M13 1v28M22 1v28M26 1v28M35 1v28M6 8h36M6 22h36" },
    outline: { front: TWO, line: TWO },
    none: { front: TWO },
    color: INK,
    grey: INK,
    low: { paper: CARD, line: INK.line + box(20, 9, 8, 6) },
    "low-grey": { paper: CARD, line: INK.line + box(20, 9, 8, 6) },
  };

  let { name }: { name: string } = $props();
  const drawing = $derived(DRAWINGS[name] ?? { paper: sheet(14) });
</script>

<svg width="48" height="30" viewBox="0 0 48 30" aria-hidden="true" data-name={name}>
  {#each Object.entries(drawing) as [part, d] (part)}<path data-part={part} {d} />{/each}
</svg>

<style>
  svg {
    fill: none;
    pointer-events: none;
  }
  [data-part="paper"] {
    fill: var(--panel);
    stroke: var(--quiet);
  }
  [data-part="front"] {
    fill: var(--accent);
    opacity: 0.55;
  }
  [data-part="back"],
  [data-name="grey"] [data-part="front"] {
    fill: var(--quiet);
    opacity: 0.8;
  }
  [data-name="color"] [data-part="front"] {
    opacity: 1;
  }
  [data-part="line"] {
    stroke: var(--ink);
  }
  :is([data-name="color"], [data-name="grey"]) [data-part="line"] {
    stroke: var(--panel);
  }
  [data-name="low"] path {
    stroke: var(--accent-ink);
  }
  [data-part="dashed"] {
    stroke: var(--quiet);
    stroke-dasharray: 2 2;
  }
</style>
