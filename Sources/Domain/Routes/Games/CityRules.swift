import Quantities

/// How a city's junctions are offered, and how long a courier gets. A ride keeps the rules that it began with.
public struct CityRules: Equatable, Sendable {
    /// The rider whom a courier's time limits are cut for.
    struct Pacesetter: Equatable {
        let watts: Double
        /// With the bike.
        let kilograms: Double
    }

    /// Those of release 1's captures: every junction is a choice, and a courier is allowed 22 km/h.
    public static let release1 = CityRules(crossingMetres: 0, secondsToChoose: 0, metresPerTurn: 0, pacesetter: nil)

    private static let shareOfFTP = 0.7
    private static let fixedSpeed = 6.1
    /// Corners keep a descent in town to this, in metres a second.
    private static let topSpeed = 10.0
    private static let secondsPerTurn = 3.0
    private static let spareSeconds = 20

    /// Junctions that are joined by a street shorter than this are one crossing.
    let crossingMetres: Double
    /// A junction that comes up sooner is not offered.
    let secondsToChoose: Int
    /// A courier is sent this much further to save a turn.
    let metresPerTurn: Double
    let pacesetter: Pacesetter?
}

extension CityRules {
    /// `kilograms` are those of rider and bike.
    public init(ftp: Watts, kilograms: Double) {
        let pacesetter = Pacesetter(watts: Double(ftp.value) * Self.shareOfFTP, kilograms: kilograms)
        self.init(crossingMetres: 22, secondsToChoose: 6, metresPerTurn: 80, pacesetter: pacesetter)
    }

    /// For the last `metresAhead` of a leg, and the way from there.
    func secondsAllowed(for way: [Leg], after leg: Leg, metresAhead: Double, in map: StreetMap) -> Int {
        guard let pacesetter else {
            let metres = way.reduce(metresAhead) { $0 + map.length(of: $1) }
            return Int(rounding: metres / Self.fixedSpeed) + Self.spareSeconds
        }
        let physics = RoadPhysics(kilograms: pacesetter.kilograms)
        func seconds(on leg: Leg, from start: Double) -> Double {
            physics.seconds(from: start, to: map.length(of: leg), watts: pacesetter.watts, topSpeed: Self.topSpeed) {
                map.grade(on: leg, at: $0)
            }
        }
        let rest = seconds(on: leg, from: map.length(of: leg) - metresAhead)
        let riding = way.reduce(rest) { $0 + seconds(on: $1, from: 0) }
        let turns = zip([leg] + way, way).count { map.isSharpTurn(from: $0, to: $1) }
        return Int(rounding: riding + Double(turns) * Self.secondsPerTurn) + Self.spareSeconds
    }
}
