/// The device that a file says it comes from. paincave does not pose as any maker's.
public struct FITCreator: Sendable {
    /// The number that the profile sets aside for development.
    public let manufacturer = 255
    public let product = 1
    public let serialNumber: UInt32

    /// Devices and services tell files apart by serial number and time, so the serial follows from what names the
    /// file's content.
    public init(contentName: String) {
        serialNumber = contentName.utf8.reduce(17) { hash, byte in hash &* 31 &+ UInt32(byte) }
    }

    /// The fields of the message that every file begins with. `created` is in Unix seconds.
    public func fileID(type: FITFileID.FileType, created: Int) -> [FITField<FITFileID>] {
        [
            .enumeration(.type, type),
            .uint16(.manufacturer, manufacturer),
            .uint16(.product, product),
            .nonZeroUInt32(.serialNumber, serialNumber),
            .time(.timeCreated, created),
        ]
    }
}
