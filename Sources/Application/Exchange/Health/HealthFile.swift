import Activities
import Archives
import Quantities
import TextFormats

/// What paincave keeps of an Apple Health export.
public struct HealthFile: Sendable {
    let workouts: [HealthExport.Workout]
    let heartRates: HeartRates
    let weights: [Day: Double]
    let warnings: [String]
    private let records: Int, heartRateRecords: Int

    /// Its name is translated, so it is known by its root element, which the DTD names too.
    static func isOne(_ chunks: Chunks) throws -> Bool {
        try chunks.opens(with: "<HealthData") || chunks.opens(with: "DOCTYPE HealthData")
    }

    init(_ chunks: Chunks) throws {
        let export = HealthExport()
        let stream = XMLStream(export)
        try chunks.forEach(atMost: HealthExport.mostBytes, stream.feed)
        stream.finish()
        export.finish()
        guard export.root == "HealthData" else {
            throw Problem("It is cut off before its data begins. Export it again.")
        }
        guard
            export.workouts.reduce(0, { $0 + ($1.sport == nil ? 0 : min($1.elapsedSeconds, Recording.mostSeconds)) })
                <= 40_000 * 3600
        else {
            throw Problem("Its workouts add up to over 40,000 hours. No real export's do.")
        }
        (workouts, heartRates, weights) = (export.workouts, export.heartRates, export.weights.mapValues(\.kilograms))
        (records, heartRateRecords) = (export.records, export.heartRateRecords)
        warnings =
            !stream.isWhole
            ? ["It is cut off. What it holds up to there was read."]
            : stream.faultLine.map { ["It is damaged at line \($0)."] } ?? []
    }

    init(inZip file: InputFile) throws {
        let (zip, budget) = try (file.archive(.zip), Budget(forArchiveOf: file.size()))
        while let name = try zip.nextEntry() {
            let chunks = Chunks(budget: budget, next: zip.nextChunk)
            guard name.lowercased().hasSuffix(".xml"), try Self.isOne(chunks) else { continue }
            try self.init(chunks)
            return
        }
        throw Problem("It holds no Apple Health export. To bring in the files inside it, use \"paincave import\".")
    }

    var json: JSON {
        let list = workouts.map { ["type": $0.type, "start_time": $0.start.iso, "duration_s": $0.seconds] as JSON }
        let (first, last) = (heartRates.readings.first, heartRates.readings.last)
        return [
            "kind": "health_export", "workouts": workouts.count, "heart_rate_records": heartRateRecords,
            "records": records,
            "mean_hr_bpm": first.map { _ in
                (heartRates.readings.reduce(0) { $0 + $1.bpm } / Double(heartRates.count)).rounded(places: 2)
            },
            "first_hr_time": first.map { LocalTime(unixTime: $0.time, utcOffset: 0).iso },
            "last_hr_time": last.map { LocalTime(unixTime: $0.time, utcOffset: 0).iso }, "weights": weights.count,
            "workout_list": list,
            "warnings": warnings,
        ]
    }
}
