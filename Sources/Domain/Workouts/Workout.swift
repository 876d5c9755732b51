import Foundation
import Quantities
import TextFormats

/// A tree of steps: repeats stay repeats until a `Timeline` unrolls them.
///
/// The coded form of this type is stored with every ride, so a renamed case or property needs a migration.
public struct Workout: Hashable, Codable, Sendable {
    public var name: String
    public var description: String
    public var author: String
    public var tags: [String] = []
    /// Where the file gives one, shares of FTP multiply this and not the rider's own.
    public var ftpOverride: Watts?
    /// The FTP that targets in watts were written for. Where there is one, they are scaled to the rider's.
    public var authorFTP: Watts?
    public var test: FTPTest?
    public var blocks: [Block]
    public var cues: [Cue]

    public init(name: String, description: String = "", author: String = "", blocks: [Block], cues: [Cue] = []) {
        self.name = name
        self.description = description
        self.author = author
        self.blocks = blocks
        self.cues = cues
    }

    /// One line of fair length, with its author's spacing.
    public static func title(from text: String) -> String {
        let words = text.split(separator: " ", omittingEmptySubsequences: false).map { String($0).singleLine }
        return String(words.joined(separator: " ").trimmingCharacters(in: .whitespaces).prefix(200))
    }
}

public enum Block: Hashable, Codable, Sendable {
    case step(Step)
    case repeating(times: Int, blocks: [Block])

    /// Doubles, so that an absurd repeat count can be measured, and refused, without overflow or unrolling.
    public var size: (steps: Double, seconds: Double) {
        switch self {
        case .step(let step): (1, step.seconds ?? 0)
        case .repeating(let times, let blocks):
            blocks.map(\.size).reduce((0, 0)) { ($0.0 + $1.steps * Double(times), $0.1 + $1.seconds * Double(times)) }
        }
    }
}

extension [Block] {
    public var steps: [Step] {
        flatMap { block -> [Step] in
            switch block {
            case .step(let step): [step]
            case .repeating(let times, let blocks):
                [Step](repeatElement(blocks.steps, count: Swift.max(0, times)).joined())
            }
        }
    }

    public func mappingSteps(_ change: (Step) -> [Step]) -> [Block] {
        flatMap { block -> [Block] in
            switch block {
            case .step(let step): change(step).map(Block.step)
            case .repeating(let times, let blocks): [.repeating(times: times, blocks: blocks.mappingSteps(change))]
            }
        }
    }
}

public struct Step: Hashable, Codable, Sendable {
    public enum Kind: String, Codable, Sendable {
        case warmUp = "warm_up"
        case coolDown = "cool_down"
        case freeRide = "free_ride"
        case maxEffort = "max_effort"
        case steady, ramp, work, rest
    }

    public var kind: Kind
    /// Nil for a step that ends when the rider says so.
    public var seconds: Double?
    public var target: Target?
    public var cadence: ClosedRange<Int>?

    public init(_ kind: Kind, seconds: Double?, target: Target? = nil, cadence: ClosedRange<Int>? = nil) {
        self.kind = kind
        self.seconds = seconds
        self.target = target
        self.cadence = cadence
    }
}

/// Runs in a straight line from `from` to `to` over its step.
public struct Target: Hashable, Codable, Sendable {
    public enum Unit: String, Codable, Sendable {
        case ftp, watts
        case grade = "grade_pct"
    }

    public var unit: Unit
    public var from: Double
    public var to: Double

    public init(_ unit: Unit, _ from: Double, to: Double? = nil) {
        self.unit = unit
        self.from = from
        self.to = to ?? from
    }

    public func value(at progress: Double) -> Double { from + (to - from) * progress.clamped(to: 0...1) }
}

public struct Cue: Hashable, Codable, Sendable {
    /// Seconds from the start of the workout.
    public var at: Double
    public var text: String
    public var seconds: Double

    public init(at: Double, _ text: String, seconds: Double = 10) {
        self.at = at
        self.text = text
        self.seconds = seconds
    }
}
