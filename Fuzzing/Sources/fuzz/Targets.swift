import Foundation

/// Reads the bytes, and then uses what it has read as the program would. A refusal is a pass.
typealias FuzzTarget = @Sendable ([UInt8]) throws -> Void

/// Each has a folder of that name in `seeds`.
let targets: [String: FuzzTarget] = [
    "zwo": { try WorkoutTargets.file($0, ending: "zwo") },
    "erg": { try WorkoutTargets.file($0, ending: "erg") },
    "workout-text": { try WorkoutTargets.file($0, ending: "txt") },
    "fit-workout": { try WorkoutTargets.file($0.withSoundFITChecksum, ending: "fit") },
    "fit-activity": HistoryTargets.fit,
    "xml-activity": HistoryTargets.xml,
    "csv-activity": HistoryTargets.csv,
    "activity-list": HistoryTargets.activityList,
    "health": HistoryTargets.healthExport,
    "strength-log": HistoryTargets.strengthLog,
    "samples": HistoryTargets.storedSamples,
    "gpx-route": PlaceTargets.gpxRoute,
    "tcx-course": PlaceTargets.tcxCourse,
    "fit-course": { try PlaceTargets.fitCourse($0.withSoundFITChecksum) },
    "osm": PlaceTargets.osmXML,
    "osm-pbf": PlaceTargets.osmPBF,
    "hgt": HeightTargets.hgt,
    "terrarium": HeightTargets.terrarium,
    "ground": HeightTargets.storedGround,
    "capture": RideTargets.capture,
    "packets": RideTargets.packets,
    "direct-connect-server": DirectConnectTargets.server,
    "direct-connect-client": DirectConnectTargets.client,
]

private let chosenName = ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? ""
private let chosenTarget = targets[chosenName]

/// libFuzzer calls this with each input.
@_cdecl("LLVMFuzzerTestOneInput") public func fuzz(_ start: UnsafeRawPointer?, _ count: Int) -> CInt {
    guard let chosenTarget else {
        fatalError("Set FUZZ_TARGET to one of \(targets.keys.sorted()).")
    }
    let input = Array(UnsafeRawBufferPointer(start: start, count: count))
    try? chosenTarget(input)
    return 0
}
