/** A text field that shows what its markup does. Only looks are added: every letter stays in view. */
import { history, historyKeymap } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, WidgetType } from "@codemirror/view";
import { mount, unmount } from "svelte";
import IconImage from "@/pickers/IconImage.svelte";
import type { IconChoice } from "@/protocol";
import { field, prose } from "@/ui/editing";
import { textChange } from "@/ui/text-change";
import { bracesIn, emphasized, stretchesIn, type Selected, type Splice } from "./markup";

const mounted = new WeakMap<HTMLElement, object>();

class IconWidget extends WidgetType {
  constructor(readonly icon: IconChoice) {
    super();
  }
  eq = (other: IconWidget) => other.icon === this.icon;
  ignoreEvent = () => false;
  toDOM() {
    const target = Object.assign(document.createElement("span"), { className: "icon" });
    mounted.set(target, mount(IconImage, { target, props: { icon: this.icon } }));
    return target;
  }
  destroy = (target: HTMLElement) => void unmount(mounted.get(target) ?? {});
}

const looksWith = (icons: IconChoice[]) =>
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const text = doc.toString();
    const marks = stretchesIn(text).map(({ from, to, look }) =>
      Decoration.mark({ class: look }).range(from, to),
    );
    const pictures = bracesIn(text).flatMap(({ from, name }) => {
      const icon = icons.find((each) => each.name.toLowerCase() === name);
      return icon ? Decoration.widget({ widget: new IconWidget(icon), side: 1 }).range(from) : [];
    });
    return Decoration.set([...marks, ...pictures], true);
  });

export function richEditor(
  parent: HTMLElement,
  attributes: Record<string, string>,
  ontype: (text: string) => void,
) {
  const looks = new Compartment();
  let icons: IconChoice[] = [];

  function apply(make: (selected: Selected) => Splice) {
    const { doc, selection } = view.state;
    const selected = { text: doc.toString(), start: selection.main.from, end: selection.main.to };
    const { from, to, text, start, end } = make(selected);
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: start, head: end },
      scrollIntoView: true,
    });
    view.focus();
    return true;
  }

  const emphasize = (stars: 1 | 2) => apply((selected) => emphasized(selected, stars));

  const extensions = () => [
    looks.of(looksWith(icons)),
    history(),
    // By default a carriage return in the file would be dropped at the first keystroke.
    EditorState.lineSeparator.of("\n"),
    EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
    EditorView.perLineTextDirection.of(true),
    field({ ...attributes, dir: "auto", spellcheck: "true" }, (text) => ontype(text)),
    prose(
      () => emphasize(2),
      () => emphasize(1),
    ),
    keymap.of(historyKeymap),
  ];
  const view: EditorView = new EditorView({ parent, extensions: extensions() });

  return {
    view,
    apply,
    emphasize,
    /** A text from elsewhere. The field's own Undo cannot go back past it. */
    show(doc: string) {
      const { state } = view;
      const selection = state.selection.map(state.changes(textChange(state.doc.toString(), doc)));
      view.setState(EditorState.create({ doc, selection, extensions: extensions() }));
    },
    showIcons(known: IconChoice[]) {
      icons = known;
      view.dispatch({ effects: looks.reconfigure(looksWith(icons)) });
    },
  };
}
