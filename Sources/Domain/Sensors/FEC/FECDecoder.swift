import Quantities

extension GATTID {
    static let fecService: GATTID = "6E40FEC1"
    static let fecFromTrainer: GATTID = "6E40FEC2"
    static let fecToTrainer: GATTID = "6E40FEC3"
}

extension SensorProtocol {
    /// ANT+ FE-C pages carried over Bluetooth, as older Tacx trainers send them.
    public static let fec = SensorProtocol(
        id: "fec",
        name: "Tacx FE-C",
        advertises: .fecService,
        services: [.fecService],
        notifies: [.fecFromTrainer],
        isBike: true,
        makeDecoder: { _ in FECDecoder() },
        anonymise: { blankingSerialNumber(in: $0) }
    )
}

private struct FECDecoder: SensorDecoder {
    func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        switch FECPage(framed: bytes) {
        case .general(let page):
            Reading(speed: page.metresPerSecond, heartRate: page.heartRate)
        case .trainer(let page):
            Reading(power: page.power, cadence: page.cadence.map(Double.init))
        case .stationaryBike(let page):
            Reading(power: page.power, cadence: page.cadence.map(Double.init))
        case .capabilities, .commandStatus, nil:
            nil
        }
    }
}

private func blankingSerialNumber(in bytes: [UInt8]) -> [UInt8] {
    guard var frame = FECFrame(bytes), frame.page.first == FECPageNumber.product.rawValue else { return bytes }
    let serialNumberOffsets = 4..<8
    let noSerialNumber: [UInt8] = [0xFF, 0xFF, 0xFF, 0xFF]
    frame.page.replaceSubrange(serialNumberOffsets, with: noSerialNumber)
    return frame.bytes
}
