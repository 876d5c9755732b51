import Foundation
import Quantities
import TextFormats

/// Walks a Zwift workout file's tags in order. It reads what riders' editors leave, but never part of a workout.
struct ZWOReader {
    private enum Place { case header, steps, afterSteps }

    private static let headerFields: Set = [
        "name", "n", "description", "author", "sporttype", "durationtype", "ftpoverride",
    ]
    private static let ignoredInSteps: Set = ["textnotification", "gameplayevent", "run"]

    private var place = Place.header
    private var header: [String: String] = [:]
    private var openField: String?
    private var file = WorkoutFile(workout: Workout(name: "", blocks: []), warnings: [])
    private var (blockStart, blockEnd) = (0.0, 0.0)
    private var isRestDay = false

    static func read(_ bytes: [UInt8]) throws(Problem) -> WorkoutFile {
        let tokens = LenientXML.tokens(in: bytes)
        try checkIsWhole(tokens)
        var reader = ZWOReader()
        for token in tokens { try reader.read(token) }
        return try reader.finish()
    }

    private static func checkIsWhole(_ tokens: [LenientXML.Token]) throws(Problem) {
        let starts = tokens.contains { if case .start(let tag) = $0 { tag.name == "workout_file" } else { false } }
        guard starts else { throw Problem("It is not a Zwift workout: there is no <workout_file> in it.") }
        let ends = tokens.contains { if case .end("workout_file", true) = $0 { true } else { false } }
        guard ends else {
            throw Problem("It is cut off or damaged: </workout_file> is never reached. Download or save it again.")
        }
    }

    private mutating func read(_ token: LenientXML.Token) throws(Problem) {
        switch token {
        case .start(let tag): try start(tag)
        case .end("workout", _): place = .afterSteps
        case .end(let name, _): if name == openField { openField = nil }
        case .text(let text, let line):
            if let openField {
                header[openField, default: ""] += text
            } else if text.lowercased().contains("duration=") {
                throw Problem("Line \(line): a block has lost its opening \"<\". Put it back.")
            }
        }
    }

    private mutating func start(_ tag: LenientXML.Tag) throws(Problem) {
        if ZWOBlock.hasSwallowedAnother(tag) {
            throw Problem("Line \(tag.line): a tag runs on into the next block. Look for a missing quote or \"/>\".")
        }
        if tag.name == "workout" {
            guard place == .header else {
                throw Problem("Line \(tag.line): it holds a second workout. Split the file.")
            }
            (place, openField) = (.steps, nil)
        } else if place == .steps {
            try startInSteps(tag)
        } else if Self.headerFields.contains(tag.name) {
            openField = header[tag.name] == nil ? tag.name : nil
        } else if tag.name == "tag", let label = tag.attributes["name"]?.singleLine, !label.isEmpty {
            file.workout.tags.append(label)
        } else if ZWOBlock(tag) != nil, openField == nil {
            throw Problem("Line \(tag.line): a block stands outside <workout>. Move it inside.")
        } else if tag.name == "br" || tag.name == "p", let openField {
            header[openField, default: ""] += "\n"
        }
    }

    private mutating func startInSteps(_ tag: LenientXML.Tag) throws(Problem) {
        if let block = ZWOBlock(tag) {
            let read = try block.read { warn($0) }
            (blockStart, blockEnd) = (blockEnd, blockEnd + (read?.size.seconds ?? 0))
            if let read { file.workout.blocks.append(read) }
            if tag.attributes["ramptest"] == "1" { file.workout.test = .ramp }
            if tag.attributes["ftptest"] == "1", read?.size.seconds == 1200 { file.workout.test = .twentyMinutes }
        } else if tag.name == "textevent" {
            addCue(ZWOAttributes(tag: tag))
        } else if tag.name == "restday" {
            isRestDay = true
        } else if tag.attributes.keys.contains(where: { $0.hasSuffix("duration") }) {
            guard Self.ignoredInSteps.contains(tag.name) else {
                throw Problem("Line \(tag.line): <\(tag.name.singleLine)> is not a Zwift block. Check its spelling.")
            }
        } else if !Self.ignoredInSteps.contains(tag.name) {
            warn("Line \(tag.line): <\(tag.name.singleLine)> is not a Zwift block and was passed over.")
        }
    }

    /// A cue is a nicety, so a faulty one costs a warning and not the workout.
    private mutating func addCue(_ attributes: ZWOAttributes) {
        let text = attributes.tag.attributes["message"]?.singleLine ?? ""
        do {
            let offset = try attributes.seconds("timeoffset") ?? attributes.seconds("distoffset") ?? 0
            let seconds = try attributes.seconds("duration").flatMap { $0 > 0 ? $0 : nil } ?? 10
            file.workout.cues.append(Cue(at: (blockStart + offset).rounded(places: 3), text, seconds: seconds))
        } catch {
            warn("\(error) The cue was left out.")
        }
    }

    private mutating func warn(_ warning: String) {
        if file.warnings.count < 20 { file.warnings.append(warning) }
    }

    private func text(_ field: String) -> String {
        (header[field] ?? "").replacing("<![CDATA[", with: "").replacing("]]>", with: "")
            .split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { String($0).singleLine }
            .joined(separator: "\n").trimmingCharacters(in: .newlines)
    }

    private func finish() throws(Problem) -> WorkoutFile {
        let sport = text("sporttype").singleLine.lowercased()
        guard ["", "bike", "ride", "cycling"].contains(sport) else {
            throw Problem("It is a \(sport) workout. paincave rides bike workouts only.")
        }
        guard text("durationtype").lowercased() != "distance" else {
            throw Problem("Its steps are distances. paincave needs a workout whose steps are times.")
        }
        if isRestDay, file.workout.blocks.isEmpty { throw Problem("It is a rest day: there is nothing to ride.") }
        var result = file
        let name = header["name"]?.isEmpty == false ? header["name"] : header["n"]
        result.workout.name = Workout.title(
            from: (name ?? "").replacing("<![CDATA[", with: "").replacing("]]>", with: ""))
        result.workout.description = text("description")
        result.workout.author = text("author").singleLine
        result.workout.ftpOverride = try ftpOverride()
        result.workout.cues.sort { $0.at < $1.at }
        return result
    }

    private func ftpOverride() throws(Problem) -> Watts? {
        let written = text("ftpoverride").singleLine
        let watts = ZWOAttributes.decimal(written).map(Watts.init(rounding:))
        if written.isEmpty || watts == Watts(0) { return nil }
        guard let watts, WorkoutLimits.ftp ~= watts.value else {
            throw Problem("Its ftpOverride, \"\(written.prefix(40))\", is not a number of watts from 30 to 1000.")
        }
        return watts
    }
}
