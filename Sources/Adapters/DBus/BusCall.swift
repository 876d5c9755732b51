/// A call of a method of one of a service's objects.
package struct BusCall {
    package let path: String
    package let interface: String
    package let method: String
    package let arguments: [BusValue]

    package init(path: String, interface: String, method: String, arguments: [BusValue] = []) {
        self.path = path
        self.interface = interface
        self.method = method
        self.arguments = arguments
    }
}

/// What a service tells whoever listens.
package struct BusSignal {
    package let member: String
    package let path: String
    package let arguments: [BusValue]

    /// The service has started or ended, so all that was known of it is stale.
    package var isChangeOfOwner: Bool { member == "NameOwnerChanged" }
}
