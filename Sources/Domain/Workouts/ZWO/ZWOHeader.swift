import Foundation
import Quantities
import TextFormats

/// Gathers the text of the elements that stand outside `<workout>`.
struct ZWOHeader {
    enum Field: String {
        case name
        /// Some files have this in the place of `name`.
        case shortName = "n"
        case description
        case author
        case sportType = "sporttype"
        case durationType = "durationtype"
        case ftpOverride = "ftpoverride"
    }

    private static let bikeSports = ["", "bike", "ride", "cycling"]

    /// The field that text goes to.
    private(set) var openField: Field?
    private var texts: [Field: String] = [:]

    /// Of a field that is given twice, the first counts.
    mutating func open(_ field: Field) {
        openField = texts[field] == nil ? field : nil
    }

    mutating func closeField() {
        openField = nil
    }

    mutating func append(_ text: String) {
        guard let openField else { return }
        texts[openField, default: ""] += text
    }

    func checkIsTimedBikeWorkout() throws(Problem) {
        let sport = paragraphs(.sportType).singleLine.lowercased()
        guard Self.bikeSports.contains(sport) else {
            throw Problem("It is a \(sport) workout. paincave rides bike workouts only.")
        }
        guard paragraphs(.durationType).lowercased() != "distance" else {
            throw Problem("Its steps are distances. paincave needs a workout whose steps are times.")
        }
    }

    var name: String {
        let hasName = texts[.name]?.isEmpty == false
        return Workout.title(from: written(hasName ? .name : .shortName))
    }

    var description: String {
        paragraphs(.description)
    }

    var author: String {
        paragraphs(.author).singleLine
    }

    /// Editors write 0 for "none".
    func ftpOverride() throws(Problem) -> Watts? {
        let text = paragraphs(.ftpOverride).singleLine
        let ftp = ZWONumber.decimal(text).map(Watts.init(rounding:))
        if text.isEmpty || ftp == Watts(0) {
            return nil
        }
        guard let ftp, ftp.isCredibleFTP else {
            throw Problem("Its ftpOverride, \(text.quotedExcerpt), is not a number of watts from 30 to 1000.")
        }
        return ftp
    }

    private func written(_ field: Field) -> String {
        texts[field] ?? ""
    }

    /// With its line breaks, and without its indentation.
    private func paragraphs(_ field: Field) -> String {
        let lines = written(field).split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let tidied = lines.map { String($0).singleLine }
        return tidied.joined(separator: "\n").trimmingCharacters(in: .newlines)
    }
}
