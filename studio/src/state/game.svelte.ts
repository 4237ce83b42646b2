/** The open game, as the server last described it. Components read it, and only the server changes it. */
import { SvelteMap } from "svelte/reactivity";
import type {
  CardState,
  DeckState,
  FaceState,
  FindingState,
  GameSummary,
  HistoryState,
  News,
} from "@/protocol";

const NO_SUCH_GAME = 4404;
const MS_BEFORE_RECONNECTING = 1000;
const NONE: FindingState[] = [];

class Game {
  /** Empty while no game is open. */
  id = $state("");
  link = $state<"none" | "connecting" | "live" | "lost" | "gone">("none");
  summary = $state.raw<GameSummary | null>(null);
  history = $state.raw<HistoryState>({ undo: null, redo: null });
  decks = $state.raw<DeckState[]>([]);
  findings = $state.raw<FindingState[]>([]);
  revision = $state(0);
  filesRevision = $state(0);
  /** Whether findings and faces may still be those of older files. */
  isChecking = $state(false);
  /** Goes up each time that the server has described the game from the start. */
  connections = $state(0);

  #order = $state.raw<string[]>([]);
  #cards = new SvelteMap<string, CardState>();
  #faces = new SvelteMap<string, FaceState>();
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #visible: string[] = [];

  /** In order, with those that have no copies. */
  readonly cards = $derived(this.#order.flatMap((key) => this.#cards.get(key) ?? []));
  /** Is different whenever an answer about the game may be. */
  readonly version = $derived(
    `${this.connections}.${this.filesRevision}.${this.summary?.language ?? ""}`,
  );

  readonly #findingsByCard = $derived.by(() => {
    const found = new Map<string, FindingState[]>();
    for (const finding of this.findings) {
      for (const key of finding.cards)
        (found.get(key) ?? found.set(key, []).get(key))?.push(finding);
    }
    return found;
  });

  card = (key: string) => this.#cards.get(key);
  deck = (name: string) => this.decks.find((deck) => deck.name === name);
  field = (deck: string | null | undefined, key: string | null) =>
    this.deck(deck ?? "")?.fields.find((field) => field.key === key);
  /** A card has none until it has been drawn. */
  face = (key: string) => this.#faces.get(key);
  findingsOf = (key: string) => this.#findingsByCard.get(key) ?? NONE;

  /** The server draws these cards first. */
  setVisible(keys: string[]) {
    if (keys.join() === this.#visible.join()) return;
    this.#visible = keys;
    this.#tellVisible();
  }

  /** Settles once the state shows that revision, or no longer can. */
  reaches(revision: number): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push({ revision, resolve });
      this.#wake();
    });
  }

  follow(id: string | null) {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    [this.id, this.link, this.summary] = [id ?? "", id ? "connecting" : "none", null];
    [this.decks, this.findings, this.#order, this.#visible] = [[], [], [], []];
    this.history = { undo: null, redo: null };
    this.#cards.clear();
    this.#faces.clear();
    this.#wake();
    if (id) this.#connect();
  }

  #waiting: { revision: number; resolve: () => void }[] = [];

  #wake() {
    const isDue = ({ revision }: { revision: number }) =>
      this.link !== "live" || revision <= this.revision;
    for (const each of this.#waiting.filter(isDue)) each.resolve();
    this.#waiting = this.#waiting.filter((each) => !isDue(each));
  }

  #tellVisible() {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ visible: this.#visible }));
  }

  #connect() {
    const address = new URL(`games/${encodeURIComponent(this.id)}/news`, location.href);
    const socket = (this.#socket = new WebSocket(address.href.replace(/^http/, "ws")));
    socket.onopen = () => this.#tellVisible();
    socket.onmessage = ({ data }) => this.#take(JSON.parse(data));
    socket.onclose = ({ code }) => {
      this.link = code === NO_SUCH_GAME ? "gone" : "lost";
      if (this.link === "lost")
        this.#timer = window.setTimeout(() => this.#connect(), MS_BEFORE_RECONNECTING);
      this.#wake();
    };
  }

  #take(news: News) {
    this.link = "live";
    this.connections += Number(news.whole);
    // A game that has rested has no pictures until it has drawn them again.
    if (news.whole) this.#faces.clear();
    [this.revision, this.filesRevision, this.isChecking] = [
      news.revision,
      news.filesRevision,
      news.checking,
    ];
    this.summary = news.summary ?? this.summary;
    this.history = news.history ?? this.history;
    this.decks = news.decks ?? this.decks;
    this.findings = news.findings ?? this.findings;
    for (const [key, card] of Object.entries(news.cards ?? {})) this.#cards.set(key, card);
    for (const [key, face] of Object.entries(news.faces ?? {})) this.#faces.set(key, face);
    if (news.order) {
      const present = new Set((this.#order = news.order));
      for (const key of this.#cards.keys()) {
        if (present.has(key)) continue;
        this.#cards.delete(key);
        this.#faces.delete(key);
      }
    }
    this.#wake();
  }
}

export const game = new Game();
