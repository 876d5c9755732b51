import DBus

/// The calls that find and use devices.
extension BusCall {
    static let listObjects = BusCall(path: "/", interface: Interface.objectManager, method: "GetManagedObjects")

    /// There is no filter by service: some consoles list none.
    static func discoverOnlyLowEnergy(adapter path: String) -> BusCall {
        let filter = BusValue.dictionary(["Transport": .string("le")])
        return BusCall(path: path, interface: Interface.adapter, method: "SetDiscoveryFilter", arguments: [filter])
    }

    static func startDiscovery(adapter path: String) -> BusCall {
        BusCall(path: path, interface: Interface.adapter, method: "StartDiscovery")
    }

    static func stopDiscovery(adapter path: String) -> BusCall {
        BusCall(path: path, interface: Interface.adapter, method: "StopDiscovery")
    }

    static func preferLowEnergy(device path: String) -> BusCall {
        let arguments: [BusValue] = [
            .string(Interface.device), .string(Property.preferredBearer), .variant(.string("le")),
        ]
        return BusCall(path: path, interface: Interface.properties, method: "Set", arguments: arguments)
    }

    static func connect(device path: String) -> BusCall {
        BusCall(path: path, interface: Interface.device, method: "Connect")
    }

    static func disconnect(device path: String) -> BusCall {
        BusCall(path: path, interface: Interface.device, method: "Disconnect")
    }

    static func subscribe(characteristic path: String) -> BusCall {
        BusCall(path: path, interface: Interface.characteristic, method: "StartNotify")
    }

    static func unsubscribe(characteristic path: String) -> BusCall {
        BusCall(path: path, interface: Interface.characteristic, method: "StopNotify")
    }

    static func read(characteristic path: String) -> BusCall {
        let noOptions = BusValue.dictionary([:])
        return BusCall(path: path, interface: Interface.characteristic, method: "ReadValue", arguments: [noOptions])
    }

    static func write(_ bytes: [UInt8], characteristic path: String, withResponse: Bool) -> BusCall {
        let type = withResponse ? "request" : "command"
        let options = BusValue.dictionary(["type": .string(type)])
        return BusCall(
            path: path,
            interface: Interface.characteristic,
            method: "WriteValue",
            arguments: [.bytes(bytes), options]
        )
    }
}
