import ByteCoding

/// A rower sends it twice for each stroke. The drive and the forces have no known meaning on a BikeErg.
struct PM5Stroke {
    private static let noWork = 0xFFFF

    let elapsedSeconds: Double
    let metres: Double
    let driveMetres: Double
    let driveSeconds: Double
    let recoverySeconds: Double
    let strokeMetres: Double
    let peakPoundsForce: Double
    let averagePoundsForce: Double
    /// Nil for the first stroke, and when multiplexed.
    private(set) var joules: Double?
    let count: Int

    init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
        elapsedSeconds = try cursor.uint24().hundredths
        metres = try cursor.uint24().tenths
        driveMetres = try cursor.uint8().hundredths
        driveSeconds = try cursor.uint8().hundredths
        recoverySeconds = try cursor.uint16().hundredths
        strokeMetres = try cursor.uint16().hundredths
        peakPoundsForce = try cursor.uint16().tenths
        averagePoundsForce = try cursor.uint16().tenths
        if !isMultiplexed {
            joules = try cursor.uint16().unless(Self.noWork)?.tenths
        }
        count = try cursor.uint16()
    }
}

/// Sent once for each stroke or turn of the cranks. It is the only place where the power of the moment appears.
struct PM5StrokePower {
    let elapsedSeconds: Double
    let watts: Int
    let kilocaloriesPerHour: Int
    let count: Int
    let projectedSeconds: Int
    let projectedMetres: Int
    /// Only when multiplexed, and not always then.
    private(set) var joules: Double?

    init(_ cursor: inout ByteCursor, isMultiplexed: Bool) throws(Truncated) {
        elapsedSeconds = try cursor.uint24().hundredths
        watts = try cursor.uint16()
        kilocaloriesPerHour = try cursor.uint16()
        count = try cursor.uint16()
        projectedSeconds = try cursor.uint24()
        projectedMetres = try cursor.uint24()
        if isMultiplexed {
            joules = try? cursor.uint16().tenths
        }
    }

    /// A packet of zeros marks the end of a programmed rest, and is no stroke.
    var marksEndOfRest: Bool { watts == 0 && count == 0 }
}
