import Foundation
import Quantities
import TextFormats

extension WorkoutFormat {
    static let zwo = WorkoutFormat(ending: "zwo", reader: .bytes(ZWOReader.read), write: ZWOWriter.write)
}

/// Walks a Zwift workout file's tags in order. It reads what riders' editors leave, but never part of a workout.
struct ZWOReader {
    private enum Place {
        case beforeSteps
        case inSteps
        case afterSteps
    }

    private static let tagsIgnoredInSteps: Set = ["textnotification", "gameplayevent", "run"]

    private var place = Place.beforeSteps
    private var header = ZWOHeader()
    private var file = WorkoutFile.empty
    /// Of the latest block, in seconds. Cues are timed from its start.
    private var blockStart = 0.0
    private var blockEnd = 0.0
    private var isRestDay = false

    @Sendable static func read(_ bytes: [UInt8]) throws(Problem) -> WorkoutFile {
        let tokens = try LenientXML.tokens(in: bytes)
        guard tokens.contains(where: startsFile) else {
            throw Problem("It is not a Zwift workout: there is no <workout_file> in it.")
        }
        guard tokens.contains(where: endsFile) else {
            throw Problem("It is cut off or damaged: </workout_file> is never reached. Download or save it again.")
        }
        var reader = ZWOReader()
        if tokens.contains(where: hasLostLetters) {
            reader.file.warn("Its text is not in the UTF-8 encoding, so some letters are lost. Save it again as UTF-8.")
        }
        for token in tokens {
            try reader.read(token)
        }
        return try reader.finish()
    }

    private static func startsFile(_ token: LenientXML.Token) -> Bool {
        guard case .start(let tag) = token else { return false }
        return tag.name == "workout_file"
    }

    private static func endsFile(_ token: LenientXML.Token) -> Bool {
        guard case .end(let name, let isWritten) = token else { return false }
        return name == "workout_file" && isWritten
    }

    private static func hasLostLetters(_ token: LenientXML.Token) -> Bool {
        let replacement: Unicode.Scalar = "\u{FFFD}"
        switch token {
        case .start(let tag): return tag.attributes.values.contains { $0.unicodeScalars.contains(replacement) }
        case .text(let text, _): return text.unicodeScalars.contains(replacement)
        case .end: return false
        }
    }

    private mutating func read(_ token: LenientXML.Token) throws(Problem) {
        switch token {
        case .start(let tag):
            try start(tag)
        case .end(let name, _):
            end(name)
        case .text(let text, let line):
            try readText(text, line: line)
        }
    }

    private mutating func start(_ tag: LenientXML.Tag) throws(Problem) {
        if ZWOBlock.isSwallowed(by: tag) {
            throw Problem("Line \(tag.line): a tag runs on into the next block. Look for a missing quote or \"/>\".")
        }
        if tag.name == "workout" {
            try startSteps(line: tag.line)
        } else if place == .inSteps {
            try startInSteps(tag)
        } else {
            try startInHeader(tag)
        }
    }

    private mutating func end(_ name: String) {
        if name == "workout" {
            place = .afterSteps
        } else if name == header.openField?.rawValue {
            header.closeField()
        }
    }

    private mutating func readText(_ text: String, line: Int) throws(Problem) {
        if header.openField != nil {
            header.append(text)
        } else if text.lowercased().contains("duration=") {
            throw Problem("Line \(line): a block has lost its opening \"<\". Put it back.")
        }
    }

    private mutating func startSteps(line: Int) throws(Problem) {
        guard place == .beforeSteps else {
            throw Problem("Line \(line): it holds a second workout. Split the file.")
        }
        place = .inSteps
        header.closeField()
    }

    private mutating func startInHeader(_ tag: LenientXML.Tag) throws(Problem) {
        if let field = ZWOHeader.Field(rawValue: tag.name) {
            header.open(field)
        } else if tag.name == "tag", let label = ZWOAttributes(tag: tag).text("name") {
            file.workout.tags.append(label)
        } else if tag.name == "br" || tag.name == "p" {
            header.append("\n")
        } else if ZWOBlock(tag) != nil, header.openField == nil {
            throw Problem("Line \(tag.line): a block stands outside <workout>. Move it inside.")
        }
    }

    private mutating func startInSteps(_ tag: LenientXML.Tag) throws(Problem) {
        if let block = ZWOBlock(tag) {
            try add(block, from: tag)
        } else if tag.name == "textevent" {
            addCue(ZWOAttributes(tag: tag))
        } else if tag.name == "restday" {
            isRestDay = true
        } else if !Self.tagsIgnoredInSteps.contains(tag.name) {
            try passOver(unknown: tag)
        }
    }

    private mutating func add(_ written: ZWOBlock, from tag: LenientXML.Tag) throws(Problem) {
        let block = try written.read { file.warn($0) }
        let seconds = block?.size.seconds ?? 0
        blockStart = blockEnd
        blockEnd += seconds
        if let block {
            file.workout.blocks.append(block)
        }
        if tag.attributes["ramptest"] == "1" {
            file.workout.test = .ramp
        }
        if tag.attributes["ftptest"] == "1", seconds == Double(FTPTest.twentyMinutes.effortSeconds) {
            file.workout.test = .twentyMinutes
        }
    }

    /// A tag with a duration is a misspelt block, and the workout would be short without it.
    private mutating func passOver(unknown tag: LenientXML.Tag) throws(Problem) {
        let complaint = "Line \(tag.line): <\(tag.name.singleLine)> is not a Zwift block"
        if tag.attributes.keys.contains(where: { $0.hasSuffix("duration") }) {
            throw Problem("\(complaint). Check its spelling.")
        }
        file.warn("\(complaint) and was passed over.")
    }

    /// A cue is a nicety, so a faulty one costs a warning and not the workout.
    private mutating func addCue(_ attributes: ZWOAttributes) {
        do {
            try file.workout.cues.append(cue(in: attributes))
        } catch {
            file.warn("\(error) The cue was left out.")
        }
    }

    private func cue(in attributes: ZWOAttributes) throws(Problem) -> Cue {
        var offset = try attributes.seconds("timeoffset")
        if offset == nil {
            offset = try attributes.seconds("distoffset")
        }
        let start = blockStart + (offset ?? 0)
        var cue = Cue(at: start.roundedToMillisecond, attributes.text("message") ?? "")
        if let seconds = try attributes.seconds("duration"), seconds > 0 {
            cue.seconds = seconds
        }
        return cue
    }

    private mutating func finish() throws(Problem) -> WorkoutFile {
        try header.checkIsTimedBikeWorkout()
        if isRestDay, file.workout.blocks.isEmpty {
            throw Problem("It is a rest day: there is nothing to ride.")
        }
        file.workout.name = header.name
        file.workout.description = header.description
        file.workout.author = header.author
        file.workout.ftpOverride = try header.ftpOverride()
        file.workout.cues = file.workout.cues.sortedByTime
        return file
    }
}
