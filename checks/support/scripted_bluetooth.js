// Stands in for navigator.bluetooth with one FTMS trainer, and stops the page's timers as a hidden tab would.
(() => {
  const [later, every] = [setTimeout.bind(window), setInterval.bind(window)];
  if (location.pathname === "/devices/browser") {
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) window[name] = () => 0;
  }
  window.trainer = { watts: 100, writes: [], overlaps: 0 };
  const { trainer } = window;
  let isBusy = false;

  async function operation(result) {
    if (isBusy) trainer.overlaps += 1;
    isBusy = true;
    await new Promise((done) => later(done, 15));
    isBusy = false;
    return result();
  }

  function characteristic(short, onWrite) {
    const self = {
      uuid: `0000${short}-0000-1000-8000-00805f9b34fb`,
      properties: { write: true },
      isNotifying: false,
      startNotifications: () => operation(() => Object.assign(self, { isNotifying: true })),
      writeValueWithResponse: (bytes) => operation(() => onWrite([...bytes])),
      notify(bytes) {
        // Real values are views into a larger buffer.
        self.value = new DataView(Uint8Array.from([0xee, ...bytes]).buffer, 1);
        if (self.isNotifying && device.gatt.connected) self.oncharacteristicvaluechanged?.();
      },
    };
    return self;
  }

  const data = characteristic("2ad2");
  const control = characteristic("2ad9", (bytes) => {
    trainer.writes.push(bytes);
    if (bytes[0] === 5) trainer.watts = bytes[1] + 256 * bytes[2];
    later(() => control.notify([0x80, bytes[0], 1]), 20);
  });
  const device = Object.assign(new EventTarget(), { id: "abc==", name: "Scripted trainer" });
  device.gatt = {
    connected: false,
    connect: () => operation(() => Object.assign(device.gatt, { connected: true })),
    disconnect() {
      device.gatt.connected = data.isNotifying = control.isNotifying = false;
      device.dispatchEvent(new Event("gattserverdisconnected"));
    },
    getPrimaryServices: async () => [{ getCharacteristics: async () => [data, control] }],
  };
  trainer.drop = device.gatt.disconnect;
  every(() => data.notify([0x44, 0, 0xb8, 0x0b, 180, 0, trainer.watts & 255, trainer.watts >> 8]), 250);
  Object.defineProperty(navigator, "bluetooth", { value: { requestDevice: async () => device } });
})();
