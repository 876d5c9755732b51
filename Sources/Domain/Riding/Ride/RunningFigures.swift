import Activities
import Physiology
import Quantities

/// Figures that screens show of the ride so far. They are kept up second by second, so that no snapshot reads the
/// whole recording.
struct RunningFigures: Sendable {
    private struct Mean {
        private var sum = 0
        private var count = 0

        var value: Double? { count > 0 ? Double(sum) / Double(count) : nil }

        mutating func add(_ watts: Int?) {
            guard let watts else { return }
            sum += watts
            count += 1
        }
    }

    private(set) var wPrimeJoules: Double
    private let criticalPower: CriticalPower
    private var lap: Int?
    private var lapMean = Mean()
    private var rideMean = Mean()

    init(of recording: Recording, ftp: Watts) {
        criticalPower = CriticalPower(assumedFrom: ftp)
        wPrimeJoules = criticalPower.wPrimeJoules
        for (watts, lap) in zip(recording[.power], recording[.lap]) {
            add(watts: watts, inLap: lap)
        }
    }

    var meanPower: Double? { rideMean.value }

    /// Nil until that lap has had a second with power.
    func meanPower(ofLap number: Int) -> Double? {
        number == lap ? lapMean.value : nil
    }

    mutating func add(watts: Int?, inLap number: Int?) {
        if number != lap {
            lap = number
            lapMean = Mean()
        }
        lapMean.add(watts)
        rideMean.add(watts)
        spend(at: watts.map(Double.init) ?? criticalPower.watts / 2)
    }

    /// For a second of a pause.
    mutating func rest() {
        spend(at: 0)
    }

    private mutating func spend(at watts: Double) {
        wPrimeJoules += criticalPower.change(from: wPrimeJoules, inOneSecondAt: watts)
    }
}
