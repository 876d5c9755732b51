import Quantities
import Strength
import TextFormats

// The fields of the forms that enter or correct a set.

struct AmountField: View {
    let amount: Int?
    let isTimed: Bool

    var body: Markup {
        TextField(
            label: isTimed ? "Seconds" : "Reps",
            name: "amount",
            value: amount.map(String.init) ?? "",
            attributes: [.attribute("inputmode", "numeric"), .doubtsAmount(isTimed: isTimed)]
        )
    }
}

/// It asks for no number pad, because an iPhone's has no minus.
struct AddedWeightField: View {
    let kilograms: Double?
    let words: SetWords

    var body: Markup {
        TextField(
            label: "Weight",
            name: "weight",
            value: kilograms.flatMap { $0 == 0 ? nil : words.number(ofKilograms: $0) } ?? "",
            unit: "\(words.units.weightUnit), minus for help",
            attributes: [.doubtsWeight(in: words.units)]
        )
    }
}

struct SetSideField: View {
    let side: LoggedSet.Side?

    var body: Markup {
        SelectField(
            label: "Side",
            name: "side",
            choices: [Choice("", "Both"), Choice(side: .right), Choice(side: .left)],
            selected: side?.rawValue
        )
    }
}

struct SetKindField: View {
    let isWarmUp: Bool

    var body: Markup {
        SelectField(
            label: "Kind",
            name: "warm_up",
            choices: [Choice("", "Work set"), Choice("yes", "Warm-up")],
            selected: isWarmUp ? "yes" : ""
        )
    }
}

struct SetNoteField: View {
    let note: String?

    var body: Markup {
        TextField(
            label: "Note",
            name: "note",
            value: note?.singleLine ?? "",
            attributes: [.attribute("maxlength", String(LoggedSet.mostNoteCharacters))]
        )
    }
}

extension Choice {
    init(side: LoggedSet.Side) {
        switch side {
        case .left: self.init(side.rawValue, "Left")
        case .right: self.init(side.rawValue, "Right")
        }
    }
}

/// Each makes its form ask before it takes a number that is probably a slip.
extension Attribute {
    static func doubtsAmount(isTimed: Bool) -> Attribute {
        data("doubt-above", String(LoggedSet.amountToDoubtAbove(isTimed: isTimed)))
    }

    static func doubtsWeight(in units: UnitSystem) -> Attribute {
        data("doubt-above", Figure.whole(AddedWeight.doubtAbove(in: units)))
    }
}
