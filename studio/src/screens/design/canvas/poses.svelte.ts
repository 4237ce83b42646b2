/** Where elements are shown to be while the true drawing is on its way. */
import { confirm } from "@/ui/questions.svelte";
import { listed } from "@/ui/words";
import { design } from "../design.svelte";
import { SAME, boundsOf, cornersOf, placed, poseOf, type Placed, type Pose } from "../geometry";
import type { Operation } from "../operations";
import { replacedCode } from "../reshaping";
import { sure } from "../sure";
import type { Box } from "../tree";

class Poses {
  /** Of edits that are saved and not yet drawn. They count for the boxes that they were made on. */
  #ahead = $state.raw<Map<string, Pose>>(new Map());
  /** Of the drag that is under way. */
  dragged = $state.raw<Map<string, Pose>>(new Map());

  settled = (box: Box) => (design.isBehind && this.#ahead.get(box.key)) || poseOf(box);
  of = (box: Box) => this.dragged.get(box.key) ?? this.settled(box);

  /** What the handles go round: one element as it is turned, or several upright. */
  frame(boxes: Box[], pose = this.of): Placed {
    const all = boxes.map((box) => placed(box, pose(box)));
    return all.length === 1
      ? sure(all[0])
      : { area: boundsOf(all.flatMap(cornersOf)), matrix: SAME };
  }

  /** Asks if the operations would put a number in place of code, and shows them meanwhile. */
  async agrees(operations: Operation[]): Promise<boolean> {
    const replaced = replacedCode(design.boxes, operations);
    if (!replaced.length) return true;
    design.try(operations);
    const isAgreed = await confirm({
      title: "Use a fixed number here?",
      text: `This is worked out for each card: ${listed(replaced.map(([name, code]) => `${name} is ${code}`))}. A fixed number will be the same on all of them.`,
      yes: "Use a fixed number",
    });
    if (!isAgreed) design.try(null);
    return isAgreed;
  }

  async save(what: string, operations: Operation[], to: Map<string, Pose>, group?: string) {
    if (!(await this.agrees(operations))) [operations, to] = [[], new Map()];
    this.#ahead = new Map([...(design.isBehind ? this.#ahead : []), ...to]);
    this.dragged = new Map();
    void design.edit(what, operations, { group });
  }
}

export const poses = new Poses();
