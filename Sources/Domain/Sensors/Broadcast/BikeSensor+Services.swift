import ByteCoding

extension GATTID {
    static let cyclingPowerFeature: GATTID = "2A65"
    static let sensorLocation: GATTID = "2A5D"
    static let speedCadenceFeature: GATTID = "2A5C"
    static let speedCadenceControlPoint: GATTID = "2A55"
}

extension BikeSensor {
    /// A watch reads the last two, and an app steers through the first. MyWhoosh shows 0 W without the second.
    public static let services = [fitnessMachine, cyclingPowerService, speedAndCadenceService]

    private static var fitnessMachine: GATTService {
        let measurements: FTMSMeasurements = [.cadence, .power]
        let targets: FTMSTargets = [.power, .simulation]
        let features = UInt32(measurements.rawValue).littleEndianBytes + UInt32(targets.rawValue).littleEndianBytes

        let stepWatts = 1
        let range = [AppControl.wattsRange.lowerBound, AppControl.wattsRange.upperBound, stepWatts]
        let rangeBytes = range.flatMap { UInt16($0).littleEndianBytes }

        let isAvailable: UInt8 = 1
        let isIndoorBike: UInt16 = 1 << 5
        return GATTService(
            id: .fitnessMachineService,
            characteristics: [
                GATTCharacteristic(id: .fitnessMachineFeature, access: [.read], value: features),
                GATTCharacteristic(id: .indoorBikeData, access: [.read, .notify], value: bikeData(BikeReading())),
                GATTCharacteristic(id: .supportedPowerRange, access: [.read], value: rangeBytes),
                GATTCharacteristic(id: .fitnessMachineControlPoint, access: [.write, .indicate]),
                GATTCharacteristic(id: .fitnessMachineStatus, access: [.notify]),
            ],
            advertisedData: [isAvailable] + isIndoorBike.littleEndianBytes
        )
    }

    private static var cyclingPowerService: GATTService {
        let hasWheelAndCrank: UInt32 = 0b1100
        let rearHub: UInt8 = 13
        let atRest = BikeSensor().cyclingPower(BikeReading())
        return GATTService(
            id: .cyclingPowerService,
            characteristics: [
                GATTCharacteristic(
                    id: .cyclingPowerFeature, access: [.read], value: hasWheelAndCrank.littleEndianBytes),
                GATTCharacteristic(id: .sensorLocation, access: [.read], value: [rearHub]),
                GATTCharacteristic(id: .cyclingPowerMeasurement, access: [.read, .notify], value: atRest),
            ]
        )
    }

    private static var speedAndCadenceService: GATTService {
        let hasWheelAndCrank: UInt16 = 0b11
        return GATTService(
            id: .speedCadenceService,
            characteristics: [
                GATTCharacteristic(
                    id: .speedCadenceFeature, access: [.read], value: hasWheelAndCrank.littleEndianBytes),
                GATTCharacteristic(id: .speedCadenceMeasurement, access: [.notify]),
                GATTCharacteristic(id: .speedCadenceControlPoint, access: [.write, .indicate]),
            ]
        )
    }
}
