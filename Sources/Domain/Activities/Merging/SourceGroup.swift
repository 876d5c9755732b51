import Quantities

/// The sources of one activity.
public struct SourceGroup: Sendable {
    /// It gives the seconds.
    public let main: RecordedSource
    /// They fill its gaps, in this order.
    public var extras: [RecordedSource]

    public init(main: RecordedSource, extras: [RecordedSource] = []) {
        self.main = main
        self.extras = extras
    }

    public var members: [RecordedSource] { [main] + extras }

    public var activity: Activity {
        var merged = main.activity
        let sound = extras.filter { !$0.isDamaged }
        for extra in sound where extra.source.kind != .concept2 {
            merged = merged.merging(extra.activity)
        }
        merged.complete(fromResults: sound.filter { $0.source.kind == .concept2 }.map(\.activity))
        merged.header.id = id
        describe(&merged.header)

        let isSportUnknown = merged.header.sport == .other
        if let knowsBetter = extras.first(where: { isSportUnknown || main.takesSport(of: $0) }) {
            merged.header.changeSport(to: knowsBetter.activity.header.sport)
        }
        return merged
    }

    /// The samples, under the header that is stored for it. Nil if those of the main source are damaged.
    public func activity(of entry: ActivityEntry) -> Activity? {
        main.isDamaged ? nil : Activity(header: entry.header, recording: activity.recording)
    }

    /// A ride made here keeps its id, and otherwise the source that came first does.
    public var id: ActivityID {
        guard main.source.kind != .ridden else { return main.source.id }

        let own = members.filter { $0.window == nil && $0.source.kind != .heartRate }.map(\.source)
        return own.min { $0.arrivalNumber < $1.arrivalNumber }?.id ?? main.source.id
    }

    /// The rider's own words come first. Notes that they have emptied stay empty.
    private func describe(_ header: inout ActivityHeader) {
        let sources = members.map(\.source)
        let described = sources.filter(\.isDescribed)

        let titled = (described + sources).first { !$0.header.hasUsualTitle }
        var titleOwner = titled?.header
        titleOwner?.changeSport(to: header.sport)
        header.title = titleOwner?.title ?? header.usualTitle

        let writers = (described.isEmpty ? sources : described).map(\.header)
        header.notes = writers.first { !$0.notes.isEmpty }?.notes ?? ""
        header.effort = writers.compactMap(\.effort).first
    }
}
