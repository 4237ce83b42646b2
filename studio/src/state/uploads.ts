import type { Upload } from "@/protocol";
import { replyFrom, Unreachable } from "./server";

/** Sends a file to the server, where it waits until a change such as `add_file` takes it. */
export function upload(
  file: Blob,
  name: string,
  onprogress?: (bytes: number) => void,
): Promise<Upload> {
  // fetch cannot tell how much has been sent.
  const request = new XMLHttpRequest();
  return new Promise((resolve, reject) => {
    request.upload.onprogress = (event) => onprogress?.(event.loaded);
    request.onload = resolve;
    request.onerror = () => reject(new Unreachable());
    request.open("POST", `uploads?name=${encodeURIComponent(name)}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.send(file);
  }).then(() => replyFrom<Upload>(request.status, request.responseText));
}
