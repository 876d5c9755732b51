import Activities
import Quantities
import Testing

@Suite struct RecordingCodecTests {
    private let recording = Recording([
        Sample([.time: 0, .power: 100]),
        Sample([.time: 1], beatIntervals: [50, 49]),
        Sample([.time: 2, .power: 98]),
    ])

    /// Worked out from the format's description. Stored rides depend on it.
    private var encoded: [UInt8] {
        let absent: [UInt8] = [0, 0, 0]
        var bytes: [UInt8] = [1, 3, 14]
        // Time is off by 0, 1 and 0 from what its last change foretold.
        bytes += [1, 3, 1]
        // Power rises by 100, which takes two bytes, is absent, and falls by 2.
        bytes += [0xC9, 0x01, 0, 4]
        bytes += repeatElement(absent, count: 8).joined()
        // The counts of beats change by 0, 2 and -2.
        bytes += [1, 5, 4]
        bytes += repeatElement(absent, count: 3).joined()
        // Two beat intervals.
        bytes += [2, 101, 2]
        return bytes
    }

    @Test func encodesToTheStoredFormat() {
        #expect(recording.encoded == encoded)
    }

    @Test func decodesTheStoredFormat() throws {
        #expect(try Recording(encoded: encoded) == recording)
    }

    @Test func channelsThatWereNotStoredAreAbsent() throws {
        let timesOnly = try Recording(encoded: [1, 2, 1, 1, 3, 0])
        #expect(timesOnly.samples == [Sample([.time: 0]), Sample([.time: 1])])
    }

    @Test func anyValuesComeBack() throws {
        var random = SeededRandom(seed: 4)
        let choices: [Int?] = [nil, 0, 1, -1, 300, Int(Int32.max), Int(Int32.min), .max, .min]
        var recording = Recording()
        for _ in 0..<200 {
            var sample = Sample([:], beatIntervals: [Int.random(in: 0...65_535, using: &random)])
            for channel in Channel.allCases {
                sample.values[channel] = choices[Int.random(in: choices.indices, using: &random)]
            }
            recording.append(sample)
        }
        #expect(try Recording(encoded: recording.encoded) == recording)
    }

    @Test func everyCutIsRefused() {
        for length in 1..<encoded.count {
            let problem = Problem("The ride's samples are damaged at byte \(length). Restore the data folder's backup.")
            #expect(throws: problem) { try Recording(encoded: Array(encoded.prefix(length))) }
        }
    }

    @Test func laterVersionIsRefused() {
        let problem = Problem("The ride's samples are in a format that this paincave does not know. Update paincave.")
        #expect(throws: problem) { try Recording(encoded: [2, 0, 0, 0]) }
    }
}
