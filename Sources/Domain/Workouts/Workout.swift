import Foundation
import Quantities
import TextFormats

/// A tree of steps: repeats stay repeats until a ``Timeline`` unrolls them. ``WorkoutRecord`` is its stored form.
public struct Workout: Hashable, Sendable {
    private static let longestTitle = 200

    public var name: String
    /// May have several lines.
    public var description: String
    public var author: String
    public var tags: [String] = []
    /// The one that it was written for. It can be done in another, whose FTP its shares are then of.
    public var sport = Sport.cycling
    /// Where the file gives one, shares of FTP multiply this and not the rider's own.
    public var ftpOverride: Watts?
    /// The FTP that targets in watts were written for. Where there is one, they are scaled to the rider's.
    public var authorFTP: Watts?
    /// Nil unless riding it measures the rider's FTP.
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
        let words = text.split(separator: " ", omittingEmptySubsequences: false)
        let line = words.map { String($0).singleLine }.joined(separator: " ")
        let trimmed = line.trimmingCharacters(in: .whitespaces)
        return String(trimmed.prefix(longestTitle))
    }
}
