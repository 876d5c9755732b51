/// What FTMS multiplies each quantity by, to send it as a whole number.
package enum FTMSScale {
    /// Metres a second, sent in steps of 0.01 km/h.
    package static let speed = 360.0
    /// Revolutions a minute, sent in halves.
    package static let cadence = 2.0
    /// Percent.
    package static let grade = 100.0
    /// Metres a second.
    static let windSpeed = 1000.0
    static let rollingResistance = 10_000.0
    /// Kilograms a metre.
    static let windResistance = 100.0
}
