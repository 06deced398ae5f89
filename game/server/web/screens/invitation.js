/** @file A table's QR code, code and link, for the next person's phone. */

import { request } from "../net/api.js";
import { button } from "../widgets/controls.js";
import { Dialog } from "../widgets/dialog.js";
import { el } from "../widgets/dom.js";
import { toast } from "../widgets/messages.js";

/** @type {Map<string, {link: string, others: string[]}>} by code */
const known = new Map();

/**
 * The links to a table. The server knows them best, since the page may be open at an address that only works here.
 * @param {string} code
 * @param {() => void} arrived called if the answer had to be fetched
 */
function linksTo(code, arrived) {
  const links = known.get(code);
  if (links) return links;
  const own = { link: `${location.origin}/join/${code}`, others: [] };
  known.set(code, own);
  request(`/join/${code}/link`).then(
    (answer) => {
      known.set(code, answer);
      arrived();
    },
    () => known.delete(code),
  );
  return own;
}

/** @param {string} code */
const qrCode = (code) =>
  el("img.qr", { src: `/join/${code}/qr.svg`, alt: "QR code of this table’s link", "data-id": "qr" });

/** @param {string} link */
function linkText(link) {
  const [address, path] = link.replace(/^http:\/\//, "").split(/(?=\/join\/)/);
  return el("p.link", { "data-id": "link" }, address, el("wbr"), path);
}

/**
 * @param {string} code
 * @param {() => void} refresh
 */
export function invitation(code, refresh) {
  return el(
    "section.invitation",
    { "aria-label": "Invitation" },
    qrCode(code),
    el(
      ".words",
      {},
      el("p.quiet", {}, "Scan to join"),
      el("p.table-code", { "data-id": "table-code" }, code),
      linkText(linksTo(code, refresh).link),
      button({ id: "invite", label: "Invite", icon: "share", action: () => openInvitation(code) }),
    ),
  );
}

/**
 * The QR code as large as it goes, a way to send the link, and what to try if it does not open.
 * @param {string} code
 */
function openInvitation(code) {
  new Dialog("invitation", "Invite the next player", (dialog) => {
    const { link, others } = linksTo(code, () => dialog.refresh());
    const share = () => navigator.share({ title: "Spades", url: link }).catch(() => {});
    return [
      qrCode(code),
      el(
        ".words",
        {},
        el("p.table-code", {}, code),
        linkText(link),
        el(
          ".button-row",
          {},
          button({ id: "copy-link", label: "Copy the link", icon: "copy", action: () => copy(link) }),
          "share" in navigator && button({ id: "share-link", label: "Send", icon: "share", action: share }),
        ),
        el("h3", {}, "If it does not open"),
        el(
          "ul.tips",
          {},
          el("li", {}, "Join the same Wi-Fi as the host, and not a guest network."),
          el("li", {}, "Let Spades through the firewall of the host’s computer."),
          others.map((other) => el("li", {}, "Try the other address: ", el("span.link", {}, other))),
        ),
      ),
    ];
  });
}

/**
 * Copies text in the one way that works on plain HTTP, where there is no `navigator.clipboard`.
 * @param {string} text
 */
function copy(text) {
  const focused = document.activeElement;
  const field = /** @type {HTMLInputElement} */ (el("input.unseen", { value: text, readonly: "" }));
  document.querySelector("dialog:last-of-type")?.append(field);
  field.select();
  toast(document.execCommand("copy") ? "The link is copied" : "Press and hold the link to copy it");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
}
