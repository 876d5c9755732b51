import Quantities
import TextFormats

/// A line such as "Name: Short Fours", which is about the whole workout.
struct FieldLine {
    /// The raw value is as it is written. It is read in any case.
    enum Field: String, CaseIterable {
        case name = "Name"
        case sport = "Sport"
        case description = "Description"
        case author = "Author"
        case tag = "Tag"
        case ftpOverride = "Fixed FTP"
        case authorFTP = "Written for FTP"
        case test = "Test"
    }

    let field: Field
    let value: String

    init(_ field: Field, _ value: String) {
        self.field = field
        self.value = value
    }

    /// Nil for a line that names no field.
    init?(_ line: Substring) {
        guard let colon = line.firstIndex(of: ":") else { return nil }
        let key = String(line[..<colon]).singleLine.lowercased()
        guard let field = Field.allCases.first(where: { $0.rawValue.lowercased() == key }) else { return nil }
        self.init(field, String(line[colon...].dropFirst()))
    }

    var text: String {
        "\(field.rawValue): \(value)"
    }

    /// Those that say something about this workout.
    static func all(of workout: Workout) -> [FieldLine] {
        var lines = [FieldLine(.name, workout.name)]
        if workout.sport != .cycling {
            lines.append(FieldLine(.sport, workout.sport.rawValue))
        }
        if !workout.description.isEmpty {
            let paragraphs = workout.description.split(separator: "\n", omittingEmptySubsequences: false)
            lines += paragraphs.map { FieldLine(.description, String($0)) }
        }
        if !workout.author.isEmpty {
            lines.append(FieldLine(.author, workout.author))
        }
        lines += workout.tags.map { FieldLine(.tag, $0) }
        if let ftp = workout.ftpOverride {
            lines.append(FieldLine(.ftpOverride, "\(ftp.value)w"))
        }
        if let ftp = workout.authorFTP {
            lines.append(FieldLine(.authorFTP, "\(ftp.value)w"))
        }
        if let test = workout.test {
            lines.append(FieldLine(.test, test.rawValue))
        }
        return lines
    }

    func apply(to workout: inout Workout) throws(Problem) {
        switch field {
        case .name:
            workout.name = Workout.title(from: value)
        case .sport:
            workout.sport = try sport()
        case .description:
            workout.description += value.singleLine + "\n"
        case .author:
            workout.author = value.singleLine
        case .tag:
            workout.tags.append(value.singleLine)
        case .ftpOverride:
            workout.ftpOverride = try ftp()
        case .authorFTP:
            workout.authorFTP = try ftp()
        case .test:
            workout.test = FTPTest(rawValue: value.singleLine.lowercased())
            guard workout.test != nil else {
                throw Problem("a test is \"ramp\" or \"20min\".")
            }
        }
    }

    private func sport() throws(Problem) -> Sport {
        switch value.lowercased().filter(\.isLetter) {
        case "cycling", "bike", "bikeerg", "ride": .cycling
        case "rowing", "row", "rower", "rowerg": .rowing
        case "skiing", "ski", "skierg": .skiing
        default: throw Problem("a sport is \"cycling\", \"rowing\" or \"skiing\".")
        }
    }

    private func ftp() throws(Problem) -> Watts {
        let withoutUnit = value.singleLine.filter { !$0.isLetter }
        let ftp = Double(typed: withoutUnit).map(Watts.init(rounding:))
        guard let ftp, ftp.isCredibleFTP else {
            throw Problem("an FTP is from 30 to 1000w.")
        }
        return ftp
    }
}
