// Carries raw bytes between Web Bluetooth and the hub. It uses no timers, because a hidden tab's are throttled:
// the hub keeps the time, and asks again.
import { make, one } from "./dom.js";
import { post } from "./hub.js";

/**
 * @typedef {EventTarget & { uuid: string, value: DataView, properties: { write: boolean },
 *   startNotifications(): Promise<unknown>, readValue(): Promise<DataView>,
 *   writeValueWithResponse(bytes: Uint8Array): Promise<void>,
 *   writeValueWithoutResponse(bytes: Uint8Array): Promise<void> }} Characteristic
 * @typedef {{ getCharacteristics(): Promise<Characteristic[]> }} Service
 * @typedef {EventTarget & { id: string, name?: string, gatt: { connected: boolean, connect(): Promise<unknown>,
 *   disconnect(): void, getPrimaryServices(): Promise<Service[]> } }} Device
 * @typedef {{ device: Device, tag: HTMLElement, characteristics: Map<string, Characteristic> }} Held
 * @typedef {{ type: string, tab: string, device: string, operation: string, characteristic: string, hex: string }} Order
 */

/** @type {{ requestDevice(options: object): Promise<Device> } | undefined} */
const bluetooth = Reflect.get(navigator, "bluetooth");
/** @type {Map<string, Held>} */
const held = new Map();
/** @type {object[]} */
let outbox = [];
let tab = "";
let isSending = false;

/**
 * One request at a time keeps the order.
 * @param {object} report
 */
async function send(report) {
  if (tab) outbox.push(report);
  if (isSending) return;
  isSending = true;
  while (outbox.length > 0) await post(`/api/relay/${tab}`, JSON.stringify(outbox.splice(0, 100))).catch(() => {});
  isSending = false;
}

/** @param {DataView} view */
function hexOf(view) {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Held} link */
async function connect({ device, characteristics, tag }) {
  tag.textContent = "Connecting…";
  await device.gatt.connect();
  characteristics.clear();
  for (const service of await device.gatt.getPrimaryServices()) {
    for (const found of await service.getCharacteristics()) {
      characteristics.set(found.uuid, found);
      // Assigned, so that a browser that hands back the same object never reports a packet twice.
      Reflect.set(found, "oncharacteristicvaluechanged", () =>
        send({ type: "packet", device: device.id, characteristic: found.uuid, hex: hexOf(found.value) }),
      );
    }
  }
  tag.textContent = "Connected";
  send({ type: "connected", device: device.id, characteristics: [...characteristics.keys()] });
}

/**
 * A value that is read arrives as a change, like any other.
 * @param {Characteristic | undefined} target
 * @param {Order} order
 */
async function perform(target, { operation, hex }) {
  if (!target) throw new Error("No such characteristic");
  if (operation === "subscribe") return target.startNotifications();
  if (operation === "read") return target.readValue();
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return target.properties.write ? target.writeValueWithResponse(bytes) : target.writeValueWithoutResponse(bytes);
}

/** @param {Held} link */
function lose({ device, tag }) {
  tag.textContent = "Not connected";
  send({ type: "disconnected", device: device.id });
}

/** @param {Order} order */
async function obey(order) {
  const link = held.get(order.device);
  if (order.type === "hello") {
    [tab, outbox] = [order.tab, []];
    for (const { device } of held.values()) send({ type: "seen", device: device.id, name: device.name });
  } else if (link && order.type === "connect") {
    await connect(link).catch(() => lose(link));
  } else if (link && order.type === "disconnect") {
    const saysSoItself = link.device.gatt.connected;
    link.device.gatt.disconnect();
    if (!saysSoItself) lose(link);
  } else if (link) {
    const succeeded = await perform(link.characteristics.get(order.characteristic), order).then(
      () => true,
      () => false,
    );
    send({ ...order, type: "completed", succeeded });
  }
}

const button = /** @type {HTMLButtonElement} */ (one("#add-device"));
const note = one("#relay-note");
button.disabled = !bluetooth;
if (!bluetooth) note.textContent = "This browser has no Bluetooth here. Use Chrome or Edge, on the hub's own computer.";
button.onclick = async () => {
  const filters = button.dataset.advertised?.split(" ").map((service) => ({ services: [service] }));
  const optionalServices = button.dataset.services?.split(" ");
  const device = await bluetooth?.requestDevice({ filters, optionalServices }).catch((error) => {
    note.textContent = error.message;
  });
  if (!device) return;
  note.textContent = "";
  if (!held.has(device.id)) {
    const link = { device, tag: make("span", "tag", "Chosen"), characteristics: new Map() };
    held.set(device.id, link);
    device.addEventListener("gattserverdisconnected", () => lose(link));
    one("#relayed").append(make("li", "", make("b", "grow", device.name ?? "Unnamed device"), link.tag));
  }
  send({ type: "seen", device: device.id, name: device.name });
};

const orders = new EventSource("/api/relay/events");
orders.addEventListener("message", (event) => obey(JSON.parse(event.data)));
orders.onerror = () => {
  tab = "";
};
addEventListener("beforeunload", (event) => {
  if ([...held.values()].some(({ device }) => device.gatt.connected)) event.preventDefault();
});
