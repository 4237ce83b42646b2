import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Failure } from "@/protocol";
import { EditQueue, type Edit } from "./edit-queue";
import { CallFailed, Unreachable } from "./server";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const typed = (old: string, value: string, field = "text"): Edit => ({
  ...{ id: `${field}:${value}`, game: "g", path: "", action: "edit", what: "", group: field },
  changes: [{ kind: "set_value", card: "c", path: [field], old, value }],
});

function setUp() {
  const sent: { edit: Edit; give: (answer: Error | null) => void }[] = [];
  const queue = new EditQueue({
    send: (edit) =>
      new Promise((resolve, reject) => {
        sent.push({
          edit,
          give: (error) => (error ? reject(error) : resolve({ revision: 1, added: [] })),
        });
      }),
    changed() {},
    settled() {},
    failed: () => true,
  });
  const answer = async (error: Error | null = null) => {
    sent.at(-1)?.give(error);
    await vi.advanceTimersByTimeAsync(5000);
  };
  const steps = () =>
    sent.flatMap(({ edit }) =>
      edit.changes.map((change) => "value" in change && `${change.old}>${change.value}`),
    );
  return { queue, sent, answer, steps };
}

const failure = (kind: Failure["kind"]) => new CallFailed({ kind, error: "", conflicts: [] });

test("what is typed during a save follows it as one edit", async () => {
  const { queue, answer, steps } = setUp();
  for (const edit of [typed("", "a"), typed("a", "ab"), typed("ab", "abc"), typed("", "x", "name")])
    queue.add(edit);
  expect(steps()).toEqual([">a"]);
  for (let turn = 0; turn < 3; turn++) await answer();
  expect([steps(), queue.edits]).toEqual([[">a", "a>abc", ">x"], []]);
});

test("an unanswered edit goes again unchanged, with the same id", async () => {
  const { queue, sent, answer } = setUp();
  queue.add(typed("", "a"));
  sent[0]?.give(new Unreachable());
  await vi.advanceTimersByTimeAsync(0);
  queue.add(typed("a", "ab"), true);
  await answer();
  expect(sent.map(({ edit }) => edit)).toEqual([sent[0]?.edit, sent[0]?.edit]);
});

test("a refused keystroke gives way to the next", async () => {
  const { queue, answer, steps } = setUp();
  queue.add(typed("", "a"));
  await answer(failure("refused"));
  queue.add(typed("a", "ab"));
  expect([steps(), queue.failure]).toEqual([[">a", ">ab"], null]);
});

test("a conflict holds the queue, and dropping it drops only what was typed on top", async () => {
  const { queue, answer, steps } = setUp();
  for (const edit of [typed("", "a"), typed("", "x", "name"), typed("a", "ab")]) queue.add(edit);
  await answer(failure("conflict"));
  expect(steps()).toEqual([">a"]);
  queue.drop();
  await answer();
  expect([steps(), queue.edits]).toEqual([[">a", ">x"], []]);
});

test("typing is sent at its first pause, or after a while without one", async () => {
  const { queue, answer, steps } = setUp();
  const type = async (from: number, to: number) => {
    for (let n = from; n < to; n++) {
      queue.add(typed(`${n}`, `${n + 1}`), true);
      await vi.advanceTimersByTimeAsync(200);
    }
  };
  await type(0, 4);
  expect(steps()).toEqual([]);
  await vi.advanceTimersByTimeAsync(300);
  expect(steps()).toEqual(["0>4"]);
  await answer();
  await type(4, 12);
  expect(steps()).toEqual(["0>4", "4>12"]);
});

test("typing in one game never joins that in another", () => {
  const { queue } = setUp();
  queue.add(typed("", "a"), true);
  queue.add({ ...typed("", "b"), game: "other" }, true);
  expect(queue.edits.map(({ game }) => game)).toEqual(["g", "other"]);
});
