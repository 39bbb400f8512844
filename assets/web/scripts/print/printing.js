// Sending a PDF to the printer, in the browsers that keep to its actual size.

import { element } from "../shared/dom.js";
import { blobOf } from "../shared/files.js";

// Only Chromium's own viewer, on a computer, obeys the file's request for no scaling.
export const canPrint = Boolean(navigator.pdfViewerEnabled && navigator.userAgentData?.mobile === false);

let frame;

export function print(file) {
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
  frame = element("iframe", { class: "for-printing", title: file.name, src: URL.createObjectURL(blobOf(file)) });
  frame.tabIndex = -1;
  frame.addEventListener("load", () => frame.contentWindow.print());
  document.body.append(frame);
}
