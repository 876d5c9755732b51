import DBus
import Sensors

/// Our copy of BlueZ's objects.
struct ObjectTree {
    /// An object that loses one of these is gone.
    private static let mainInterfaces = [Interface.adapter, Interface.device, Interface.characteristic]

    /// By path, then by interface.
    private var objects: [String: [String: Properties]] = [:]

    /// Takes the answer to `GetManagedObjects`.
    init(managedObjects: [String: BusValue]) {
        for (path, interfaces) in managedObjects {
            add(interfaces.dictionaries, at: path)
        }
    }

    // MARK: Changes

    mutating func add(_ interfaces: [String: Properties], at path: String) {
        for (interface, properties) in interfaces {
            update(interface, at: path, with: properties, removing: [])
        }
    }

    mutating func update(_ interface: String, at path: String, with changes: Properties, removing names: [String]) {
        var properties = objects[path]?[interface] ?? [:]
        properties.merge(changes) { _, changed in changed }
        for name in names {
            properties[name] = nil
        }
        objects[path, default: [:]][interface] = properties
    }

    mutating func remove(_ interfaces: [String], at path: String) {
        if interfaces.contains(where: Self.mainInterfaces.contains) {
            objects[path] = nil
            return
        }
        for interface in interfaces {
            objects[path]?[interface] = nil
        }
    }

    // MARK: Objects

    /// Sorted, so that the choice among several is always the same.
    func paths(of interface: String) -> [String] {
        let matching = objects.filter { _, interfaces in interfaces[interface] != nil }
        return matching.keys.sorted()
    }

    var poweredAdapterPaths: [String] {
        paths(of: Interface.adapter).filter { path in
            value(Property.powered, of: Interface.adapter, at: path) == .bool(true)
        }
    }

    /// The one that finds and connects devices.
    var poweredAdapterPath: String? { poweredAdapterPaths.first }

    func poweredAdapterPath(withAddress wanted: String) -> String? {
        poweredAdapterPaths.first { address(ofAdapterAt: $0) == wanted }
    }

    func address(ofAdapterAt path: String) -> String? {
        value(Property.address, of: Interface.adapter, at: path)?.string
    }

    func name(ofAdapterAt path: String) -> String? {
        value(Property.alias, of: Interface.adapter, at: path)?.string
    }

    private func paths(of interface: String, under parent: String) -> [String] {
        paths(of: interface).filter { $0.hasPrefix(parent + "/") }
    }

    private func value(_ property: String, of interface: String, at path: String) -> BusValue? {
        objects[path]?[interface]?[property]
    }

    // MARK: Devices

    func id(ofDeviceAt path: String) -> DeviceID? {
        guard let address = value(Property.address, of: Interface.device, at: path)?.string else { return nil }
        return DeviceID(rawValue: address)
    }

    func path(of device: DeviceID) -> String? {
        guard let adapter = poweredAdapterPath else { return nil }
        return paths(of: Interface.device, under: adapter).first { id(ofDeviceAt: $0) == device }
    }

    func name(ofDeviceAt path: String) -> String? {
        value(Property.name, of: Interface.device, at: path)?.string
    }

    func isConnected(deviceAt path: String) -> Bool {
        value(Property.connected, of: Interface.device, at: path) == .bool(true)
    }

    func hasChoiceOfBearer(deviceAt path: String) -> Bool {
        value(Property.preferredBearer, of: Interface.device, at: path) != nil
    }

    func hasResolvedServices(deviceAt path: String) -> Bool {
        value(Property.servicesResolved, of: Interface.device, at: path) == .bool(true)
    }

    /// BlueZ also lists devices that are switched off. A signal strength or a live link shows that one is here.
    func advertisement(ofDeviceAt path: String) -> Advertisement? {
        guard let properties = objects[path]?[Interface.device], let device = id(ofDeviceAt: path) else { return nil }
        let signal = properties[Property.signalStrength]
        guard signal != nil || isConnected(deviceAt: path) else { return nil }
        let serviceUUIDs = properties[Property.serviceUUIDs]?.strings ?? []
        let hasRandomAddress = properties[Property.addressType]?.string == "random"
        return Advertisement(
            device: device,
            name: properties[Property.name]?.string,
            signal: signal?.integer,
            services: Set(serviceUUIDs.map { GATTID($0) }),
            mayChangeAddress: hasRandomAddress && !Self.isStatic(randomAddress: device.rawValue)
        )
    }

    /// A random address is fixed for life only if its top two bits are set.
    private static func isStatic(randomAddress: String) -> Bool {
        guard let firstDigit = randomAddress.first?.hexDigitValue else { return true }
        let topTwoBits = 0b1100
        return firstDigit & topTwoBits == topTwoBits
    }

    // MARK: Characteristics

    /// Where a device has one characteristic twice, the first is used.
    func characteristicPaths(ofDeviceAt devicePath: String) -> [GATTID: String] {
        var found: [GATTID: String] = [:]
        for path in paths(of: Interface.characteristic, under: devicePath) {
            guard let uuid = value(Property.uuid, of: Interface.characteristic, at: path)?.string else { continue }
            let characteristic = GATTID(uuid)
            if found[characteristic] == nil {
                found[characteristic] = path
            }
        }
        return found
    }

    func respondsToWrites(characteristicAt path: String) -> Bool {
        let flags = value(Property.flags, of: Interface.characteristic, at: path)?.strings ?? []
        return flags.contains("write")
    }
}
