/** A file as the body of a request. */
import { Refused } from "../../api";

const MAX_MEGABYTES = 32;
const MAX_NAME = 300;

export const nameOf = (file: File) => file.name.slice(0, MAX_NAME);

export async function asBody(file: File) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Refused({ code: "upload_too_large", message: "", facts: { limit: MAX_MEGABYTES } });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ code: "upload_unreadable", message: "", facts: {} });
  });
  const headers = { "Content-Type": "application/octet-stream" };
  return { headers, body: "", bodySerializer: () => bytes };
}
