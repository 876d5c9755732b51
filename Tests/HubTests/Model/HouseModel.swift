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

        /// The head unit's clock is ahead, and the watch was left running.
        var files: [(name: String, bytes: [UInt8])] {
            let from = start - MadeRecord.epoch
            let headUnit = MadeRecord(from + 8..<from + 8 + Self.seconds, watts: watts, beats: beats)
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
    func ride(_ ride: Ride, clockError: Int, stepAfter: Int) throws {
        ridden.insert(ride)
        clock.step(to: ride.start - clockError)

        let radio = ScriptedRadio()
        let hub = try home.hub(radio: radio)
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

    /// One activity for each ride that the person has a record of, on each date that they have given it, and one more
    /// for each record that they have separated.
    func expectedActivities(of person: Int) throws -> [String] {
        var merged: [String: [ActivitySource]] = [:]
        var rides: [String: Ride] = [:]
        for source in try sources(of: person) where source.state == .kept {
            let ride = try ride(of: source, person: person)
            let key = source.isKeptApart ? source.id.rawValue : "\(ride.beats) \(source.correctionSeconds)"
            merged[key, default: []].append(source)
            rides[key] = ride
        }

        return rides.map { key, ride in
            let hasPower = merged[key, default: []].contains { $0.file?.name != "watch.fit" }
            return "\(ride.beats) bpm, \(hasPower ? ride.watts : 0) W, \(hasPower ? 70 : 210) s"
        }.sorted()
    }

    /// A live ride may be a second or two short.
    func activities(of person: Int) throws -> [String] {
        try people[person].totals().map { "\($0.beats) bpm, \($0.watts) W, \(($0.seconds + 5) / 10 * 10) s" }.sorted()
    }
}
