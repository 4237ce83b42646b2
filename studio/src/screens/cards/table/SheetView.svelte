<!-- @component Tabulator lays out the columns and the rows in view. Its rows hold no data: they are
painted from the sheet, so that no save can disturb the selection, the scrolling or the typing. -->
<script lang="ts">
  import { getAllContexts, mount, onMount, tick, unmount, untrack } from "svelte";
  import {
    FormatModule,
    FrozenColumnsModule,
    ResizeColumnsModule,
    Tabulator,
    type ColumnDefinition,
  } from "tabulator-tables";
  import { game } from "@/state/game.svelte";
  import { preference } from "@/state/preference.svelte";
  import ContextMenu from "@/ui/ContextMenu.svelte";
  import { isMainButton } from "@/ui/keys";
  import { span, type Spot } from "./areas";
  import CellEditor from "./CellEditor.svelte";
  import Heading from "./Heading.svelte";
  import { cellMenu, columnMenu } from "./menus";
  import { fittingWidth, paintRow } from "./painting";
  import { fillToEnd, startFilling, startSelecting } from "./pointing";
  import type { Sheet } from "./sheet.svelte";
  import { beginTyping } from "./typing";
  import "./sheet.css";

  const [ROW, GUTTER, HANDLE] = [30, 52, 11];
  Tabulator.registerModule([FormatModule, FrozenColumnsModule, ResizeColumnsModule]);

  let { sheet }: { sheet: Sheet } = $props();

  const context = getAllContexts();
  const widths = preference<Record<string, number>>("table-widths", {});
  let frame = $state<HTMLElement>();
  let host = $state<HTMLElement>();
  let table = $state.raw<Tabulator>();
  let width = $state(0);
  let height = $state(0);
  /** Goes up whenever Tabulator has put rows on the screen, and whenever cells have moved on it. */
  let renderings = $state(0);
  let moves = $state(0);
  let isOnHeading = $state(false);
  let filling: Promise<void> | undefined;
  let headings: object[] = [];

  const shape = $derived(
    JSON.stringify([sheet.columns.map(({ id }) => id), sheet.deck.elsewhere.length]),
  );
  const holder = () => host?.querySelector(".tabulator-tableholder");
  const widthKey = (at: number) =>
    `${game.summary?.path}/${sheet.deck.name}/${sheet.columns[at]?.id}`;
  const edges = () =>
    [...(host?.querySelectorAll(".tabulator-col") ?? [])]
      .slice(1)
      .map((each) => each.getBoundingClientRect());

  /** The width of the cards' names if they stay in view, which they do where there is room. */
  const pinned = $derived.by(() => {
    void [renderings, moves];
    const own = sheet.columns[0]?.field.role === "title" ? (edges()[0]?.width ?? 0) : 0;
    return own * 3 <= width ? own : 0;
  });

  const box = $derived.by(() => {
    void [renderings, moves];
    const [view, outer, column] = [
      holder(),
      frame?.getBoundingClientRect(),
      edges()[sheet.cursor.column],
    ];
    if (!view || !outer || !column) return { left: 0, top: 0, width: 0, isLow: false };
    const first = view.getBoundingClientRect().top - outer.top;
    const top = Math.max(
      first,
      Math.min(height - ROW, first + sheet.cursor.row * ROW - view.scrollTop),
    );
    return {
      left: column.left - outer.left,
      top,
      width: column.width,
      isLow: top > Math.max(height - 220, height / 2),
    };
  });

  function definition(at: number, width: number): ColumnDefinition {
    const target = document.createElement("div");
    headings.push(mount(Heading, { target, context, props: { sheet, at } }));
    return {
      title: "",
      field: String(at),
      width,
      resizable: at < sheet.columns.length && "header",
      titleFormatter: () => target,
    };
  }

  function setColumns(to: Tabulator) {
    for (const heading of headings.splice(0)) void unmount(heading);
    const scrolled = holder()?.scrollLeft ?? 0;
    to.setColumns([
      { title: "Row", width: GUTTER, frozen: true, resizable: false },
      ...sheet.columns.map((column, at) =>
        definition(at, widths.value[widthKey(at)] ?? fittingWidth(sheet, column)),
      ),
      ...(sheet.deck.elsewhere.length ? [] : [definition(sheet.columns.length, 42)]),
    ]);
    holder()?.scrollTo({ left: scrolled });
  }

  async function reveal({ row, column }: Spot) {
    await tick();
    await filling;
    const [view, edge] = [holder(), edges()[column]];
    if (!view) return;
    const left = view.getBoundingClientRect().left;
    if (row >= 0)
      view.scrollTop = Math.min(
        row * ROW,
        Math.max(view.scrollTop, (row + 1) * ROW - view.clientHeight),
      );
    if (edge)
      view.scrollLeft += Math.min(
        edge.left - left - GUTTER - (column ? pinned : 0),
        Math.max(0, edge.right - left - view.clientWidth),
      );
    // Tabulator follows only when it hears of it, which would be a frame too late for the next key.
    view.dispatchEvent(new Event("scroll"));
  }

  function spotAt({ clientX, clientY }: MouseEvent, inHeadings: boolean): Spot {
    const { top = 0, left = 0 } = holder()?.getBoundingClientRect() ?? {};
    const row = Math.floor((clientY - top + (holder()?.scrollTop ?? 0)) / ROW);
    const isOnName = pinned && clientX < left + GUTTER + pinned;
    const column = isOnName ? 0 : edges().filter(({ right }) => right <= clientX).length;
    return {
      row: inHeadings && clientY < top ? -1 : row,
      column: inHeadings && clientX < left + GUTTER ? -1 : column,
    };
  }

  const isOn = (event: Event, parts: string) =>
    event.target instanceof Element && event.target.closest(parts);

  function isOnHandle(event: MouseEvent) {
    const cell = (isOn(event, "[data-handle]") || null)?.getBoundingClientRect();
    return cell && cell.right - event.clientX <= HANDLE && cell.bottom - event.clientY <= HANDLE;
  }

  function onmousedown(event: MouseEvent) {
    if (isOn(event, ".editor")) return;
    isOnHeading = Boolean(isOn(event, ".tabulator-col"));
    event.preventDefault();
    if (isOnHandle(event) && isMainButton(event)) startFilling(sheet, event, spotAt);
    else if (isOn(event, ".tabulator-cell, .tabulator-col") && !isOn(event, "button"))
      startSelecting(sheet, event, spotAt);
    else if (!isOn(event, "button")) sheet.focus();
  }

  function ondblclick(event: MouseEvent) {
    const column = sheet.column;
    if (isOnHandle(event)) fillToEnd(sheet);
    else if (isOn(event, "[role=gridcell][data-cursor]")) beginTyping(sheet);
    else if (isOn(event, ".heading") && !isOn(event, "button") && column && !column.translation)
      sheet.question = { kind: "rename_column", column };
  }

  onMount(() => {
    if (!host) return;
    const made = new Tabulator(host, {
      ...{ height: "100%", rowHeight: ROW, index: "row", data: [], columns: [] },
      rowFormatter: (row) => {
        row.getElement().dataset.row = row.getData().row;
        row.getElement().style.setProperty("--at", row.getData().row);
      },
    });
    const observer = new MutationObserver(() => renderings++);
    made.on("tableBuilt", () => {
      observer.observe(host?.querySelector(".tabulator-table") as Element, { childList: true });
      host?.querySelector(".tabulator-header-contents")?.removeAttribute("role");
      holder()?.setAttribute("role", "rowgroup");
      host?.querySelector(".tabulator-table")?.removeAttribute("role");
      table = made;
      void reveal(sheet.cursor);
    });
    made.on("columnResized", (column) => {
      widths.value = { ...widths.value, [widthKey(Number(column.getField()))]: column.getWidth() };
      moves++;
    });
    sheet.reveal = reveal;
    return () => {
      observer.disconnect();
      for (const heading of headings.splice(0)) void unmount(heading);
      made.destroy();
    };
  });

  $effect(() => {
    const to = shape && table;
    if (to) untrack(() => setColumns(to));
  });
  $effect(() => {
    const rows = span(0, sheet.rowCount - 1).map((row) => ({ row }));
    host?.setAttribute("aria-rowcount", String(rows.length + 1));
    const top = holder()?.scrollTop;
    filling = table?.replaceData(rows).then(() => holder()?.scrollTo({ top }));
  });
  $effect(() => {
    void renderings;
    for (const row of host?.querySelectorAll<HTMLElement>(".tabulator-row") ?? [])
      paintRow(sheet, row);
  });
</script>

<ContextMenu
  entries={isOnHeading && sheet.column ? columnMenu(sheet, sheet.column) : cellMenu(sheet)}
>
  <div
    class="table-of-cards"
    role="presentation"
    style:--row="{ROW}px"
    data-pinned={pinned ? "" : undefined}
    style:--gutter="{GUTTER}px"
    style:--rows={sheet.rowCount}
    bind:this={frame}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onmousedown}
    {ondblclick}
    onscrollcapture={() => moves++}
    onkeydown={() => (isOnHeading = false)}
    onfocusin={(event) => event.target === holder() && sheet.focus()}
  >
    <CellEditor
      {sheet}
      {box}
      rowsInView={Math.max(1, Math.floor(height / ROW) - 2)}
      onleave={() =>
        frame?.closest(".card-table")?.querySelector<HTMLElement>("[aria-current=true]")?.focus()}
    />
    <div
      bind:this={host}
      aria-label="Cards of {sheet.deck.name}"
      aria-multiselectable="true"
      role="grid"
    ></div>
  </div>
</ContextMenu>
