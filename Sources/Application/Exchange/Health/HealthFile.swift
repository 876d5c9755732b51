import Activities
import Quantities
import TextFormats

/// What paincave keeps of an Apple Health export.
public struct HealthFile: Sendable {
    /// Each second of a workout costs memory, and a few bytes of XML can claim any number of them.
    private static let mostWorkoutHours = 40_000
    /// A workout may hold records, and so does a correlation, such as the two of a blood pressure.
    private static let recordNames = ["Record", "Correlation", "Workout"]

    public let workouts: [HealthExport.Workout]
    public let heartRates: HeartRates
    /// In kilograms.
    public let weights: [Day: Double]
    /// Of every kind, also those that are not kept.
    public let recordCount: Int
    public let heartRateRecordCount: Int
    public let warnings: [String]

    /// Its name is translated, so it is known by its root element, which the DTD names too.
    static func isOne(_ chunks: Chunks) throws -> Bool {
        try chunks.opens(with: "<HealthData") || chunks.opens(with: "DOCTYPE HealthData")
    }

    init(_ chunks: Chunks) throws {
        let export = HealthExport()
        let stream = XMLStream(export, records: Self.recordNames)
        try chunks.forEach(atMost: HealthExport.mostBytes, stream.feed)
        stream.finish()
        try stream.check()
        export.finish()
        guard export.root == "HealthData" else {
            throw Problem("It is cut off before its data begins. Export it again.")
        }
        guard !export.isPastLimits else {
            throw Problem("It has over 200,000 workouts or 30 million heart rates. No real export does.")
        }
        try Self.checkLength(of: export.workouts)

        workouts = export.workouts
        heartRates = export.heartRates
        weights = export.weights.mapValues(\.kilograms)
        recordCount = export.records
        heartRateRecordCount = export.heartRateRecords
        warnings = Self.warnings(about: stream)
    }

    init(inZip file: InputFile) throws {
        let zip = try file.archive(.zip)
        let budget = try UnpackBudget(forArchiveOfBytes: file.size())
        while let name = try zip.nextEntry() {
            let chunks = Chunks(of: zip, budget: budget)
            if name.lowercased().hasSuffix(".xml"), try Self.isOne(chunks) {
                try self.init(chunks)
                return
            }
        }
        throw Problem("It holds no Apple Health export. To bring in the files inside it, use \"paincave import\".")
    }

    /// No workout of a sport that paincave keeps, and no weight.
    var hasNothingToKeep: Bool { weights.isEmpty && workouts.allSatisfy { $0.sport == nil } }

    private static func checkLength(of workouts: [HealthExport.Workout]) throws(Problem) {
        let kept = workouts.filter { $0.sport != nil }
        let seconds = kept.map { min($0.elapsedSeconds, Recording.mostSeconds) }.reduce(0, +)
        guard seconds <= mostWorkoutHours * 3600 else {
            throw Problem("Its workouts add up to over 40,000 hours. No real export's do.")
        }
    }

    private static func warnings(about stream: XMLStream) -> [String] {
        var warnings: [String] = []
        if let line = stream.faultLine {
            warnings.append("It is damaged, first at line \(line). Every record that is sound was read.")
        }
        if !stream.isWhole {
            warnings.append("It is cut off. What it holds up to there was read.")
        }
        return warnings
    }
}
