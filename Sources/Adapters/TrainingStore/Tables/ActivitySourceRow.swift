import Activities
import Quantities

/// How a source lies in the table `source`.
enum ActivitySourceRow {
    /// Far beyond any real ride, and far from overflowing.
    private static let believableSeconds = 0...100_000_000_000

    static func columns(of source: ActivitySource) throws -> Columns {
        let borders = source.stretches.flatMap { [$0.lowerBound, $0.upperBound] }
        let own: Columns = try [
            "kind": source.kind.rawValue,
            "state": source.state.rawValue,
            "version": source.version,
            "fingerprint": source.fingerprint,
            "file_position": source.file?.position,
            "file_name": source.file?.name ?? "",
            "import_run": source.importID,
            "workout_id": source.workoutID,
            "elapsed_s": source.elapsedSeconds,
            "stretches": RecordCoding.text(of: borders),
            "correction_s": source.correctionSeconds,
            "is_described": source.isDescribed,
            "kept_apart_from": source.keptApartFrom.map(\.rawValue).joined(separator: " "),
            "corrected_sport": source.correctedSport?.rawValue,
            "is_sport_assumed": source.isSportAssumed,
            "result_id": source.resultID,
            "is_part": source.isPart,
        ]
        return own + HeaderRow.columns(of: source.header)
    }

    static func source(in row: Row) -> ActivitySource {
        var source = ActivitySource(
            header: HeaderRow.header(in: row),
            kind: ActivitySource.Kind(rawValue: row["kind"]) ?? .file,
            fingerprint: row["fingerprint"],
            stretches: stretches(in: row)
        )
        source.state = ActivitySource.State(rawValue: row["state"]) ?? .kept
        source.version = row["version"]
        if let position: Int = row["file_position"] {
            source.file = ActivitySource.File(position: position, name: row["file_name"])
        }
        source.importID = row["import_run"]
        source.workoutID = row["workout_id"]
        source.correctionSeconds = row["correction_s"]
        source.isDescribed = row["is_described"]
        source.keptApartFrom = (row["kept_apart_from"] as String).split(separator: " ").map {
            ActivityID(rawValue: String($0))
        }
        source.correctedSport = Sport(rawValue: row["corrected_sport"])
        source.isSportAssumed = row["is_sport_assumed"]
        source.resultID = row["result_id"]
        source.isPart = row["is_part"]
        source.isMoved = row["person"] as Int != row["first_person"] as Int
        source.arrivalNumber = row["number"]
        return source
    }

    /// The column lists each start and end in turn. If it makes no sense, the whole length serves.
    private static func stretches(in row: Row) -> [Range<Int>] {
        let borders = (try? RecordCoding.decode([Int].self, from: row["stretches"])) ?? []
        let isSound = borders.count.isMultiple(of: 2) && borders == borders.sorted()
        guard isSound, !borders.isEmpty, borders.allSatisfy(believableSeconds.contains) else {
            return [0..<max(0, row["elapsed_s"] as Int)]
        }
        return stride(from: 0, to: borders.count, by: 2).map { borders[$0]..<borders[$0 + 1] }
    }
}
