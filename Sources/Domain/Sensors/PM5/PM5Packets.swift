import ByteCoding

/// The layouts of a Concept2 monitor's characteristics. Firmware appends fields, so a longer packet is fine.
/// Those with `isMultiplexed` differ when they arrive through characteristic 0080.
enum PM5Packet {
    struct GeneralStatus {
        let elapsedSeconds: Double, metres: Double
        let workoutType: Int, intervalType: Int, workoutState: Int, rowingState: Int, strokeState: Int
        let totalWorkMetres: Int, workoutLength: Int, workoutLengthKind: Int, dragFactor: Int

        init(_ cursor: inout ByteCursor) throws(Truncated) {
            elapsedSeconds = try Double(cursor.uint24()) / 100
            metres = try Double(cursor.uint24()) / 10
            (workoutType, intervalType, workoutState) = try (cursor.uint8(), cursor.uint8(), cursor.uint8())
            (rowingState, strokeState) = try (cursor.uint8(), cursor.uint8())
            (totalWorkMetres, workoutLength) = try (cursor.uint24(), cursor.uint24())
            (workoutLengthKind, dragFactor) = try (cursor.uint8(), cursor.uint8())
        }
    }

    struct AdditionalStatus {
        let elapsedSeconds: Double, metresPerSecond: Double
        /// Crank revolutions a minute on a BikeErg.
        let strokeRate: Int
        let heartRate: Int?
        let paceSeconds: Double, averagePaceSeconds: Double, restMetres: Int, restSeconds: Double
        let averagePower: Int?, machineType: Int?

        init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
            elapsedSeconds = try Double(cursor.uint24()) / 100
            metresPerSecond = try Double(cursor.uint16()) / 1000
            (strokeRate, heartRate) = try (cursor.uint8(), cursor.uint8().unless(0, 255))
            (paceSeconds, averagePaceSeconds) = try (Double(cursor.uint16()) / 100, Double(cursor.uint16()) / 100)
            (restMetres, restSeconds) = try (cursor.uint16(), Double(cursor.uint24()) / 100)
            averagePower = isMultiplexed ? try cursor.uint16() : nil
            machineType = try? cursor.uint8()
        }
    }

    struct SplitStatus {
        let elapsedSeconds: Double, intervalCount: Int, averagePower: Int?, kilocalories: Int
        let splitPaceSeconds: Double, splitPower: Int, lastSplitSeconds: Double, lastSplitMetres: Int

        init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
            (elapsedSeconds, intervalCount) = try (Double(cursor.uint24()) / 100, cursor.uint8())
            averagePower = isMultiplexed ? nil : try cursor.uint16()
            kilocalories = try cursor.uint16()
            (splitPaceSeconds, splitPower) = try (Double(cursor.uint16()) / 100, cursor.uint16())
            try cursor.skip(2)
            (lastSplitSeconds, lastSplitMetres) = try (Double(cursor.uint24()) / 100, cursor.uint24())
        }
    }

    struct Stroke {
        let elapsedSeconds: Double, metres: Double, driveMetres: Double, driveSeconds: Double
        let recoverySeconds: Double, strokeMetres: Double, peakPoundsForce: Double, averagePoundsForce: Double
        let joules: Double?, count: Int

        init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
            (elapsedSeconds, metres) = try (Double(cursor.uint24()) / 100, Double(cursor.uint24()) / 10)
            (driveMetres, driveSeconds) = try (Double(cursor.uint8()) / 100, Double(cursor.uint8()) / 100)
            (recoverySeconds, strokeMetres) = try (Double(cursor.uint16()) / 100, Double(cursor.uint16()) / 100)
            (peakPoundsForce, averagePoundsForce) = try (Double(cursor.uint16()) / 10, Double(cursor.uint16()) / 10)
            joules = isMultiplexed ? nil : try cursor.uint16().unless(0xFFFF).map { Double($0) / 10 }
            count = try cursor.uint16()
        }
    }

    /// The only place where the power of the moment appears.
    struct StrokePower {
        let elapsedSeconds: Double, watts: Int, kilocaloriesPerHour: Int, count: Int
        let projectedSeconds: Int, projectedMetres: Int, joules: Double?

        init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
            elapsedSeconds = try Double(cursor.uint24()) / 100
            (watts, kilocaloriesPerHour, count) = try (cursor.uint16(), cursor.uint16(), cursor.uint16())
            (projectedSeconds, projectedMetres) = try (cursor.uint24(), cursor.uint24())
            joules = isMultiplexed ? (try? cursor.uint16()).map { Double($0) / 10 } : nil
        }
    }

    struct WorkoutSummary {
        let year: Int, month: Int, day: Int, hour: Int, minute: Int
        let elapsedSeconds: Double, metres: Double, averageStrokeRate: Int, averageHeartRate: Int?
        let workoutType: Int, averagePaceSeconds: Double?

        init(_ cursor: inout ByteCursor) throws(Truncated) {
            let date = try cursor.uint16()
            (year, month, day) = (2000 + date >> 9, date & 0xF, date >> 4 & 0x1F)
            (minute, hour) = try (cursor.uint8(), cursor.uint8())
            (elapsedSeconds, metres) = try (Double(cursor.uint24()) / 100, Double(cursor.uint24()) / 10)
            averageStrokeRate = try cursor.uint8()
            try cursor.skip(1)
            averageHeartRate = try cursor.uint8().unless(0, 255)
            try cursor.skip(4)
            workoutType = try cursor.uint8()
            averagePaceSeconds = (try? cursor.uint16()).map { Double($0) / 10 }
        }
    }

    case general(GeneralStatus)
    case additional(AdditionalStatus)
    case split(SplitStatus)
    case stroke(Stroke)
    case power(StrokePower)
    case summary(WorkoutSummary)
    case statusPeriod(seconds: Double)
    case firmware(String)

    /// Nil for a characteristic, or a multiplexed id, that is not known.
    init?(_ bytes: [UInt8], from characteristic: GATTID) throws(Truncated) {
        var cursor = ByteCursor(bytes)
        let isMultiplexed = characteristic == .pm5Multiplexed
        switch isMultiplexed ? try cursor.uint8() : Int(characteristic.full.prefix(8).suffix(4), radix: 16) {
        case 0x14: self = .firmware(String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self))
        case 0x31: self = try .general(.init(&cursor))
        case 0x32: self = try .additional(.init(&cursor, isMultiplexed: isMultiplexed))
        case 0x33: self = try .split(.init(&cursor, isMultiplexed: isMultiplexed))
        case 0x34: self = try .statusPeriod(seconds: [1, 0.5, 0.25, 0.1][min(3, cursor.uint8())])
        case 0x35: self = try .stroke(.init(&cursor, isMultiplexed: isMultiplexed))
        case 0x36: self = try .power(.init(&cursor, isMultiplexed: isMultiplexed))
        case 0x39: self = try .summary(.init(&cursor))
        default: return nil
        }
    }
}
