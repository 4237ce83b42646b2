import type { Calls, Failure } from "@/protocol";

export type CallName = keyof Calls;
export type RequestOf<N extends CallName> = Calls[N]["request"];
export type ReplyOf<N extends CallName> = Calls[N]["reply"];

/** It parts a reply's JSON from the bytes that are attached. */
const LINE_FEED = 10;

/** The server answered, and said no. */
export class CallFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error);
  }
}

/** No answer came, so what was asked may or may not have been done. */
export class Unreachable extends Error {
  constructor() {
    super("cardgen does not answer. Is it still running?");
  }
}

export function replyFrom<T>(status: number, text: string): T {
  let body;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Unreachable();
  }
  if (status !== 200) throw new CallFailed(body);
  return body;
}

/** Asks the server. Whatever changes a game's files goes through `edits` instead. */
export async function call<N extends CallName>(
  name: N,
  request: RequestOf<N>,
  signal?: AbortSignal,
): Promise<ReplyOf<N>> {
  const body = JSON.stringify(request);
  let response, bytes;
  try {
    response = await fetch(`call/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal,
    });
    bytes = new Uint8Array(await response.arrayBuffer());
  } catch {
    throw new Unreachable();
  }
  const hasBytes = response.headers.get("Content-Type") === "application/octet-stream";
  const end = hasBytes ? bytes.indexOf(LINE_FEED) : bytes.length;
  const text = new TextDecoder().decode(bytes.subarray(0, end));
  const reply = replyFrom<ReplyOf<N>>(response.status, text);
  return hasBytes ? { ...reply, attached: bytes.subarray(end + 1) } : reply;
}
