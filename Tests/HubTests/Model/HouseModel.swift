import Activities
import Exchange
import LiveRide
@_spi(Storage) import Logbook
import People
import Quantities
import Sensors
import Testing
import TrainingStore

/// Three people who ride side by side, and do anything at all with their records.
///
/// Each ride is known by its heart rate, which no other ride of that hour comes near. So whatever has become of its
/// records, the test can say which activities there must be.
final class HouseModel {
    struct Ride: Hashable {
        static let seconds = 70

        let hour: Int
        let rider: Int

        var start: Int { MadeRecord.epoch + hour * 3600 + rider * 5 }
        var watts: Int { 120 + 70 * rider }
        var beats: Int { 100 + 30 * rider + hour }
        /// In the last hour, the riding went on after the hub had stopped.
        var headUnitSeconds: Int { hour == 2 ? Self.seconds + 100 : Self.seconds }

        /// The head unit's clock is ahead, and the watch was left running.
        var files: [(name: String, bytes: [UInt8])] {
            let from = start - MadeRecord.epoch
            let headUnit = MadeRecord(from + 8..<from + 8 + headUnitSeconds, watts: watts, beats: beats)
            let watch = MadeRecord(from - 10..<from + 200, beats: beats)
            return [("head.fit", headUnit.fit), ("watch.fit", watch.fit)]
        }
    }

    static let rides = (0..<3).flatMap { hour in (0..<3).map { Ride(hour: hour, rider: $0) } }

    let home: Home
    let people: [Logbook]
    var random: SeededRandom

    private let clock = SteppedClock(unixTime: MadeRecord.epoch)
    private(set) var ridden: Set<Ride> = []

    init(seed: Int) throws {
        random = SeededRandom(seed: UInt64(seed))
        let home = try Home(clock: clock.wallClock)
        self.home = home
        people = try ["Ada", "Bo", "Cy"].map { try home.logbook($0) }
    }

    /// Nobody else is ever given one of these.
    static func ftps(of person: Int) -> ClosedRange<Int> {
        100 * (person + 1)...100 * (person + 1) + 50
    }

    func pick<Value>(_ values: some Collection<Value>) -> Value? {
        values.randomElement(using: &random)
    }

    /// On a real hub and a bike that sends real packets. The clock is wrong until `stepAfter` seconds into it.
    /// With `crashes`, the hub is dropped before Finish, and the next one finishes the ride.
    func ride(_ ride: Ride, clockError: Int, stepAfter: Int, crashes: Bool) throws {
        ridden.insert(ride)
        clock.step(to: ride.start - clockError)

        let radio = ScriptedRadio()
        var hub = try home.hub(radio: radio)
        let logbook = try people[ride.rider].reloaded()
        try hub.start(StartRide(), for: logbook)
        radio.say(.connected("bike", characteristics: ["2A63"]))
        radio.say(.connected("strap", characteristics: ["2A37"]))

        for second in 0..<Ride.seconds {
            if second == stepAfter {
                clock.step(bySeconds: clockError)
            }
            radio.say(.packet("bike", "2A63", [0, 0, UInt8(ride.watts & 0xFF), UInt8(ride.watts >> 8)]))
            radio.say(.packet("strap", "2A37", [0, UInt8(ride.beats)]))
            clock.pass(seconds: 1)
            hub.pass(seconds: 1)
        }
        if crashes {
            hub.waitUntilFiled()
            hub = try home.hub(radio: ScriptedRadio())
            try hub.restore(#require(try hub.recover().first))
        }
        try hub.send(.finish)
        hub.waitUntilFiled()
    }

    func sources(of person: Int) throws -> [ActivitySource] {
        try people[person].read { try $0.sources.all() }
    }

    /// The ride that it is a record of, by its samples alone.
    func ride(of source: ActivitySource, person: Int) throws -> Ride {
        let recorded = try people[person].read { try $0.sources.recorded(source) }
        return try #require(Self.rides.first { $0.beats == recorded.activity.summary.maxHeartRate })
    }

    func ride(of entry: ActivityEntry) throws -> Ride {
        try #require(Self.rides.first { $0.beats == entry.summary.maxHeartRate })
    }

    func rides(of person: Int) throws -> Set<Ride> {
        try Set(people[person].history.activities().map(ride))
    }

    /// Each kept record is in one activity, which has the figures that its records give. A ride is two activities only
    /// where the person has separated its records, or has given them different dates.
    func checkActivities(of person: Int, _ comment: Comment) throws {
        let history = people[person].history
        let activities = try history.activities().map { entry in
            try (entry: entry, sources: history.detail(entry.id).sources.map(\.source))
        }
        let kept = try sources(of: person).filter { $0.state == .kept }
        let used = activities.flatMap(\.sources)
        try #require(used.map(\.id.rawValue).sorted() == kept.map(\.id.rawValue).sorted(), comment)

        for (index, (entry, sources)) in activities.enumerated() {
            let ride = try ride(of: entry)
            try #require(sources.allSatisfy { try self.ride(of: $0, person: person) == ride }, comment)
            try #require(!Self.areApart(sources, sources), comment)

            var totals = Totals(entry.summary)
            // A live ride may be a second or two short.
            totals = Totals(seconds: (totals.seconds + 5) / 10 * 10, watts: totals.watts, beats: totals.beats)
            try #require(totals == Self.totals(of: ride, from: sources), comment)

            for other in activities[..<index] where other.entry.summary.maxHeartRate == ride.beats {
                try #require(Self.areApart(sources, other.sources), comment)
            }
        }
    }

    private static func areApart(_ these: [ActivitySource], _ those: [ActivitySource]) -> Bool {
        these.contains { this in
            those.contains { that in
                this.keptApartFrom.contains(that.id) || that.keptApartFrom.contains(this.id)
                    || this.correctionSeconds != that.correctionSeconds
            }
        }
    }

    private static func totals(of ride: Ride, from sources: [ActivitySource]) -> Totals {
        let isRidden = sources.contains { $0.kind == .ridden }
        guard sources.contains(where: { $0.file?.name == "head.fit" }) else {
            return Totals(seconds: isRidden ? Ride.seconds : 210, watts: isRidden ? ride.watts : 0, beats: ride.beats)
        }
        let isLengthened = isRidden && ride.headUnitSeconds > Ride.seconds
        return Totals(seconds: ride.headUnitSeconds + (isLengthened ? 10 : 0), watts: ride.watts, beats: ride.beats)
    }
}
