// Each target reads the bytes, and then uses what it has read as the program would. A refusal is a pass.
import Activities
import ByteCoding
import Cityscape
import FITCodec
import Foundation
import Quantities
import Riding
import Routes
import Sensors
import Strength
import TextFormats
import Workouts

typealias FuzzTarget = @Sendable ([UInt8]) throws -> Void

/// Each has a folder of that name in `seeds`.
let targets: [String: FuzzTarget] = [
    "zwo": { try workout($0, "zwo") },
    "erg": { try workout($0, "erg") },
    "workout-text": { try workout($0, "txt") },
    "fit-workout": { try workout(withSoundChecksum($0), "fit") },
    "fit-activity": { try FITFile(withSoundChecksum($0)).map { try use(ActivityFile($0)) } },
    "xml-activity": { try ActivityFile.all(inXML: $0).forEach(use) },
    "csv-activity": { try ActivityFile(csv: text($0)).map(use) },
    "health": health,
    "strength-log": { _ = try StrengthLog.csv(of: StrengthLog(text: text($0)).sets, catalogue: .english) },
    "gpx-route": { try ride(.route(Route.read(gpx: $0, fallbackName: "Route").route, ghost: [])) },
    "osm": { try map($0, .xml) },
    "osm-pbf": { try map($0, .pbf { bytes, _ in bytes }) },
    "capture": capture,
    "packets": packets,
    "samples": { _ = try Recording(encoded: $0).samples },
]

private let chosen = targets[ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? ""]

@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ start: UnsafeRawPointer?, _ count: Int) -> CInt {
    guard let chosen else { fatalError("Set FUZZ_TARGET to one of \(targets.keys.sorted()).") }
    try? chosen(Array(UnsafeRawBufferPointer(start: start, count: count)))
    return 0
}

private func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

/// Or nearly every mutation would stop at the length or the checksum.
private func withSoundChecksum(_ bytes: [UInt8]) -> [UInt8] {
    guard bytes.count > 16, bytes[0] == 14, bytes[1] != 0 else { return bytes }
    var file = Array(bytes.dropLast(2))
    file[4..<8] = UInt32(file.count - 14).littleEndianBytes[...]
    file[12..<14] = [0, 0]
    return file + fitChecksum(file[...]).littleEndianBytes
}

private func workout(_ bytes: [UInt8], _ ending: String) throws {
    let workout = try WorkoutFile.read(bytes, fileName: "a." + ending).workout
    _ = Timeline(workout).mainZone(ftp: Watts(250))
    _ = WorkoutFormat.all[bytes.count % WorkoutFormat.all.count].file(of: workout, ftp: Watts(250))
}

private func use(_ file: ActivityFile) throws {
    var activity = try file.activity()
    activity.header.ftp = Watts(250)
    var later = activity
    later.header.start += activity.recording.count / 3
    _ = activity.merging(later, keepingOwnSeconds: false)
    _ = (activity.header.localStart.day.text, activity.figures, ActivityFormat.written.map { $0.write(activity) })
}

private func health(_ bytes: [UInt8]) {
    let export = HealthExport()
    _ = XMLStream(export, reading: bytes)
    export.finish()
    for workout in export.workouts.prefix(2) { _ = workout.activity(heartRates: export.heartRates)?.summary }
}

private func map(_ bytes: [UInt8], _ format: MapFile.Format) throws {
    let city = try MapFile(format) {
        var rest: [UInt8]? = bytes
        return { rest.take() ?? [] }
    }.city(named: "City").city
    _ = CityScenery(city).tile(x: 0, y: 0)
    ride(
        .city(
            CityCourse(
                city,
                game: bytes.count.isMultiple(of: 2) ? .courier : .explore,
                lit: [],
                seed: 1,
                onAutopilot: true
            )
        )
    )
}

private func ride(_ course: Course) {
    var journey = Journey(course)
    for _ in 0..<60 { journey.rideOneSecond(on: course, watts: 900, physics: RoadPhysics(kilograms: 80)) }
    _ = (journey.position(on: course), journey.ghost(on: course))
}

private func capture(_ bytes: [UInt8]) throws {
    let capture = try Capture(text: text(bytes))
    var engine = RideEngine()
    engine.open(capture.plan ?? RidePlan(workout: nil, ftp: Watts(200)))
    for (time, event) in capture.script(from: .zero) where time.seconds(since: engine.now) < 20 {
        _ = (engine.handle(event, at: time), engine.snapshot.road.map { $0.journey.ghost(on: $0.course) })
    }
    _ = capture.readings
}

/// A byte for the characteristic, one for the pause, one for the length, and then the packet; and so on.
private func packets(_ bytes: [UInt8]) {
    let all =
        SensorProtocol.all.flatMap(\.notifies) + [
            "2A19", "2AD9", "2ADA", "2ACC", "2AD6", "2AD8", "A026E005", "6E40FEC3",
        ]
    var (engine, rest) = (RideEngine(), bytes[...])
    engine.open(RidePlan(workout: Workout.builtIn.first, ftp: Watts(200)))
    let hidden: GATTID = ["2A19", "2AD9", "6E40FEC3"][bytes.count % 3]
    _ = engine.handle(.transport(.connected("device", characteristics: Set(all).subtracting([hidden]))), at: .zero)
    while let kind = rest.popFirst(), let pause = rest.popFirst(), let length = rest.popFirst() {
        let packet = TransportEvent.packet("device", all[Int(kind) % all.count], Array(rest.prefix(Int(length % 40))))
        rest = rest.dropFirst(Int(length % 40))
        for case .request(.perform(let device, let operation)) in engine.handle(
            .transport(packet),
            at: engine.now.adding(seconds: Double(pause) / 200)
        ) {
            _ = engine.handle(.transport(.completed(device, operation, succeeded: true)), at: engine.now)
        }
    }
    _ = engine.snapshot
}
