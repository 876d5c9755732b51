import Foundation
import Routes
import TestSupport
import Testing
import Workouts

struct StatedEncodingTests {
    /// One way to save a document whose only letters beyond ASCII are those of `name`.
    enum Saving: CaseIterable {
        case latin1
        case latin1AfterABlankLine
        case windows1252
        case utf16LittleEndian
        case utf16BigEndianDeclaredAsUTF8
        case utf8DeclaredAsUTF16
        case markedUTF8DeclaredAsLatin1

        var name: String { self == .windows1252 ? "Große Côte à 5 €" : "Große Côte" }

        func bytes(of document: String) -> [UInt8] {
            func declared(_ encoding: String) -> String {
                "<?xml version=\"1.0\" encoding=\"\(encoding)\"?>\n<!DOCTYPE a [<!ATTLIST broken>]>\n" + document
            }
            func singleBytes(_ text: String) -> [UInt8] {
                text.unicodeScalars.map { $0 == "€" ? 0x80 : UInt8($0.value) }
            }
            switch self {
            case .latin1:
                return singleBytes(declared("ISO-8859-1"))
            case .latin1AfterABlankLine:
                return singleBytes("\n" + declared("iso-8859-1"))
            case .windows1252:
                return singleBytes(declared("windows-1252"))
            case .utf16LittleEndian:
                return ("\u{FEFF}" + declared("UTF-16")).utf16.flatMap { [UInt8($0 % 256), UInt8($0 / 256)] }
            case .utf16BigEndianDeclaredAsUTF8:
                return ("\u{FEFF}" + declared("UTF-8")).utf16.flatMap { [UInt8($0 / 256), UInt8($0 % 256)] }
            case .utf8DeclaredAsUTF16:
                return Array(declared("utf-16").utf8)
            case .markedUTF8DeclaredAsLatin1:
                return Array(("\u{FEFF}" + declared("ISO-8859-1")).utf8)
            }
        }
    }

    private func zwo(name: String) -> String {
        "<workout_file><name>\(name)</name><workout><SteadyState Duration='60' Power='1'/></workout></workout_file>"
    }

    /// Long enough to come in several pieces, with its name in the last.
    private func gpx(name: String) -> String {
        let padding = String(repeating: "<desc>é</desc>", count: 20_000)
        return "<gpx><rte>\(padding)<rtept lat='1' lon='1'/><rtept lat='1' lon='1.01'/><name>\(name)</name></rte></gpx>"
    }

    @Test(arguments: Saving.allCases)
    func aWorkoutIsReadInTheEncodingThatItStates(saving: Saving) throws {
        let file = try WorkoutFile.read(saving.bytes(of: zwo(name: saving.name)), fileName: "a.zwo")
        #expect(file.workout.name == saving.name)
        #expect(file.warnings == [])
    }

    @Test(arguments: Saving.allCases)
    func aRouteIsReadInTheEncodingThatItStates(saving: Saving) throws {
        let file = try Route.read(gpx: saving.bytes(of: gpx(name: saving.name)), fallbackName: "")
        #expect(file.route.name == saving.name)
    }

    @Test func aFileThatIsNotInItsStatedEncodingIsRefused() {
        let declaration = "<?xml version='1.0' encoding='US-ASCII'?>"
        let workout = refusal { try WorkoutFile.read(text: declaration + zwo(name: "Côte"), fileName: "a.zwo") }
        let route = refusal { try Route.read(gpx: Array((declaration + gpx(name: "")).utf8), fallbackName: "") }
        #expect(workout?.contains("the encoding that it states") == true)
        #expect(route?.contains("the encoding that it states") == true)
    }

    @Test func aCDATASectionIsKeptAsItIsWritten() throws {
        let text = zwo(name: "<![CDATA[Over & <under>]]> <![CDATA[&amp; out]]>")
        #expect(try WorkoutFile.read(text: text, fileName: "a.zwo").workout.name == "Over & <under> &amp; out")
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["declared-latin-1.zwo", "utf-16.zwo"])
    func aSampleGivesItsName(name: String) throws {
        let workout = try WorkoutFile.read(Misread.bytes(name), fileName: name).workout
        #expect(
            Misread.differences(in: name, from: ["name": workout.name, "total_s": Timeline(workout).seconds]) == [])
    }
}
