import DBus

/// The D-Bus signals that are acted on.
enum BlueZSignal {
    /// A characteristic has notified or indicated.
    case value([UInt8], path: String)
    case propertiesChanged(Properties, invalidated: [String], interface: String, path: String)
    /// With the properties of each interface.
    case interfacesAdded([String: Properties], path: String)
    case interfacesRemoved([String], path: String)
    /// BlueZ has started or ended, so all that was known of it is stale.
    case ownerChanged

    /// Nil for any other signal, or one with too few arguments.
    init?(_ signal: BusSignal) {
        let arguments = signal.arguments
        let path = signal.path
        guard arguments.count >= 2, let subject = arguments[0].string else { return nil }
        let details = arguments[1]
        switch signal.member {
        case "PropertiesChanged":
            let changes = details.dictionary
            if let bytes = changes[Property.value]?.bytes {
                self = .value(bytes, path: path)
            } else {
                let invalidated = arguments.last?.strings ?? []
                self = .propertiesChanged(changes, invalidated: invalidated, interface: subject, path: path)
            }
        case "InterfacesAdded":
            self = .interfacesAdded(details.dictionaries, path: subject)
        case "InterfacesRemoved":
            self = .interfacesRemoved(details.strings, path: subject)
        case "NameOwnerChanged":
            self = .ownerChanged
        default:
            return nil
        }
    }
}
