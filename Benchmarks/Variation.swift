import Activities
import Foundation
import Quantities

extension Activity {
    /// An hour cut from a real ride, on a day of its own, with its power scaled and shaken.
    func variation(_ number: Int) -> Activity {
        let seconds = 3600
        var random = SeededRandom(seed: UInt64(number))
        let firstRow = Int.random(in: 0...recording.count - seconds, using: &random)
        let scale = Double.random(in: 0.75...1.1, using: &random)

        var hour = Recording(times: Column((0..<seconds).map { Int32($0) }))
        for channel in Channel.allCases where channel != .time && channel != .beats {
            hour[channel] = Column(recording[channel][firstRow..<firstRow + seconds])
        }
        for (row, watts) in hour[.power].enumerated() {
            guard let watts, watts != 0 else { continue }
            let shaken = Int(Double(watts) * scale) + Int.random(in: -5...5, using: &random)
            hour.set(.power, at: row, to: max(0, shaken))
        }

        let daysAgo = number + 1
        var variation = Activity(header: header, recording: hour)
        variation.header.id = ActivityID(rawValue: String(number))
        variation.header.start = Int(Date().timeIntervalSince1970) - daysAgo * 86_400
        return variation
    }
}
