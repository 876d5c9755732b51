import Quantities
import TestSupport
import Testing
import TextFormats

@Suite struct TypedInputTests {
    private let weight = TypedNumber("Weight", in: 44...661, unit: "LB")

    @Test(
        arguments: [
            ("44", 44), ("661", 661), ("150.5", 150.5), ("150,5", 150.5), (" 150 ", 150),
            ("150lb", 150), ("150 Lb", 150), ("150 lbs", 150),
        ] as [(String, Double)]
    )
    func aNumberIsReadAsPeopleTypeIt(text: String, value: Double) throws {
        #expect(try weight.read(text) == value)
    }

    @Test(arguments: ["", "lb", "43.9", "661.1", "-150", "150 kg", "150s", "1e2", "0x80", "nan", "1.5.0"])
    func aSenselessNumberIsRefusedByName(text: String) {
        #expect(refusal { try weight.read(text) } == "Weight must be a number from 44 to 661, not \"\(text)\".")
    }

    @Test func aNumberWithoutAUnitTakesNone() {
        #expect(refusal { try TypedNumber("Reps", in: 1...99).read("12s") } != nil)
    }

    @Test(arguments: [("150.4", 150), ("150.5", 151)])
    func aWholeNumberIsTheNearest(text: String, value: Int) throws {
        #expect(try weight.readWhole(text) == value)
    }

    @Test func aRefusalQuotesOneShortLine() {
        let message = refusal { try weight.read("one hundred\nand fifty pounds") }
        #expect(message == #"Weight must be a number from 44 to 661, not "one hundred and fift"."#)
    }

    @Test(arguments: ["1970-01-01", "2028-02-29", "2200-12-31"])
    func aDateIsRead(text: String) throws {
        #expect(try Day(typed: text).iso == text)
    }

    @Test(arguments: ["", "1969-12-31", "2201-01-01", "2027-02-29", "31.12.2026"])
    func aDateThatIsNoneOrCenturiesOffIsRefused(text: String) {
        #expect(refusal { try Day(typed: text) } == "\"\(text)\" is not a date like 2026-12-31.")
    }

    @Test func aChoiceIsReadOrRefusedByName() throws {
        #expect(try UnitSystem(typed: "imperial", for: "units") == .imperial)
        #expect(refusal { try UnitSystem(typed: "stones", for: "units") } == #""stones" is not a choice for units."#)
    }
}
