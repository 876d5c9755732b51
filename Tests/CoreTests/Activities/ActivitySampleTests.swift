import Activities
import FITCodec
import Physiology
import Quantities
import TestSupport
import Testing
import TextFormats

private let samples: [String: Loose] = {
    let own = Shared.json("samples/activities/expected.json")["files"].members.map {
        ("samples/activities/" + $0.key, $0.value)
    }
    let reported = Shared.json("samples/reported/expected.json")["files"].members.map {
        ("samples/reported/" + $0.key, $0.value["expected"])
    }
    return Dictionary(uniqueKeysWithValues: own + reported.filter { $0.0.hasSuffix(".fit") || $0.0.hasSuffix(".tcx") })
}()

private func file(_ bytes: [UInt8], ending: String) throws -> ActivityFile {
    let read =
        ending.hasSuffix("fit")
        ? FITFile(bytes).map(ActivityFile.init)
        : ending.hasSuffix("csv")
            ? try ActivityFile(csv: String(decoding: bytes, as: UTF8.self)) : try ActivityFile.all(inXML: bytes).first
    guard let read else { throw Problem("Not of that format") }
    return read
}

private func sample(_ name: String) throws -> ActivityFile {
    try file(Shared.bytes("samples/activities/" + name), ending: name)
}

@Suite(.enabled(if: Shared.isPresent)) struct ActivitySampleTests {
    @Test(arguments: samples.keys.sorted())
    func givesItsRawValues(path: String) throws {
        let (wanted, read) = try (samples[path] ?? .null, file(Shared.bytes(path), ending: path))
        func known(_ channel: Channel) -> [Int] { read.columns[channel]?.compactMap(\.self) ?? [] }
        func iso(_ time: Int?) -> String? { time.map { LocalTime(unixTime: $0, utcOffset: 0).iso } }
        let found: [String: Any?] = [
            "records": read.times.count, "power_samples": known(.power).count, "mean_power": known(.power).mean,
            "max_power": known(.power).max(),
            "hr_samples": known(.heartRate).count, "mean_hr": known(.heartRate).mean,
            "distance_m": known(.centimetres).last.map { Double($0) / 100 },
        ]
        // The sheet's notes exempt these.
        let note = wanted["note"].text ?? ""
        for (key, value) in found where wanted.members[key] != nil && !note.contains("do not test \(key)") {
            #expect(Loose(value).matches(wanted[key], within: 0.011), "\(key) is \(Loose(value)), not \(wanted[key])")
        }
        let activity = try read.activity()
        guard !wanted["features"].list.contains(.text("relative-timestamps")) else {
            return #expect(activity.header.start == 0)
        }
        #expect(iso(read.times.first) == wanted["first_time"].text)
        #expect(iso(read.times.last) == wanted["last_time"].text || note.contains("do not test last_time"))
        #expect(
            read.warnings.contains { $0.contains("What it holds") } == (wanted["integrity"].text ?? "ok" != "ok"),
            "\(read.warnings)")
        if wanted.members["utc_offset_s"] == .null || wanted["features"].list.contains(.text("bad-local-timestamp")) {
            #expect(!activity.header.isOffsetKnown)
        }
        if let beats = wanted["rr_intervals"].whole, beats > 0 {
            #expect(activity.recording.beatIntervals.count == beats)
        }
    }

    @Test(arguments: [
        ("garmin-edge810-vector.fit", 315, 301.0, 118.7), ("garmin-outdoor-ride.fit", 200, 267, 413.7),
        ("garmin-edge800-trainer.fit", 250, 228, 50.8), ("garmin-indoor-hrv.fit", 248, 250, 29.4),
    ])
    func agreesWithTheDevice(name: String, ftp: Int, normalized: Double, stress: Double) throws {
        var activity = try sample(name).activity()
        activity.header.ftp = Watts(ftp)
        #expect(
            isClose(activity.summary.normalizedPower, to: normalized, within: 1)
                && isClose(activity.summary.stress, to: stress, within: 2))
    }

    @Test func agreesWithAPeerOnThePowerCurve() throws {
        let series = try PowerSeries(Array(sample("zwift-old.fit").columns[.power] ?? Column()))
        let curve = series.exactCurve
        for (seconds, watts) in [
            2: 551.5, 5: 542.2, 10: 527.7, 60: 452.87, 300: 361.99, 600: 328.86, 1200: 260.52, 1800: 221.81,
        ] {
            #expect(isClose(curve[seconds - 1], to: watts, within: 0.006))
        }
        #expect(
            isClose(series.normalized, to: 285, within: 0.5)
                && isClose(series.stress(ftp: Watts(350)), to: 56, within: 0.5))
    }

    @Test func spikesAreDroppedAndSparseRecordsKeepTheirTime() throws {
        #expect(try isClose(sample("stages-indoor.fit").activity().summary.normalizedPower, to: 257, within: 2))
        let sparse = try sample("stravalib-ride.tcx")
        let riding = zip(sparse.times, sparse.times.dropFirst()).map { $1 - $0 }.filter { $0 <= 30 }.reduce(0, +)
        #expect(try riding > 3 * sparse.times.count && abs(sparse.activity().recording.count - riding) < 30)
    }

    @Test(
        arguments: [
            "garmin-indoor-hrv.fit", "wahoo-bolt.fit", "garmin-indoor-short.fit", "concept2-via-exerscreen.tcx",
        ], ActivityFormat.written.map(\.ending))
    func exportThenImportGivesTheSameSamples(name: String, ending: String) throws {
        let first = try sample(name).activity()
        let second = try file(
            #require(ActivityFormat.written.first { $0.ending == ending }).write(first), ending: ending
        ).activity()
        for channel in Channel.allCases where channel != .beats && channel != .lap {
            #expect(
                Array(second.recording[channel])
                    == first.recording[channel].map { channel == .heartRate && ending == "tcx" && $0 == 0 ? nil : $0 },
                "\(channel)")
        }
        #expect(second.header.start == first.header.start && second.recording.laps == first.recording.laps)
        if ending == "fit" { #expect(second.recording.beatIntervals == first.recording.beatIntervals) }
        #expect(try Recording(encoded: first.recording.encoded) == first.recording)
    }

    @Test(arguments: [
        "wahoo-bolt.fit", "garmin-compressed-timestamps.fit", "wahoo-indoor-unterminated-strings.fit",
        "incyclist-padded-text.tcx",
    ])
    func mutatedFilesNeverTrap(name: String) throws {
        var random = SeededRandom(seed: 7)
        let bytes = try Shared.bytes("samples/activities/" + name)
        for _ in 0..<120 {
            guard let activity = try? file(bytes.mutated(using: &random), ending: name).activity() else { continue }
            #expect(
                activity.recording.count <= Recording.mostSeconds
                    && activity.summary.maxPower ?? 0 <= PowerSeries.humanLimit)
        }
    }

    @Test func mutatedHealthExportsNeverTrap() throws {
        var random = SeededRandom(seed: 3)
        let bytes = try Shared.bytes("samples/reported/health-broken-dtd.xml")
        for _ in 0..<300 {
            let export = HealthExport()
            _ = XMLStream(export, reading: bytes.mutated(using: &random))
            export.finish()
            #expect(
                export.workouts.allSatisfy {
                    $0.activity(heartRates: export.heartRates)?.recording.count ?? 0 <= Recording.mostSeconds
                })
        }
    }
}
