import ByteCoding

extension GATTID {
    /// The monitor advertises this, and not the service that has its data.
    static let pm5Discovery: GATTID = "CE060000"
    static let pm5InformationService: GATTID = "CE060010"
    static let pm5MachineType: GATTID = "CE060016"
    static let pm5ControlService: GATTID = "CE060020"
    static let pm5Commands: GATTID = "CE060021"
    static let pm5Replies: GATTID = "CE060022"
    static let pm5DataService: GATTID = "CE060030"
    static let pm5GeneralStatus: GATTID = "CE060031"
    static let pm5AdditionalStatus: GATTID = "CE060032"
    static let pm5SplitStatus: GATTID = "CE060033"
    static let pm5Stroke: GATTID = "CE060035"
    static let pm5StrokePower: GATTID = "CE060036"
    static let pm5ForceCurve: GATTID = "CE06003D"
    static let pm5Multiplexed: GATTID = "CE060080"
}

/// One packet from a Concept2 monitor. Firmware appends fields, so a longer packet is fine.
///
/// Any of them can also come through the multiplexed characteristic, after an id, and most then differ in layout.
enum PM5Packet {
    case generalStatus(PM5GeneralStatus)
    case additionalStatus(PM5AdditionalStatus)
    case splitStatus(PM5SplitStatus)
    case stroke(PM5Stroke)
    case strokePower(PM5StrokePower)

    private static let characteristicsByMultiplexedID: [Int: GATTID] = [
        0x31: .pm5GeneralStatus,
        0x32: .pm5AdditionalStatus,
        0x33: .pm5SplitStatus,
        0x35: .pm5Stroke,
        0x36: .pm5StrokePower,
    ]

    /// Nil for a characteristic, or a multiplexed id, that is not known.
    init?(_ bytes: [UInt8], from characteristic: GATTID) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        var layout = characteristic
        let isMultiplexed = characteristic == .pm5Multiplexed
        if isMultiplexed {
            let id = try cursor.uint8()
            guard let carried = Self.characteristicsByMultiplexedID[id] else { return nil }
            layout = carried
        }
        switch layout {
        case .pm5GeneralStatus:
            self = try .generalStatus(PM5GeneralStatus(&cursor))
        case .pm5AdditionalStatus:
            self = try .additionalStatus(PM5AdditionalStatus(&cursor, isMultiplexed: isMultiplexed))
        case .pm5SplitStatus:
            self = try .splitStatus(PM5SplitStatus(&cursor, isMultiplexed: isMultiplexed))
        case .pm5Stroke:
            self = try .stroke(PM5Stroke(&cursor, isMultiplexed: isMultiplexed))
        case .pm5StrokePower:
            self = try .strokePower(PM5StrokePower(&cursor, isMultiplexed: isMultiplexed))
        default:
            return nil
        }
    }
}
