/// An ANT message as Tacx trainers carry it over Bluetooth: sync, length, type, channel, a page of 8 bytes, checksum.
struct FECFrame {
    static let pageSize = 8
    private static let headerSize = 4
    private static let size = headerSize + pageSize + 1
    private static let sync: UInt8 = 0xA4
    /// Counts the channel and the page.
    private static let payloadLength: UInt8 = 9
    private static let acknowledgedData: UInt8 = 0x4F
    private static let sendingChannel: UInt8 = 5

    private let messageType: UInt8
    private let channel: UInt8
    var page: [UInt8]

    init(sending page: [UInt8]) {
        messageType = Self.acknowledgedData
        channel = Self.sendingChannel
        self.page = page
    }

    /// Nil unless the bytes begin with a whole frame whose checksum is right.
    init?(_ bytes: [UInt8]) {
        guard bytes.count >= Self.size, bytes.starts(with: [Self.sync, Self.payloadLength]) else { return nil }
        let body = bytes.prefix(Self.size - 1)
        guard bytes[Self.size - 1] == Self.checksum(of: body) else { return nil }
        messageType = bytes[2]
        channel = bytes[3]
        page = Array(body.suffix(Self.pageSize))
    }

    var bytes: [UInt8] {
        let body = [Self.sync, Self.payloadLength, messageType, channel] + page
        return body + [Self.checksum(of: body)]
    }

    private static func checksum(of body: some Sequence<UInt8>) -> UInt8 {
        body.reduce(0, ^)
    }
}

/// The first byte of a page.
enum FECPageNumber: UInt8 {
    case general = 16
    case stationaryBike = 21
    case trainer = 25
    case basicResistance = 48
    case targetPower = 49
    case wind = 50
    case track = 51
    case capabilities = 54
    case userConfiguration = 55
    case request = 70
    case commandStatus = 71
    case product = 81
}
