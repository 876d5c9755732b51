import Sensors

#if os(Linux)
    import BlueZ
#elseif canImport(AppleBluetooth)
    import AppleBluetooth
#endif

enum Radio {
    static var transport: any Transport {
        #if os(Linux)
            BlueZTransport()
        #elseif canImport(AppleBluetooth)
            AppleTransport()
        #else
            NoRadio()
        #endif
    }
}

private struct NoRadio: Transport {
    func start(deliver: @escaping @Sendable (TransportEvent) -> Void) {
        deliver(
            .radio(.unavailable(advice: "This paincave was built without Bluetooth. Pair in Chrome or Edge instead.")))
    }

    func send(_ request: TransportRequest) {}
}
