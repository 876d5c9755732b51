extension GATTID {
    public static let batteryService: GATTID = "180F"
    public static let batteryLevel: GATTID = "2A19"
}

enum BatteryLevel {
    /// Nil for an empty packet, or a level over 100, which means "unknown".
    static func percent(in bytes: [UInt8]) -> Int? {
        guard let level = bytes.first, level <= 100 else { return nil }
        return Int(level)
    }
}
