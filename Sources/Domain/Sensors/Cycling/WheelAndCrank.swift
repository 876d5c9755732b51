import Quantities

/// The wheel and crank of one characteristic. Each characteristic of a device runs on a clock of its own.
struct WheelAndCrank: Sendable {
    static let crankTicksPerSecond = 1024.0
    private static let maximumCadence = 250.0
    private static let maximumKilometresPerHour = 120.0

    private let wheelMetres: Double
    private var wheelRate: RevolutionRate
    private var crankRate: RevolutionRate

    init(wheelMetres: Double, wheelTicksPerSecond: Double) {
        self.wheelMetres = wheelMetres
        let maximumMetresPerSecond = Self.maximumKilometresPerHour / 3.6
        wheelRate = RevolutionRate(
            countModulus: Revolutions.wheelCountModulus,
            ticksPerSecond: wheelTicksPerSecond,
            maximumTurnsPerSecond: maximumMetresPerSecond / wheelMetres
        )
        crankRate = RevolutionRate(
            countModulus: Revolutions.crankCountModulus,
            ticksPerSecond: Self.crankTicksPerSecond,
            maximumTurnsPerSecond: Self.maximumCadence / 60
        )
    }

    mutating func reading(power: Int?, wheel: Revolutions?, crank: Revolutions?, at now: Instant) -> Reading {
        var reading = Reading(power: power)
        if let wheel {
            let progress = wheelRate.advance(to: wheel, at: now)
            reading.values[.speed] = progress.turnsPerSecond.map(speed)
            reading.metresAdded = Double(progress.turns) * wheelMetres
        }
        if let crank {
            let progress = crankRate.advance(to: crank, at: now)
            reading.values[.cadence] = progress.turnsPerSecond.map(cadence)
        }
        return reading
    }

    func held(at now: Instant) -> Reading {
        Reading(
            cadence: crankRate.heldTurnsPerSecond(at: now).map(cadence),
            speed: wheelRate.heldTurnsPerSecond(at: now).map(speed)
        )
    }

    private func speed(turnsPerSecond: Double) -> Double { turnsPerSecond * wheelMetres }

    private func cadence(turnsPerSecond: Double) -> Double { turnsPerSecond * 60 }
}
