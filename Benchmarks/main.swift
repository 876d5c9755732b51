// The parts of `make bench` that must run inside Swift. Each prints seconds.
import Activities
import FITCodec
import Foundation
import Physiology
import Quantities

/// `work` returns a number that depends on its result, so that the optimiser cannot drop it.
func medianSeconds(of work: () throws -> Int) rethrows -> Double {
    let runs = 201
    var checksum = 0
    var durations: [Duration] = []
    for _ in 0..<runs {
        let duration = try ContinuousClock().measure { checksum &+= try work() }
        durations.append(duration)
    }
    precondition(checksum != 0)
    return durations.sorted()[runs / 2] / .seconds(1)
}

func read(_ path: String) throws -> [UInt8] {
    try Array(Data(contentsOf: URL(filePath: path)))
}

func decode(fit bytes: [UInt8]) throws -> ActivityFile {
    guard let file = FITFile(bytes) else { throw Problem("Not a FIT file") }
    return ActivityFile(file)
}

/// All that an import works out: the columns, the rows of timer time, the summary, the outline and the power curve.
func timeSummarising(path: String) throws {
    let bytes = try read(path)
    let seconds = try medianSeconds {
        var activity = try decode(fit: bytes).activity()
        activity.header.ftp = Watts(250)
        let figures = activity.figures
        return figures.summary.recordedSeconds + figures.curve.tenths.count
    }
    print(seconds)
}

/// The file holds watts with spaces between. The curve's sum is printed too, to be checked against a peer's.
func timePowerCurve(path: String) throws {
    let text = try String(decoding: read(path), as: UTF8.self)
    let series = PowerSeries(text.split(separator: " ").map { Int($0) })
    let seconds = medianSeconds { series.exactCurve.count }
    print(seconds, series.exactCurve.reduce(0, +))
}

/// Writes a FIT file for each day of the last ten years.
func writeTenYears(to folder: String, cutFrom paths: [String]) throws {
    let rides = try paths.map { try decode(fit: read($0)).activity() }
    DispatchQueue.concurrentPerform(iterations: 3650) { number in
        let ride = rides[number % rides.count].variation(number)
        _ = FileManager.default.createFile(atPath: "\(folder)/\(number).fit", contents: Data(ride.fitFile))
    }
}

let arguments = Array(CommandLine.arguments.dropFirst())
switch arguments.first {
case "fit" where arguments.count == 2:
    try timeSummarising(path: arguments[1])
case "curve" where arguments.count == 2:
    try timePowerCurve(path: arguments[1])
case "rides" where arguments.count > 2:
    try writeTenYears(to: arguments[1], cutFrom: Array(arguments[2...]))
default:
    throw Problem("Usage: paincave-bench fit FILE | curve FILE | rides FOLDER FILE...")
}
