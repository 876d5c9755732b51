/// A method call on one of BlueZ's objects.
struct BlueZCall {
    let path: String
    let interface: String
    let method: String
    var arguments: [BusValue] = []

    static let listObjects = BlueZCall(path: "/", interface: Interface.objectManager, method: "GetManagedObjects")

    /// There is no filter by service: some consoles list none.
    static func discoverOnlyLowEnergy(adapter path: String) -> BlueZCall {
        let filter = BusValue.dictionary(["Transport": .string("le")])
        return BlueZCall(path: path, interface: Interface.adapter, method: "SetDiscoveryFilter", arguments: [filter])
    }

    static func startDiscovery(adapter path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.adapter, method: "StartDiscovery")
    }

    static func stopDiscovery(adapter path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.adapter, method: "StopDiscovery")
    }

    static func preferLowEnergy(device path: String) -> BlueZCall {
        let arguments: [BusValue] = [
            .string(Interface.device), .string(Property.preferredBearer), .variant(.string("le")),
        ]
        return BlueZCall(path: path, interface: Interface.properties, method: "Set", arguments: arguments)
    }

    static func connect(device path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.device, method: "Connect")
    }

    static func disconnect(device path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.device, method: "Disconnect")
    }

    static func subscribe(characteristic path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.characteristic, method: "StartNotify")
    }

    static func unsubscribe(characteristic path: String) -> BlueZCall {
        BlueZCall(path: path, interface: Interface.characteristic, method: "StopNotify")
    }

    static func read(characteristic path: String) -> BlueZCall {
        let noOptions = BusValue.dictionary([:])
        return BlueZCall(path: path, interface: Interface.characteristic, method: "ReadValue", arguments: [noOptions])
    }

    static func write(_ bytes: [UInt8], characteristic path: String, withResponse: Bool) -> BlueZCall {
        let type = withResponse ? "request" : "command"
        let options = BusValue.dictionary(["type": .string(type)])
        return BlueZCall(
            path: path,
            interface: Interface.characteristic,
            method: "WriteValue",
            arguments: [.bytes(bytes), options]
        )
    }
}
