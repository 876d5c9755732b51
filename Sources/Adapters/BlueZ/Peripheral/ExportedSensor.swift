import DBus
import Sensors

/// One outlet as the objects that BlueZ asks for: an application of services, and an advertisement.
struct ExportedSensor {
    static let root = "/app/paincave"

    private static let cyclingPowerAppearance: UInt16 = 0x0484
    /// BlueZ takes it only with `Experimental = true`.
    private static let advertisingMilliseconds: UInt32 = 100

    let outlet: Int
    var services: [GATTService]

    var path: String { "\(Self.root)/outlet\(outlet)" }
    var applicationPath: String { path + "/services" }
    var advertisementPath: String { path + "/advertisement" }

    func path(of characteristic: GATTID) -> String? {
        let service = services.first { $0.characteristics.contains { $0.id == characteristic } }
        return service.map { path(of: characteristic, in: $0) }
    }

    func characteristic(at path: String) -> GATTCharacteristic? {
        services.lazy.flatMap(\.characteristics).first { self.path(of: $0.id) == path }
    }

    /// Properties by path, and then by interface.
    var objects: [String: [String: Properties]] {
        var objects = [advertisementPath: [Interface.advertisement: advertisement]]
        for service in services {
            let properties: Properties = [Property.uuid: .string(service.id.full), "Primary": .bool(true)]
            objects[path(of: service)] = [Interface.service: properties]
            for characteristic in service.characteristics {
                let properties = self.properties(of: characteristic, in: service)
                objects[path(of: characteristic.id, in: service)] = [Interface.characteristic: properties]
            }
        }
        return objects
    }

    private func path(of service: GATTService) -> String {
        "\(applicationPath)/s\(service.id.short)"
    }

    private func path(of characteristic: GATTID, in service: GATTService) -> String {
        "\(path(of: service))/c\(characteristic.short)"
    }

    private func properties(of characteristic: GATTCharacteristic, in service: GATTService) -> Properties {
        [
            Property.uuid: .string(characteristic.id.full),
            "Service": .objectPath(path(of: service)),
            Property.flags: .list(characteristic.access.map { .string($0.rawValue) }),
            Property.value: .bytes(characteristic.value),
        ]
    }

    /// Only short UUIDs fit into its 31 bytes.
    private var advertisement: Properties {
        var serviceData: Properties = [:]
        for service in services {
            serviceData[service.id.short] = service.advertisedData.map(BusValue.bytes)
        }
        return [
            "Type": .string("peripheral"),
            "ServiceUUIDs": .list(services.map { .string($0.id.short) }),
            "ServiceData": .dictionary(serviceData),
            "Appearance": .uint16(Self.cyclingPowerAppearance),
            "LocalName": .string(OutletListing(outlet: outlet).name),
            "Discoverable": .bool(true),
            "MinInterval": .uint32(Self.advertisingMilliseconds),
            "MaxInterval": .uint32(Self.advertisingMilliseconds),
        ]
    }
}

/// BlueZ reads our objects before it answers a registration, so none of these may be waited for.
extension ExportedSensor {
    func registerApplication(on adapter: String) -> BusCall {
        let arguments: [BusValue] = [.objectPath(applicationPath), .dictionary([:])]
        return BusCall(
            path: adapter, interface: Interface.gattManager, method: "RegisterApplication", arguments: arguments)
    }

    func registerAdvertisement(on adapter: String) -> BusCall {
        BusCall(
            path: adapter,
            interface: Interface.advertisingManager,
            method: "RegisterAdvertisement",
            arguments: [.objectPath(advertisementPath), .dictionary([:])]
        )
    }

    func unregister(from adapter: String) -> [BusCall] {
        let advertisement = BusCall(
            path: adapter,
            interface: Interface.advertisingManager,
            method: "UnregisterAdvertisement",
            arguments: [.objectPath(advertisementPath)]
        )
        let application = BusCall(
            path: adapter,
            interface: Interface.gattManager,
            method: "UnregisterApplication",
            arguments: [.objectPath(applicationPath)]
        )
        return [advertisement, application]
    }
}
