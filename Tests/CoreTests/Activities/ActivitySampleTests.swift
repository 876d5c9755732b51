import Activities
import Physiology
import Quantities
import TestSupport
import Testing
import TextFormats

/// What other readers found in each sample, by its path.
private let expectations: [String: Loose] = {
    var expectations: [String: Loose] = [:]
    for (name, entry) in Shared.json("samples/activities/expected.json")["files"].members {
        expectations["samples/activities/" + name] = entry
    }
    let reported = Shared.json("samples/reported/expected.json")["files"].members
    for (name, entry) in reported where name.hasSuffix(".fit") || name.hasSuffix(".tcx") {
        expectations["samples/reported/" + name] = entry["expected"]
    }
    return expectations
}()

private let samplePaths = expectations.keys.sorted()

/// A real device's file, with what it should give.
private struct DeviceSample {
    let file: ActivityFile
    let expected: Loose

    init(path: String) throws {
        file = try MadeActivity.read(Shared.bytes(path), named: path)
        expected = try #require(expectations[path])
    }

    func has(feature: String) -> Bool { expected["features"].list.contains(.text(feature)) }

    /// Its note may say that a value is not to be relied on.
    func exempts(_ key: String) -> Bool { expected["note"].text?.contains("do not test \(key)") ?? false }

    func readings(of channel: Channel) -> [Int] { file.columns[channel]?.compactMap { $0 } ?? [] }
}

@Suite(.enabled(if: Shared.isPresent)) struct ActivitySampleTests {
    private func file(_ name: String) throws -> ActivityFile {
        try MadeActivity.read(Shared.bytes("samples/activities/" + name), named: name)
    }

    private func iso(_ time: Int?) -> String? {
        time.map { LocalTime(unixTime: $0, utcOffset: 0).iso }
    }

    @Test(arguments: samplePaths)
    func givesItsRawValues(path: String) throws {
        let sample = try DeviceSample(path: path)
        let power = sample.readings(of: .power)
        let heartRates = sample.readings(of: .heartRate)
        let metres = sample.readings(of: .centimetres).last.map { Double($0) / 100 }
        let found: [String: Loose] = [
            "records": Loose(sample.file.times.count),
            "power_samples": Loose(power.count),
            "mean_power": Loose(power.mean),
            "max_power": Loose(power.max()),
            "hr_samples": Loose(heartRates.count),
            "mean_hr": Loose(heartRates.mean),
            "distance_m": Loose(metres),
        ]
        for (key, value) in found where !sample.exempts(key) {
            guard let wanted = sample.expected.members[key] else { continue }
            #expect(value.matches(wanted, within: 0.011), "\(key) is \(value), not \(wanted)")
        }
    }

    @Test(arguments: samplePaths)
    func givesItsTimesAndWarnsOfItsDamage(path: String) throws {
        let sample = try DeviceSample(path: path)
        let activity = try sample.file.activity()
        if sample.has(feature: "relative-timestamps") {
            #expect(activity.header.start == 0)
            return
        }
        #expect(iso(sample.file.times.first) == sample.expected["first_time"].text)
        if !sample.exempts("last_time") {
            #expect(iso(sample.file.times.last) == sample.expected["last_time"].text)
        }
        if sample.expected.members["utc_offset_s"] == .null || sample.has(feature: "bad-local-timestamp") {
            #expect(!activity.header.isOffsetKnown)
        }
        if let beats = sample.expected["rr_intervals"].whole, beats > 0 {
            #expect(activity.recording.beatIntervals.count == beats)
        }

        let integrity = sample.expected["integrity"].text ?? "ok"
        let warnsOfDamage = sample.file.warnings.contains { $0.contains("What it holds") }
        #expect(warnsOfDamage == (integrity != "ok"), "\(sample.file.warnings)")
    }

    private static let deviceFigures: [(name: String, ftp: Int, normalized: Double, stress: Double)] = [
        ("garmin-edge810-vector.fit", 315, 301, 118.7),
        ("garmin-outdoor-ride.fit", 200, 267, 413.7),
        ("garmin-edge800-trainer.fit", 250, 228, 50.8),
        ("garmin-indoor-hrv.fit", 248, 250, 29.4),
    ]

    @Test(arguments: deviceFigures)
    func agreesWithTheDevice(name: String, ftp: Int, normalized: Double, stress: Double) throws {
        var activity = try file(name).activity()
        activity.header.ftp = Watts(ftp)
        let summary = activity.summary
        #expect(isClose(summary.normalizedPower, to: normalized, within: 1))
        #expect(isClose(summary.stress, to: stress, within: 2))
    }

    @Test func agreesWithAPeerOnThePowerCurve() throws {
        let power = try #require(file("zwift-old.fit").columns[.power])
        let series = PowerSeries(Array(power))
        let curve = series.exactCurve
        let peersCurve: [Int: Double] = [
            2: 551.5, 5: 542.2, 10: 527.7, 60: 452.87, 300: 361.99, 600: 328.86, 1200: 260.52, 1800: 221.81,
        ]
        for (seconds, watts) in peersCurve {
            #expect(isClose(curve[seconds - 1], to: watts, within: 0.006))
        }
        #expect(isClose(series.normalized, to: 285, within: 0.5))
        #expect(isClose(series.stress(ftp: Watts(350)), to: 56, within: 0.5))
    }

    @Test func spikesAreDropped() throws {
        let summary = try file("stages-indoor.fit").activity().summary
        #expect(isClose(summary.normalizedPower, to: 257, within: 2))
    }

    @Test(arguments: [("garmin-edge810-vector.fit", 315), ("garmin-outdoor-ride.fit", 200)])
    func givesTheFTPOfItsDevice(name: String, watts: Int) throws {
        #expect(try file(name).activity().header.stated.ftp == Watts(watts))
    }

    private static let exported = [
        "garmin-indoor-hrv.fit", "wahoo-bolt.fit", "garmin-indoor-short.fit", "concept2-via-exerscreen.tcx",
    ]

    @Test(arguments: exported, ActivityFormat.written.map(\.ending))
    func exportThenImportGivesTheSameSamples(name: String, ending: String) throws {
        let original = try file(name).activity()
        let copy = try MadeActivity.read(MadeActivity.write(original, as: ending), named: ending).activity()
        for channel in Channel.allCases where channel != .beats && channel != .lap {
            var expected = original.values(of: channel)
            if channel == .heartRate, ending == "tcx" {
                // TCX has no heart rate of zero.
                expected = expected.map { $0 == 0 ? nil : $0 }
            }
            #expect(copy.values(of: channel) == expected, "\(channel)")
        }
        #expect(copy.header.start == original.header.start)
        #expect(copy.recording.laps == original.recording.laps)
        if ending == "fit" {
            #expect(copy.recording.beatIntervals == original.recording.beatIntervals)
        }
    }

    @Test(arguments: exported)
    func storedRecordingComesBackTheSame(name: String) throws {
        let recording = try file(name).activity().recording
        #expect(try Recording(encoded: recording.encoded) == recording)
    }

    @Test(arguments: [
        "wahoo-bolt.fit",
        "garmin-compressed-timestamps.fit",
        "wahoo-indoor-unterminated-strings.fit",
        "incyclist-padded-text.tcx",
    ])
    func mutatedFilesNeverTrap(name: String) throws {
        var random = SeededRandom(seed: 7)
        let bytes = try Shared.bytes("samples/activities/" + name)
        for _ in 0..<120 {
            let mutated = bytes.mutated(using: &random)
            guard let activity = try? MadeActivity.read(mutated, named: name).activity() else { continue }
            #expect(activity.recording.count <= Recording.mostSeconds)
            #expect((activity.summary.maxPower ?? 0) <= PowerSeries.humanLimit)
        }
    }

    @Test func mutatedHealthExportsNeverTrap() throws {
        var random = SeededRandom(seed: 3)
        let bytes = try Shared.bytes("samples/reported/health-broken-dtd.xml")
        for _ in 0..<300 {
            let export = HealthExport()
            _ = XMLStream(export, reading: bytes.mutated(using: &random))
            export.finish()
            for workout in export.workouts {
                guard let activity = workout.activity(heartRates: export.heartRates) else { continue }
                #expect(activity.recording.count <= Recording.mostSeconds)
            }
        }
    }
}
