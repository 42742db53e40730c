// The menu of orders. The game says which there are, and which key each has.

import { find, makeButton } from "./elements.js";

/** The headings, and better words for the game's actions. One that is missing here still gets a
 * button, under its own name. @type {Record<string, Record<string, string>>} */
const GROUPS = {
  Pieces: {
    PickUp: "Move",
    GoTo: "Go to",
    Claim: "Claim land",
    Guard: "Guard",
    Stay: "Stay",
    Cancel: "Cancel orders",
    Add: "Add a piece",
    Elevate: "Elevate",
    Siege: "Siege tower",
    Stratagem: "Stratagem",
    Dismiss: "Dismiss",
    Next: "Next piece",
    Noble: "Next noble",
  },
  Works: {
    Chateau: "Chateau",
    Village: "Village",
    Ramparts: "Ramparts",
    Trees: "Fell trees",
    Plant: "Plant",
    Fire: "Fire",
  },
  "The realm": {
    Worldview: "Worldview",
    Overlay: "Overlays",
    Opponents: "Owners",
    Centre: "Centre",
    Alliances: "Alliances",
    Demesne: "Demesne",
    Ledger: "Ledger",
    Report: "Report",
  },
  "The game": {
    Undo: "Undo",
    Redo: "Redo",
    Save: "Save",
    Settings: "Settings",
    Help: "Help",
    Yield: "Yield",
    Quit: "End orders",
  },
};

/** @param {Map<string, number>} orders @param {(name: string) => void} press */
export function showOrders(orders, press) {
  const menu = find("commands", HTMLDialogElement);
  const left = new Map(orders);
  /** @type {HTMLElement[]} */
  const parts = [];
  /** @param {string} action @param {string} label */
  const offer = (action, label) => {
    if (!left.delete(action)) return;
    const button = makeButton(label, () => {
      menu.close();
      press(`Order ${orders.get(action)}`);
    });
    button.value = action;
    parts.push(button);
  };
  for (const [heading, labels] of Object.entries(GROUPS)) {
    parts.push(Object.assign(document.createElement("h2"), { textContent: heading }));
    for (const [action, label] of Object.entries(labels)) offer(action, label);
  }
  for (const action of left.keys()) offer(action, action.replace(/\B(?=[A-Z])/g, " "));
  find("order-buttons", HTMLElement).replaceChildren(...parts);
  menu.showModal();
}
