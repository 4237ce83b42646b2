/**
 * Pictures are fetched a few at a time, those on screen first. A browser opens only six connections
 * to a server, and an edit must never wait behind a hundred cards.
 */

const AT_ONCE = 3;
const MS_BEFORE_RETRY = 1500;
const MOST_REMEMBERED = 2000;

interface Job {
  address: string;
  element: Element;
  isUrgent: boolean;
  isWanted: boolean;
  done: () => void;
}

const waiting = new Set<Job>();
const loaded = new Set<string>();
let active = 0;

export const isLoaded = (address: string) => loaded.has(address);

/** 0 on screen, and otherwise how far off it is. */
function distance({ element, isUrgent }: Job): number {
  if (isUrgent) return -1;
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom, left - innerWidth, -right);
}

async function run(job: Job) {
  const image = Object.assign(new Image(), { src: job.address });
  active++;
  await new Promise((settle) => (image.onload = image.onerror = settle));
  active--;
  if (image.naturalWidth) {
    if (loaded.size > MOST_REMEMBERED) loaded.clear();
    loaded.add(job.address);
    job.done();
  } else {
    setTimeout(() => job.element.isConnected && job.isWanted && enqueue(job), MS_BEFORE_RETRY);
  }
  startSome();
}

function startSome() {
  const ranked = [...waiting]
    .map((job) => ({ job, far: distance(job) }))
    .sort((a, b) => a.far - b.far);
  for (const { job } of ranked) {
    if (active >= AT_ONCE + Number(job.isUrgent)) return;
    waiting.delete(job);
    void run(job);
  }
}

function enqueue(job: Job) {
  if (!waiting.size || job.isUrgent) queueMicrotask(startSome);
  waiting.add(job);
}

/** Calls `done` once the browser has the picture. Gives a function that withdraws the wish. */
export function loadPicture(
  address: string,
  element: Element,
  isUrgent: boolean,
  done: () => void,
) {
  const job = { address, element, isUrgent, done, isWanted: true };
  enqueue(job);
  return () => {
    job.isWanted = false;
    waiting.delete(job);
  };
}
