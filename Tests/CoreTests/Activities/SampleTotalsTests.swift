import Activities
import FITCodec
import Foundation
import TestSupport
import Testing

private let names = Shared.json("samples/activities/expected.json")["files"].members.keys.sorted()

/// What a file's own sessions or laps say, read without the activity readers.
private struct OwnTotals {
    let seconds: Double
    let metres: Double

    init(fit bytes: [UInt8]) throws {
        let sessions = try #require(FITFile(bytes)).messages(FITSession.self)
        seconds = Double(sessions.compactMap { $0[.totalTimerTime] }.reduce(0, +)) / 1000
        metres = Double(sessions.compactMap { $0[.totalDistance] }.reduce(0, +)) / 100
    }

    init(tcx bytes: [UInt8]) {
        let laps = String(decoding: bytes, as: UTF8.self).components(separatedBy: "<Lap ").dropFirst()
        let lapsWithoutTracks = laps.compactMap { $0.components(separatedBy: "<Track>").first }
        func total(of element: String) -> Double {
            let numbers = lapsWithoutTracks.compactMap { lap -> Double? in
                guard let tag = lap.range(of: "<\(element)>") else { return nil }
                let text = lap[tag.upperBound...].prefix { $0 != "<" }
                return Double(text.trimmingCharacters(in: .whitespacesAndNewlines))
            }
            return numbers.reduce(0, +)
        }
        seconds = total(of: "TotalTimeSeconds")
        metres = total(of: "DistanceMeters")
    }
}

/// Each exception must still miss, so that the lists cannot hide a file that has come right.
@Suite(.enabled(if: Shared.isPresent)) struct SampleTotalsTests {
    private static let withoutSoundTotals = [
        "sigma-cut-short.fit": "It is cut off before its session.",
        "zwift-never-closed.fit": "Its writer never wrote a session.",
        "strava-android-damaged.fit": "Its session comes first, and its records end at the damage, five minutes in.",
    ]
    private static let timeExceptions = [
        "wahoo-indoor-unterminated-strings.fit": "It has a record at both ends of its 32 s, and one second is 3.1%."
    ]
    private static let distanceExceptions = [
        "stages-indoor.fit": "Its odometer reaches 44,067 m, and its session says 41,548 m.",
        "wahoo-indoor-unterminated-strings.fit": "Its odometer reaches 65 m, and its session says 69 m.",
    ]

    @Test(arguments: names)
    func timeAndDistanceAgreeWithTheFilesOwnTotals(name: String) throws {
        let bytes = try Shared.bytes("samples/activities/" + name)
        let own = try name.hasSuffix("fit") ? OwnTotals(fit: bytes) : OwnTotals(tcx: bytes)
        let summary = try MadeActivity.read(bytes, named: name).activity().summary

        let isTimeClose = isClose(Double(summary.recordedSeconds), to: own.seconds, within: own.seconds * 0.03)
        let timeException = Self.withoutSoundTotals[name] ?? Self.timeExceptions[name]
        #expect(isTimeClose == (timeException == nil), "\(summary.recordedSeconds) s against \(own.seconds) s")

        let isDistanceClose = isClose(summary.metres ?? 0, to: own.metres, within: own.metres * 0.02)
        let distanceException = Self.withoutSoundTotals[name] ?? Self.distanceExceptions[name]
        #expect(isDistanceClose == (distanceException == nil), "\(summary.metres ?? 0) m against \(own.metres) m")
    }
}
