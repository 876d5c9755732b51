import Foundation
import Quantities
import Seams
import Synchronization
import Testing

@Suite struct LogTests {
    private final class Written: Sendable {
        let lines = Mutex<[String]>([])
    }

    private struct Talkative: Error, CustomStringConvertible {
        let description = "Ada's key is hunter2"
    }

    @Test func aLineIsWrittenWithItsNumbersAndParts() {
        let written = Written()
        let log = Log { line in written.lines.withLock { $0.append(line) } }
        let route: Log.Line = "GET \(ownText: "/history/:id")"
        log.error("\(route) failed \(3) times")
        let lines = written.lines.withLock { $0 }
        #expect(lines == ["GET /history/:id failed 3 times"])
    }

    @Test(arguments: [
        ("built-in-4x4", "built-in-4x4"),
        ("a\nb: é\u{1B}[0m", "ab0m"),
        (String(repeating: "x", count: 41), String(repeating: "x", count: 40)),
    ])
    func anIDIsCutToWhatOneOfOursCouldBe(id: String, written: String) {
        let line: Log.Line = "\(WorkoutID(rawValue: id))"
        #expect(line.text == written)
    }

    @Test func anErrorShowsItsKindAndNotItsMessage() {
        let line: Log.Line = "\(kindOf: Talkative())"
        #expect(line.text.hasPrefix("Talkative ("))
        #expect(!line.text.contains("hunter2"))
    }

    @Test func aSystemErrorShowsItsCodeAndNotItsPath() {
        let error = CocoaError(.fileNoSuchFile, userInfo: [NSFilePathErrorKey: "/home/ada/ride.fit"])
        let line: Log.Line = "\(kindOf: error)"
        #expect(line.text.hasSuffix("(NSCocoaErrorDomain 4)"))
        #expect(!line.text.contains("ada"))
    }

    @Test func aStorageErrorShowsItsFileAndNotItsFolder() {
        let error = StorageError(.busy, path: "/home/ada/paincave.sqlite", detail: "database is locked")
        let line: Log.Line = "\(kindOf: error)"
        #expect(line.text == "paincave.sqlite: database is locked")
    }
}
