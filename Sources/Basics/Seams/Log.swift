import Foundation
import Quantities

/// Where faults are written for whoever looks after the hub.
///
/// People paste logs into bug reports, so a line never holds a key, or anything that a person has written. That is
/// kept true by construction: only literals, numbers, ids and the kinds of errors can go into a `Line`.
public struct Log: Sendable {
    private let write: @Sendable (String) -> Void

    public init(write: @escaping @Sendable (String) -> Void) {
        self.write = write
    }

    /// Writes each line after the time and the name of the program.
    public static func standardError(clock: WallClock = .system) -> Log {
        Log { text in
            let line = "\(clock.now.iso) paincave: \(text)\n"
            // With standard error closed there is nowhere left to say so.
            try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
        }
    }

    public func error(_ line: Line) {
        write(line.text)
    }

    /// The text of one entry. It accepts only interpolations that cannot hold anything private.
    public struct Line: ExpressibleByStringInterpolation, StringInterpolationProtocol, Hashable, Sendable {
        public private(set) var text = ""

        public init(stringLiteral literal: StaticString) {
            text = literal.description
        }

        public init(stringInterpolation: Line) {
            self = stringInterpolation
        }

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: StaticString) {
            text += literal.description
        }

        public mutating func appendInterpolation(_ part: Line) {
            text += part.text
        }

        public mutating func appendInterpolation(_ number: Int) {
            text += String(number)
        }

        /// A backup or a phone may have chosen the id, so only so much of it is taken as one of ours could be.
        public mutating func appendInterpolation<Kind>(_ id: Identifier<Kind>) {
            let plain = id.rawValue.filter { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") }
            text += plain.prefix(40)
        }

        /// For text that the program's own source holds, such as the pattern of a route.
        public mutating func appendInterpolation(ownText: String) {
            text += ownText
        }

        /// An error's message may quote a name, a path or a key, so only its kind is written.
        public mutating func appendInterpolation(kindOf error: any Error) {
            if let loggable = error as? any LoggableError {
                text += loggable.logLine.text
            } else {
                let bridged = error as NSError
                text += "\(type(of: error)) (\(bridged.domain) \(bridged.code))"
            }
        }
    }
}

/// An error that can say more than its kind without giving anything personal away.
public protocol LoggableError: Error {
    var logLine: Log.Line { get }
}
