// The parts of `make bench` that must run inside Swift. Each prints seconds.
import Activities
import FITCodec
import Foundation
import Physiology
import Quantities

func median(of body: () throws -> Int) rethrows -> Double {
    var checksum = 0
    let times = try (0..<201).map { _ in try ContinuousClock().measure { try checksum &+= body() } }.sorted()
    precondition(checksum != 0)
    return times[100] / .seconds(1)
}

func read(_ path: String) throws -> [UInt8] { try Array(Data(contentsOf: URL(filePath: path))) }

func activityFile(_ bytes: [UInt8]) throws -> ActivityFile {
    guard let file = FITFile(bytes) else { throw Problem("Not a FIT file") }
    return ActivityFile(file)
}

/// An hour cut from a real ride, on a day of its own, with its power scaled and shaken.
func variation(_ number: Int, of ride: Activity) -> Activity {
    var random = SeededRandom(seed: UInt64(number))
    let (first, scale) = (
        Int.random(in: 0...ride.recording.count - 3600, using: &random), Double.random(in: 0.75...1.1, using: &random)
    )
    var result = Activity(header: ride.header, recording: Recording(times: Column((0..<3600).map { Int32($0) })))
    for channel in Channel.allCases where channel != .time && channel != .beats {
        result.recording[channel] = Column(ride.recording[channel][first..<first + 3600])
    }
    result.recording[.power] = Column(
        result.recording[.power].map {
            $0.map { $0 == 0 ? 0 : max(0, Int(Double($0) * scale) + .random(in: -5...5, using: &random)) }
        })
    (result.header.id, result.header.start) = (
        String(number), Int(Date().timeIntervalSince1970) - (number + 1) * 86_400
    )
    return result
}

let arguments = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "fit":
    let bytes = try read(arguments[1])
    try print(median { try activityFile(bytes).times.count })
case "curve":
    let series = try PowerSeries(
        String(decoding: read(arguments[1]), as: UTF8.self).split(separator: " ").map { Int($0) })
    print(median { series.exactCurve.count }, series.exactCurve.reduce(0, +))
case "rides":
    let (folder, rides) = try (arguments[1], arguments[2...].map { try activityFile(read($0)).activity() })
    DispatchQueue.concurrentPerform(iterations: 3650) { number in
        _ = FileManager.default.createFile(
            atPath: "\(folder)/\(number).fit",
            contents: Data(variation(number, of: rides[number % rides.count]).fitFile))
    }
default: throw Problem("Usage: paincave-bench fit FILE | curve FILE | rides FOLDER FILE...")
}
