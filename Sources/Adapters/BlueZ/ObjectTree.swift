import Sensors

/// Our copy of BlueZ's objects: path, then interface, then property.
struct ObjectTree {
    static let adapter = "org.bluez.Adapter1"
    static let device = "org.bluez.Device1"
    static let characteristic = "org.bluez.GattCharacteristic1"

    private var objects: [String: [String: [String: BusValue]]] = [:]

    subscript(path: String, interface: String) -> [String: BusValue]? { objects[path]?[interface] }

    mutating func update(_ path: String, _ interface: String, with changes: [String: BusValue], removing: [String] = [])
    {
        objects[path, default: [:]][interface, default: [:]].merge(changes) { $1 }
        for name in removing { objects[path]?[interface]?[name] = nil }
    }

    mutating func remove(_ path: String, interfaces: [String]) {
        for interface in interfaces { objects[path]?[interface] = nil }
        if interfaces.contains(where: [Self.adapter, Self.device, Self.characteristic].contains) {
            objects[path] = nil
        }
    }

    func paths(of interface: String) -> [String] { objects.filter { $0.value[interface] != nil }.keys.sorted() }

    var poweredAdapter: String? { paths(of: Self.adapter).first { self[$0, Self.adapter]?["Powered"] == .bool(true) } }

    func id(ofDeviceAt path: String) -> DeviceID? {
        self[path, Self.device]?["Address"]?.string.map(DeviceID.init(rawValue:))
    }

    func path(of id: DeviceID) -> String? {
        guard let adapter = poweredAdapter else { return nil }
        return paths(of: Self.device).first { $0.hasPrefix(adapter + "/") && self.id(ofDeviceAt: $0) == id }
    }

    func characteristics(under device: String) -> [GATTID: String] {
        let found = paths(of: Self.characteristic).filter { $0.hasPrefix(device + "/") }.compactMap { path in
            self[path, Self.characteristic]?["UUID"]?.string.map { (GATTID($0), path) }
        }
        return Dictionary(found) { first, _ in first }
    }

    /// BlueZ also lists devices that are switched off. A signal strength or a live link shows that one is here.
    func advertisement(ofDeviceAt path: String) -> Advertisement? {
        guard let properties = self[path, Self.device], let id = id(ofDeviceAt: path),
            properties["RSSI"] != nil || properties["Connected"] == .bool(true)
        else { return nil }
        // A random address is fixed for life only if its top two bits are set.
        let isPrivate = properties["AddressType"]?.string == "random" && id.rawValue.first?.hexDigitValue ?? 15 < 12
        return Advertisement(
            device: id, name: properties["Name"]?.string, signal: properties["RSSI"]?.integer,
            services: Set((properties["UUIDs"]?.strings ?? []).map { GATTID($0) }), mayChangeAddress: isPrivate)
    }
}
