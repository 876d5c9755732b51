// Carries raw bytes between Web Bluetooth and the hub. It waits on no timer, because a hidden tab's are throttled:
// the hub keeps the time, and asks again.
import { keepScreenOn } from "./awake.js";
import { make, one } from "./dom.js";
import { hexOf, post } from "./hub.js";
import { bluetooth } from "./web-bluetooth.js";

/** @typedef {import("./web-bluetooth.js").Characteristic} Characteristic */
/** @typedef {import("./web-bluetooth.js").Device} Device */
/** @typedef {{ device: Device, tag: HTMLElement, characteristics: Map<string, Characteristic> }} Link */

/**
 * @typedef {object} Order
 * @property {string} type
 * @property {string} tab
 * @property {string} device
 * @property {string} operation
 * @property {string} characteristic
 * @property {string} hex
 */

const MOST_REPORTS_PER_REQUEST = 100;

/** @type {HTMLButtonElement} */
const addButton = one("#add-device");
const note = one("#relay-note");
/** @type {Map<string, Link>} By the device's id. */
const links = new Map();
/** @type {object[]} */
let unsent = [];
/** What the hub calls this tab. Empty while the hub is away. */
let tabID = "";
let isSending = false;

/**
 * One request at a time keeps the order.
 * @param {object} report
 */
async function send(report) {
  if (tabID) unsent.push(report);
  if (isSending) return;
  isSending = true;
  while (unsent.length > 0) {
    const batch = unsent.splice(0, MOST_REPORTS_PER_REQUEST);
    await post(`/api/relay/${tabID}`, JSON.stringify(batch)).catch(() => {});
  }
  isSending = false;
}

/** @param {Device} device */
function reportSeen(device) {
  send({ type: "seen", device: device.id, name: device.name });
}

/**
 * @param {Device} device
 * @param {Characteristic} characteristic
 */
function reportPacket(device, { uuid, value }) {
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  send({ type: "packet", device: device.id, characteristic: uuid, hex: hexOf(bytes) });
}

/** @param {Link} link */
function reportLost({ device, tag }) {
  tag.textContent = "Not connected";
  send({ type: "disconnected", device: device.id });
}

/** @param {Link} link */
async function connect({ device, characteristics, tag }) {
  tag.textContent = "Connecting…";
  await device.gatt.connect();
  send({ type: "discovering", device: device.id });
  characteristics.clear();
  for (const service of await device.gatt.getPrimaryServices()) {
    for (const characteristic of await service.getCharacteristics()) {
      characteristics.set(characteristic.uuid, characteristic);
      // Assigned, so that a browser that hands back the same object never reports a packet twice.
      characteristic.oncharacteristicvaluechanged = () => reportPacket(device, characteristic);
    }
  }
  tag.textContent = "Connected";
  send({ type: "connected", device: device.id, characteristics: [...characteristics.keys()] });
}

/** @param {Link} link */
function disconnect(link) {
  const willFireEvent = link.device.gatt.connected;
  link.device.gatt.disconnect();
  if (!willFireEvent) reportLost(link);
}

/** @param {string} hex */
function bytesOf(hex) {
  const pairs = hex.match(/../g) ?? [];
  return Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16));
}

/**
 * A value that is read arrives as a change, like any other.
 * @param {Characteristic} characteristic
 * @param {Order} order
 */
function perform(characteristic, { operation, hex }) {
  if (operation === "subscribe") return characteristic.startNotifications();
  if (operation === "unsubscribe") return characteristic.stopNotifications();
  if (operation === "read") return characteristic.readValue();
  if (characteristic.properties.write) return characteristic.writeValueWithResponse(bytesOf(hex));
  return characteristic.writeValueWithoutResponse(bytesOf(hex));
}

/**
 * Resolves to whether the operation succeeded.
 * @param {Link} link
 * @param {Order} order
 */
async function attempt(link, order) {
  const characteristic = link.characteristics.get(order.characteristic);
  if (!characteristic) return false;
  try {
    await perform(characteristic, order);
    return true;
  } catch {
    return false;
  }
}

/**
 * The hub has just met this tab, perhaps after a restart, and knows none of its devices.
 * @param {string} newTabID
 */
function startOver(newTabID) {
  tabID = newTabID;
  unsent = [];
  for (const { device } of links.values()) reportSeen(device);
}

/** @param {Order} order */
async function obey(order) {
  if (order.type === "hello") {
    startOver(order.tab);
    return;
  }
  const link = links.get(order.device);
  if (!link) return;
  if (order.type === "connect") {
    await connect(link).catch(() => reportLost(link));
  } else if (order.type === "disconnect") {
    disconnect(link);
  } else {
    const succeeded = await attempt(link, order);
    send({ ...order, type: "completed", succeeded });
  }
}

/** @param {Device} device */
function addLink(device) {
  const link = { device, tag: make("span", "tag", "Chosen"), characteristics: new Map() };
  links.set(device.id, link);
  device.addEventListener("gattserverdisconnected", () => reportLost(link));
  const name = make("b", "grow", device.name ?? "Unnamed device");
  one("#relayed").append(make("li", "", name, link.tag));
}

async function chooseDevice() {
  const filters = addButton.dataset.advertised?.split(" ").map((service) => ({ services: [service] }));
  const optionalServices = addButton.dataset.services?.split(" ");
  const device = await bluetooth?.requestDevice({ filters, optionalServices }).catch((error) => {
    note.textContent = error.message;
  });
  if (!device) return;
  note.textContent = "";
  if (!links.has(device.id)) addLink(device);
  reportSeen(device);
}

/** @param {boolean} isShown */
function showRide(isShown) {
  const framed = one("#framed");
  if (!framed.querySelector("iframe"))
    framed.append(Object.assign(make("iframe", ""), { src: "/", title: "paincave" }));
  framed.hidden = !isShown;
  one("main").hidden = isShown;
}

addButton.onclick = chooseDevice;
one("#ride-here").onclick = () => showRide(true);
one("#show-devices").onclick = () => showRide(false);
// A phone that locks drops its devices.
if (matchMedia("(pointer: coarse)").matches) keepScreenOn();
if (!bluetooth) {
  note.textContent =
    "This browser has no Bluetooth here. Use Chrome or Edge on paincave's own computer, or an Android phone that is set up.";
}
addButton.disabled = !bluetooth;

const orders = new EventSource("/api/relay/events");
orders.addEventListener("message", (event) => obey(JSON.parse(event.data)));
orders.onerror = () => {
  tabID = "";
};

addEventListener("beforeunload", (event) => {
  const isRelaying = [...links.values()].some(({ device }) => device.gatt.connected);
  if (isRelaying) event.preventDefault();
});
