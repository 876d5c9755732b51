// The part of Web Bluetooth that the relay uses. TypeScript has no types for it.

/**
 * @typedef {object} Characteristic
 * @property {string} uuid
 * @property {DataView} value
 * @property {{ write: boolean }} properties
 * @property {(() => void) | null} oncharacteristicvaluechanged
 * @property {() => Promise<unknown>} startNotifications
 * @property {() => Promise<unknown>} stopNotifications
 * @property {() => Promise<DataView>} readValue
 * @property {(bytes: Uint8Array) => Promise<void>} writeValueWithResponse
 * @property {(bytes: Uint8Array) => Promise<void>} writeValueWithoutResponse
 */

/** @typedef {{ getCharacteristics(): Promise<Characteristic[]> }} Service */

/**
 * @typedef {object} Server
 * @property {boolean} connected
 * @property {() => Promise<unknown>} connect
 * @property {() => void} disconnect
 * @property {() => Promise<Service[]>} getPrimaryServices
 */

/** @typedef {EventTarget & { id: string, name?: string, gatt: Server }} Device */

/** @type {{ requestDevice(options: object): Promise<Device> } | undefined} */
export const bluetooth = Reflect.get(navigator, "bluetooth");
