/// What can go wrong in an exercise.
public enum Risk: CaseIterable, Sendable {
    case neck
    case wrists
    case lowerBack
    case elbows
    case shoulders
    case saggingBack
    case tippingChair
    case tippingTable
    case fallFromHandstand
    case fallFromCrow
    case fallBackwards
}

extension LadderStep {
    public var risks: [Risk] { Risk.allCases.filter(has) }

    private func has(_ risk: Risk) -> Bool {
        switch (risk, ladder) {
        case (.neck, .squat): number == 1
        case (.neck, .bridge): number == 3 || number == 4 || number >= 9
        // The head comes to the floor in all but the crow and the plain hold.
        case (.neck, .handstand): number != 2 && number != 3
        case (.lowerBack, .bridge): (3...6).contains(number)
        case (.elbows, .pullUp): number >= 7
        case (.shoulders, .dip): number != 3
        case (.saggingBack, .plank): number == 3 || number >= 5
        case (.tippingChair, .dip): number <= 2
        case (.tippingChair, .plank): number == 1
        case (.tippingTable, .pullUp): number == 2 || number == 3
        case (.wrists, .pushUp): number >= 6
        case (.wrists, .bridge): number >= 3
        case (.wrists, .handstand): number >= 2
        case (.fallFromCrow, .handstand): number == 2
        case (.fallFromHandstand, .handstand): number != 2
        case (.fallBackwards, .bridge): number >= 7
        default: false
        }
    }
}
