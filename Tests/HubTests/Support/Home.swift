import Activities
import DataFiles
import Foundation
import LiveRide
@_spi(Storage) import Logbook
import Quantities
import Seams
import Sensors
import Synchronization
import TestSupport
import TrainingStore

/// A data folder with real SQLite files.
struct Home {
    let folder: TemporaryFolder
    let household: Household
    let log = LogLines()
    let bluetooth = ScriptedBroadcaster()

    init(in folder: TemporaryFolder? = nil, clock: WallClock = .system) throws {
        self.folder = try folder ?? TemporaryFolder()
        let dataFolder = try DataFolder(at: URL(filePath: self.folder.path))
        household = try Household(folder: dataFolder, clock: clock, log: log.log)
    }

    func logbook(_ name: String? = nil) throws -> Logbook {
        try household.logbook(named: name, addingIfUnknown: true)
    }

    /// Its clock is moved by hand. With no radio, it rides the simulated bike.
    func hub(radio: (any Transport)? = nil) throws -> Hub {
        let radios = radio.map { [$0] } ?? []
        let hub = try Hub(
            for: logbook(), radios: radios, broadcasters: [.bluetooth: bluetooth], pace: .byHand,
            isAlwaysSimulated: radio == nil)
        hub.start()
        return hub
    }
}

/// Keeps what is logged.
final class LogLines: Sendable {
    private let lines = Mutex<[String]>([])

    var all: [String] { lines.withLock { $0 } }

    var log: Log {
        Log { [self] line in lines.withLock { $0.append(line) } }
    }
}

extension ActivityHeader {
    static func ride(id: ActivityID = .random(), origin: Origin = .imported, start: Int) -> ActivityHeader {
        ActivityHeader(
            id: id,
            title: "Ride",
            origin: origin,
            start: start,
            utcOffset: 0,
            ftp: nil,
            weightKilograms: nil
        )
    }
}

extension Logbook {
    /// Twenty steady minutes, from one in the morning.
    func addRide(on day: Day, origin: Origin = .imported, watts: Int = 200, workout: WorkoutID? = nil) throws {
        let header = ActivityHeader.ride(origin: origin, start: day.number * 86_400 + 3600)
        let recording = Recording((0..<1200).map { Sample([.time: $0, .power: watts]) })
        try add(Activity(header: header, recording: recording), workout: workout)
    }

    /// As if it had been ridden here, or else imported by itself.
    @discardableResult
    func add(_ activity: Activity, workout: WorkoutID? = nil) throws -> ActivityFiling.Outcome {
        var source = ActivitySource(activity, kind: activity.header.origin == .imported ? .file : .ridden)
        source.workoutID = workout
        return try add(source, recording: activity.recording)
    }

    @discardableResult
    func add(_ given: ActivitySource, recording: Recording) throws -> ActivityFiling.Outcome {
        var source = given
        if source.kind == .ridden {
            source.fingerprint = source.id.rawValue
        }
        let packed = PackedSource(source, recording: recording)
        return try write { try ActivityFiling(into: $0).admit(packed, askedForByName: true).outcome }
    }
}
