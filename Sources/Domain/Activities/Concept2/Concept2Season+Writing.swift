import Quantities
import TextFormats

extension Concept2Season {
    /// The Logbook's results as a season's file, which reads back to the same. As FIT they would lose their tenths,
    /// their rests and their machine.
    public static func csv(of results: [RecordedSource]) -> String {
        let headings = Heading.allCases.filter { $0 != .idInOldLayout }
        let rows = results.map { result in headings.map { cell($0, of: result) } }
        return ([headings.map(\.rawValue)] + rows).map(CSV.line).joined()
    }

    private static func cell(_ heading: Heading, of result: RecordedSource) -> String {
        func text(_ number: Double?) -> String {
            number.map { Figure.exact($0, places: 1) } ?? ""
        }
        let header = result.activity.header
        let recording = result.activity.recording
        switch heading {
        case .id, .idInOldLayout: return CSV.guarded(result.source.resultID ?? "")
        case .date: return end(of: result.activity)
        case .description: return CSV.guarded(header.title)
        case .type: return Concept2Result.machine(for: header.sport)
        case .comments: return CSV.guarded(header.notes)
        case .workSeconds: return text(header.stated.workSeconds)
        case .restSeconds: return text(Double(recording.elapsedSeconds - recording.count))
        case .workMetres: return text(header.stated.metres)
        case .restMetres: return text(header.stated.restMetres)
        case .strokeRate: return text(header.stated.meanCadence)
        case .kilocalories: return text(header.stated.kilocalories)
        case .meanHeartRate: return text(header.stated.meanHeartRate)
        case .utcOffsetMinutes: return String(header.localStart.utcOffset / 60)
        case .dragFactor: return text(header.stated.dragFactor.map(Double.init))
        }
    }

    /// One that was typed in has only its day.
    private static func end(of activity: Activity) -> String {
        let start = activity.header.localStart
        let isTypedIn = (start.unixTime + start.utcOffset).isMultiple(of: 86_400)
        let seconds = isTypedIn ? 0 : activity.recording.elapsedSeconds
        let end = LocalTime(unixTime: start.unixTime + seconds, utcOffset: start.utcOffset)
        return "\(end.day.iso) \(end.clockText):00"
    }
}
