import Quantities

extension GATTID {
    static let fecService: GATTID = "6E40FEC1"
    static let fecFromTrainer: GATTID = "6E40FEC2"
    static let fecToTrainer: GATTID = "6E40FEC3"
}

extension SensorProtocol {
    public static let fec = SensorProtocol(
        id: "fec",
        name: "Tacx FE-C", advertises: .fecService, services: [.fecService], notifies: [.fecFromTrainer],
        isBike: true, makeDecoder: { _ in FECDecoder() },
        anonymise: { bytes in
            guard var frame = FECFrame(bytes), frame.page.first == FECPage.productPage else { return bytes }
            frame.page.replaceSubrange(4..<8, with: [0xFF, 0xFF, 0xFF, 0xFF])
            return frame.bytes
        })
}

/// The odometer is left alone: it wraps every 256 m, so the speed gives a better distance.
private struct FECDecoder: SensorDecoder {
    func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        switch FECFrame(bytes).flatMap(FECPage.init) {
        case .general(let page): Reading(speed: page.metresPerSecond, heartRate: page.heartRate)
        case .trainer(let page): Reading(power: page.power, cadence: page.cadence.map(Double.init))
        case .stationaryBike(let cadence, let power): Reading(power: power, cadence: cadence.map(Double.init))
        case .calibration, .settings, .capabilities, .commandStatus, .product, nil: nil
        }
    }
}
