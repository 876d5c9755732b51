import Quantities

/// One result of Concept2's Logbook: totals, and no samples.
public struct Concept2Result: Equatable, Sendable {
    private static let plausibleMetres = 0.0...10_000_000
    private static let plausibleKilocalories = 1.0...100_000
    private static let plausibleRates = 1.0...250
    private static let plausibleDragFactors = 1.0...1000

    /// When it ended, by the monitor's clock: seconds since 1970, as if that showed UTC.
    private let localEnd: Int
    private let sport: Sport
    private let workSeconds: Double
    private let workMetres: Double

    /// The Logbook's. It stays when the result is edited there.
    public var id: String?
    /// Nil where the Logbook does not say.
    public var utcOffset: Int?
    public var title = ""
    public var notes = ""
    public var restSeconds: Double?
    public var restMetres: Double?
    public var strokeRate: Double?
    public var kilocalories: Double?
    public var meanHeartRate: Double?
    public var dragFactor: Double?

    /// `machine` is as a season's file or the API names it. Nil for figures that no result can have.
    public init?(localEnd: Int, machine: String, workSeconds: Double, workMetres: Double) {
        guard (1...Double(Recording.mostSeconds)).contains(workSeconds), Self.plausibleMetres.contains(workMetres)
        else {
            return nil
        }
        self.localEnd = localEnd
        self.workSeconds = workSeconds
        self.workMetres = workMetres
        sport = Self.sport(ofMachine: machine)
    }

    /// The same from a season's file, from a spreadsheet that has dropped the seconds, and from the API.
    public var fingerprint: String {
        "concept2 \(localEnd / 60) \(Figure.whole(workMetres)) \(Figure.whole(workSeconds * 10))"
    }

    public var recordedSeconds: Int { Int(rounding: workSeconds) }

    /// Its rows hold only the time, with all its rests as one pause. `offset` gives the zone at a Unix time.
    public func activity(zoneIfUnknown offset: (Int) -> Int) -> Activity {
        let rest = Int(rounding: (restSeconds ?? 0).clamped(to: 0...Double(Recording.mostSeconds)))
        let halfway = (recordedSeconds + 1) / 2
        let times = (0..<recordedSeconds).map { $0 < halfway ? $0 : $0 + rest }

        // A result that was typed in has a day and no time, and stays on that day.
        let localStart = localEnd.isMultiple(of: 86_400) ? localEnd : localEnd - recordedSeconds - rest
        let roughUTCEnd = localEnd - offset(localEnd)
        let zone = utcOffset ?? offset(roughUTCEnd)
        var header = ActivityHeader.imported(start: localStart - zone, utcOffset: zone)
        header.isOffsetKnown = utcOffset != nil
        header.sport = sport
        header.title = title.isEmpty ? header.usualTitle : ActivityHeader.title(typed: title)
        header.notes = notes
        header.stated = stated
        return Activity(header: header, recording: Recording(times: Column(times.map { Int32(clamping: $0) })))
    }

    private var stated: StatedTotals {
        func plausible(_ value: Double?, in range: ClosedRange<Double>) -> Double? {
            value.flatMap { range.contains($0) ? $0 : nil }
        }
        var stated = StatedTotals()
        stated.metres = workMetres
        stated.workSeconds = workSeconds
        if let restSeconds, restSeconds > 0 {
            stated.restMetres = plausible(restMetres, in: Self.plausibleMetres) ?? 0
        }
        stated.meanCadence = plausible(strokeRate, in: Self.plausibleRates)
        stated.kilocalories = plausible(kilocalories, in: Self.plausibleKilocalories)
        stated.meanHeartRate = plausible(meanHeartRate, in: HeartRates.plausibleBPM)
        stated.dragFactor = plausible(dragFactor, in: Self.plausibleDragFactors).map(Int.init(rounding:))

        let pace = sport.isGuided ? ErgPace(metresPerSecond: workMetres / workSeconds, in: sport) : nil
        stated.meanPower = pace.flatMap { ErgPace.credibleSeconds.contains($0.seconds) ? $0.watts : nil }
        return stated
    }

    static func machine(for sport: Sport) -> String {
        switch sport {
        case .cycling: "BikeErg"
        case .rowing: "RowErg"
        case .skiing: "SkiErg"
        default: "Other"
        }
    }

    /// On the water, on snow or on several machines, no pace gives watts and no best is kept.
    private static func sport(ofMachine name: String) -> Sport {
        switch name.lowercased().filter(\.isLetter) {
        case "bike", "bikeerg": .cycling
        case "skierg": .skiing
        case "rower", "rowerg", "indoorrower": .rowing
        case let other where other.contains("dynamic") || other.contains("slides"): .rowing
        default: .other
        }
    }
}
