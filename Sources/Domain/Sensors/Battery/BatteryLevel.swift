extension GATTID {
    public static let batteryService: GATTID = "180F"
    public static let batteryLevel: GATTID = "2A19"
}

enum BatteryLevel {
    static func percent(in bytes: [UInt8]) -> Int? { bytes.first.flatMap { $0 <= 100 ? Int($0) : nil } }
}
