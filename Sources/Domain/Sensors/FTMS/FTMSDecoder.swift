import Quantities

extension GATTID {
    public static let fitnessMachineService: GATTID = "1826"
    public static let indoorBikeData: GATTID = "2AD2"
    public static let fitnessMachineFeature: GATTID = "2ACC"
    public static let supportedPowerRange: GATTID = "2AD8"
    public static let supportedResistanceRange: GATTID = "2AD6"
    public static let fitnessMachineControlPoint: GATTID = "2AD9"
    public static let fitnessMachineStatus: GATTID = "2ADA"
}

extension SensorProtocol {
    /// The standard Fitness Machine Service: most trainers and indoor bikes.
    public static let ftms = SensorProtocol(
        id: "ftms",
        name: "FTMS",
        advertises: .fitnessMachineService,
        services: [.fitnessMachineService],
        notifies: [.indoorBikeData],
        isBike: true,
        makeDecoder: { _ in FTMSDecoder() }
    )
}

private struct FTMSDecoder: SensorDecoder {
    private var distance = RestartingCounter()

    mutating func decode(_ bytes: [UInt8], from characteristic: GATTID, at now: Instant) -> Reading? {
        guard let data = try? IndoorBikeData(bytes) else { return nil }
        var reading = Reading(
            power: data.power,
            cadence: data.cadence,
            speed: data.metresPerSecond,
            heartRate: data.heartRate
        )
        if let totalMetres = data.totalMetres {
            reading.metresAdded = distance.increment(to: Double(totalMetres))
        }
        return reading
    }
}
